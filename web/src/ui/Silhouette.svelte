<!-- A hull's outline, for an SVG: about the origin, bow to the right, and `span` long if given. -->
<script lang="ts">
  import { outlineOf } from "../lib/hulls";
  import type { Hull } from "../lib/wire";

  type Props = { hull: Hull; span?: number; /** Left open, and not filled in. */ hollow?: boolean };
  let { hull, span, hollow = false }: Props = $props();
</script>

<path class={["silhouette", { hollow }]} d={outlineOf(hull, span)} />

<style>
  path {
    fill: color-mix(in srgb, currentColor 38%, transparent);
    stroke: currentColor;
    stroke-width: 1.5px;
    vector-effect: non-scaling-stroke;
  }
  .hollow {
    fill: var(--plot);
    stroke-dasharray: 3 3;
  }
</style>
