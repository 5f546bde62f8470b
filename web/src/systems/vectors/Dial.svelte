<!-- A burn being plotted: head to tail with the velocity. -->
<script lang="ts">
  import Arrow from "./Arrow.svelte";
  import { path, plus, toward, ZERO } from "./arrows";
  import type { Lens } from "./camera";
  import { tipOf } from "./craft";
  import { dialOf, type Plotting } from "./dial";

  let { plotting, lens, rem }: { plotting: Plotting; lens: Lens; rem: number } = $props();
  const { ship, most } = $derived(plotting);
  const burn = $derived(plotting.burn ?? ZERO);
  const dial = $derived(dialOf(plotting, lens, rem));
  const [cx, cy] = $derived(dial.centre);
  const knob = $derived(dial.knob(burn));
  const ticks = $derived(
    Array.from({ length: 36 }, (_, n) =>
      path([0, n % 9 ? 0.22 : 0.5].map((inward) => toward(n * 10, dial.radius - inward * rem))),
    ).join(""),
  );
</script>

<g class="dial">
  <circle class="rim" data-dial {cx} {cy} r={dial.radius} />
  <circle class="thrust" {cx} {cy} r={most * lens.scale} />
  <path transform="translate({cx} {cy})" d={ticks} />
  <path d={path([dial.centre, knob])} />
  <Arrow from={dial.centre} to={lens.at(plus(tipOf(ship), burn))} width={rem / 6} />
  <circle class={["knob", { idle: !plotting.burn }]} cx={knob[0]} cy={knob[1]} r={0.62 * rem} />
</g>

<style>
  .dial {
    color: var(--accent);
    cursor: crosshair;
  }
  circle {
    fill: var(--accent-fill);
    stroke: currentColor;
  }
  .rim {
    fill-opacity: 0.05;
    stroke-opacity: 0.8;
  }
  .thrust {
    fill-opacity: 0.1;
    stroke-opacity: 0.45;
  }
  .knob {
    fill-opacity: 0.3;
    stroke-width: 2;
    cursor: grab;
  }
  .idle {
    animation: beckon 900ms ease-in-out 6 alternate;
  }
  @keyframes beckon {
    to {
      fill-opacity: 0.85;
    }
  }
  path {
    stroke: currentColor;
    opacity: 0.65;
  }
</style>
