<!-- A hull's outline, for an SVG: about the origin, bow to the right, and `span` long if given. -->
<script lang="ts">
  import { isRound, outlineOf, wedge, type Shape } from "../lib/hulls";

  type Props = { hull: Shape; span?: number; /** Left open, not filled in. */ hollow?: boolean };
  let { hull, span, hollow = false }: Props = $props();
  const long = $derived(span ?? 30);
</script>

{#if hull.squadron}
  {const flight = $derived(wedge(hull.squadron))}
  {const d = $derived(outlineOf(hull, flight.span * long * 1.15))}
  {#each flight.spots as [x, y], index (index)}
    <path
      class={["silhouette craft", { hollow, lost: index >= (hull.craft ?? 0) }]}
      transform="translate({x * long * 1.15} {y * long * 1.15})"
      {d}
    />
  {/each}
{:else}
  <path class={["silhouette", { hollow }]} d={outlineOf(hull, span)} />
  {#if isRound(hull)}<circle class={{ vital: hull.vital }} r={long * 0.16} />{/if}
{/if}

<style>
  path,
  circle {
    fill: color-mix(in srgb, currentColor 38%, transparent);
    stroke: currentColor;
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
  circle {
    fill: var(--plot);
  }
  .vital {
    fill: var(--accent-fill);
    stroke: var(--accent);
  }
  .craft {
    fill: color-mix(in srgb, currentColor 70%, transparent);
    stroke-width: 1px;
    transition: opacity 900ms;
  }
  .hollow {
    fill: var(--plot);
    stroke-dasharray: 3 3;
  }
  .lost {
    fill: none;
    opacity: 0.25;
  }
</style>
