<!-- A side's shape in its color, at the size of the text around it. -->
<script lang="ts">
  import { colorOf, shapeOf } from "../lib/sides";

  let { side }: { side: number } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <path d={shapeOf(side)} style:fill={colorOf(side)} />
</svg>

<style>
  svg {
    flex: none;
    width: 0.85em;
    height: 0.85em;
    vertical-align: -0.08em;
  }
</style>
