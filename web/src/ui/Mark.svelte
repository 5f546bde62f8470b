<!-- A side's shape in its color, at the size of the text around it. -->
<script lang="ts">
  import { colorOf, shapeOf } from "../lib/sides";

  let { side }: { side: number } = $props();
</script>

<svg
  width="0.85em"
  height="0.85em"
  style:vertical-align="-0.08em"
  viewBox="-10 -10 20 20"
  aria-hidden="true"
>
  <path d={shapeOf(side)} style:fill={colorOf(side)} />
</svg>
