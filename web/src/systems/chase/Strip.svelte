<!-- One ship's order and total, its way to Safety, and its clocks. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Runner } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import Mark from "../../ui/Mark.svelte";

  type Props = {
    runner: Runner;
    /** The Safety that the split in hand would add. */
    gain: number;
    /** Stops its kept orders. */
    onstop: () => void;
  };
  let { runner, gain, onstop }: Props = $props();
  const share = (part: number, whole: number) => Math.min(100, (100 * part) / whole);
  const turns = (count: number) => `${count} turn${count === 1 ? "" : "s"}`;
</script>

{#snippet dial(left: number, full: number, label: string, tone: string)}
  <span class="strip snug" style:color={tone}>
    <svg viewBox="-12 -12 24 24" aria-hidden="true">
      <circle r="9" />
      <circle r="9" pathLength="100" style:stroke-dasharray="{share(left, full)} 100" />
    </svg>
    {label}
  </span>
{/snippet}

<li class={["lined", { gone: runner.status }]} style:--side={colorOf(runner.side)}>
  <div class="head strip apart">
    <h2 class="strip lead">
      <Mark side={runner.side} /> <span class="one-line">{runner.name}</span>
    </h2>
    {#if runner.status}
      <span class="dim">{capital(runner.status)}</span>
    {:else if runner.order}
      <span class={["turn strip", { past: runner.last_turn }]}>
        {#if !runner.keeping}<span class="spent dim">{runner.spent}</span>{/if}
        <b class="lead">{runner.order}</b>
        <span class="dim fine">total</span>
        <b class="total lead" title="Its total">{runner.total ?? "…"}</b>
        {#if runner.keeping}<button class="button small" onclick={onstop}>New orders</button>{/if}
      </span>
    {/if}
  </div>

  {#if runner.safety}
    {const { progress, distance } = $derived(runner.safety)}
    <div class="home strip fine">
      <span class="bar" aria-hidden="true">
        <i class="gain" style:width="{share(progress + gain, distance)}%"></i>
        <i style:width="{share(progress, distance)}%"></i>
      </span>
      <span><b>{Math.max(distance - progress, 0)}</b> from Safety</span>
    </div>
  {/if}

  <div class="clocks row fine">
    {@render dial(runner.vitality, runner.hull, `Vitality ${runner.vitality}`, "")}
    {#each runner.clocks as { supply, left, full, low } (supply)}
      {@render dial(left, full, `${capital(supply)} ${turns(left)}`, low ? "var(--bad)" : "")}
    {/each}
    {#if runner.lamed}<span class="bad">Drive −{runner.lamed}</span>{/if}
    {#if runner.turns_back !== null && !runner.status}
      <span class="dim">Turns back {runner.turns_back} from Safety</span>
    {/if}
    {#if runner.safety?.turns}
      <span class="eta dim">Safety in about {turns(runner.safety.turns)}</span>
    {/if}
  </div>
</li>

<style>
  li {
    border-left: 3px solid var(--side);
    border-radius: 0.2rem 0.5rem 0.5rem 0.2rem;
    background: var(--panel);
    padding: 0.25rem 0.6rem 0.35rem;
  }
  .gone {
    border-left-style: dotted;
    background: none;
  }
  .head {
    min-height: 1.7rem;
  }
  h2 {
    min-width: 30%;
  }
  .turn b {
    white-space: nowrap;
  }
  .turn .total {
    min-width: 2.1rem;
    color: var(--side);
    font-size: 1.7rem;
    text-align: right;
  }
  .past b,
  .past .total {
    color: var(--dim);
  }
  .spent {
    font-size: 0.85rem;
    line-height: 1;
    text-align: right;
  }
  .bar {
    position: relative;
    flex: 1;
    height: 0.75rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--grid);
  }
  .bar i {
    position: absolute;
    inset: 0 auto 0 0;
    background: var(--side);
    transition: width var(--glide);
  }
  .bar .gain {
    background: var(--accent-fill);
    transition-duration: 120ms;
  }
  .clocks {
    gap: 0.1rem 0.9rem;
  }
  .eta {
    margin-left: auto;
  }
  svg {
    width: 1.35rem;
    transform: rotate(-90deg);
    fill: none;
    stroke: var(--line);
    stroke-width: 5;
    stroke-linecap: butt;
  }
  circle + circle {
    stroke: currentColor;
    transition: stroke-dasharray var(--glide);
  }
  @container (max-width: 699px) {
    .lead {
      font-size: 1.05rem;
    }
    .turn .total {
      min-width: 1.4rem;
      font-size: 1.4rem;
    }
    .spent,
    .home,
    .clocks {
      font-size: 0.8rem;
    }
    svg {
      width: 1.05rem;
    }
  }
</style>
