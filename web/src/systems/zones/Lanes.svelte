<!-- The links between a map's zones. Those that the ship in hand may take are lit. -->
<script lang="ts">
  import type { Zone } from "../../lib/wire";
  import type { Layout } from "./layout";
  import { laneBetween } from "./map";

  type Props = { map: Zone[]; layout: Layout; from: number | undefined };
  let { map, layout, from }: Props = $props();
</script>

<svg class="layer" width={layout.width} height={layout.height} aria-hidden="true">
  {#each map as { links }, at (at)}
    {#each links.filter((to) => to > at + 1) as to (to)}
      {const ends = $derived(laneBetween(layout.bands[at], layout.bands[to - 1]))}
      <g class={{ open: from === at + 1 || from === to }} data-link="{at + 1} {to}">
        <path class="bed" d="M{ends.join('L')}" /><path d="M{ends.join('L')}" />
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    color: var(--dim);
    pointer-events: none;
  }
  path {
    stroke: currentColor;
    stroke-width: 2.5;
    transition: d var(--glide);
  }
  .bed {
    stroke-width: 0.7rem;
    stroke-linecap: butt;
    opacity: 0.2;
  }
  .open {
    color: var(--accent);
  }
</style>
