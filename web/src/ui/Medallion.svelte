<!-- For an SVG: a ship's own picture about the origin, or else the shape that is given within. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { pictureAt } from "../lib/pictures.svelte";
  import { colorOf, shapeOf } from "../lib/sides";
  import type { Card } from "../lib/wire";

  type Props = { card: Card | undefined; r: number; faint: boolean; children: Snippet };
  let { card, r, faint, children }: Props = $props();
  const id = $props.id();
  const url = $derived(pictureAt(card?.picture));
</script>

{#if card && url}
  <g class={{ faint }} style:color={colorOf(card.side)} transform="scale({r / 10})">
    <clipPath {id}><circle r="10" /></clipPath>
    <circle class="ground" r="10" />
    <image
      href={url}
      x="-10"
      y="-10"
      width="20"
      height="20"
      preserveAspectRatio="xMidYMid slice"
      clip-path="url(#{id})"
    />
    <circle class="rim" r="10" />
    <!-- Sides must differ by more than color. -->
    <path d={shapeOf(card.side)} transform="translate(-8 -8) scale(0.36)" />
  </g>
{:else}{@render children()}{/if}

<style>
  .ground {
    fill: var(--plot);
  }
  .rim {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.1;
  }
  path {
    fill: currentColor;
    stroke: var(--plot);
    stroke-width: 4;
    paint-order: stroke;
  }
  .faint image {
    opacity: 0.45;
  }
  .faint .rim {
    stroke-dasharray: 2.5 2;
  }
</style>
