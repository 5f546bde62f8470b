<!-- A side's ships that have yet to arrive. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Reserve } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";
  import Offers from "./Offers.svelte";

  let { play, reserves }: { play: Play; reserves: Reserve[] } = $props();
</script>

{#each reserves as { side, name, subtitle, when, offers } (name)}
  <section class="panel" aria-label="{name}, in reserve">
    <div class="row top">
      <p>
        <Mark {side} /> <b>{name}</b> <span class="dim">{subtitle}</span>
        <small class="lined dim">{when}</small>
      </p>
      <Offers {play} offers={offers.slice(0, 1)} />
    </div>
    {#if offers.length}
      {const ship = $derived(offers[0].command.ship as number)}
      <details>
        <summary class="caption">The GM's hand</summary>
        <div class="row">
          <Offers {play} offers={offers.slice(1)} />
          <button class="button small" onclick={() => (play.sheet = { kind: "form", name, ship })}>
            Edit its sheet…
          </button>
        </div>
      </details>
    {/if}
  </section>
{/each}

<style>
  section {
    padding: 0.35rem 0.6rem;
    border-style: dashed;
  }
  .top p {
    flex: 1 1 9rem;
  }
</style>
