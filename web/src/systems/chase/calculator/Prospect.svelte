<!-- The exact odds of the chase that is being set up. -->
<script lang="ts">
  import type { Chance, ChaseProspect } from "../../../lib/wire";
  import { percent } from "../../../lib/words";
  import Gauge from "../../../ui/Gauge.svelte";
  import Curve from "./Curve.svelte";

  let { prospect }: { prospect: ChaseProspect } = $props();
  const [soonest, latest] = $derived(prospect.likely_turns);
  const spotted = $derived(prospect.starts.length > 1);
</script>

{#snippet bars(title: string, chances: Chance[])}
  <div class="stack snug">
    <h2 class="caption">{title}</h2>
    <ul aria-label={title}>
      {#each chances as { label, p, tone } (label)}
        <li class="stack">
          <span>{label}</span>
          <Gauge share={p} color="var(--{tone})" />
          <b class="headline">{percent(p)}</b>
        </li>
      {/each}
    </ul>
  </div>
{/snippet}

<div class="stack">
  {@render bars("How it ends", prospect.endings)}
  <div class="stack snug">
    <h2 class="caption">How long it lasts</h2>
    <p>
      <b class="headline">{prospect.mean_turns.toFixed(1)}</b> turns on average, and usually
      <b class="headline">{soonest < latest ? `${soonest} to ${latest}` : latest}</b>
    </p>
  </div>
  {#if spotted}{@render bars(`Where the ${prospect.unseen} is spotted`, prospect.starts)}{/if}
  <div class="stack snug">
    <h2 class="caption">Chance of capture, by starting range</h2>
    <Curve curve={prospect.capture_by_range} bands={prospect.bands} start={prospect.start} />
  </div>
  <small class="dim">
    Exact, if the quarry runs flat out and the hunter closes flat out, with no gunfire or hazards.
  </small>
</div>

<style>
  li {
    grid-template-columns: 10.5rem minmax(0, 1fr) 3rem;
    align-items: center;
  }
  b {
    text-align: right;
  }
</style>
