<!-- The ring and spokes that hold a great ship's parts (F19). -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Craft } from "../../lib/wire";
  import { apart, path } from "./arrows";
  import type { Lens } from "./camera";
  import { flies } from "./craft";

  let { craft, lens }: { craft: Craft[]; lens: Lens } = $props();
</script>

{#each craft.filter(flies) as host (host.id)}
  {const ends = $derived(craft.filter((p) => p.host === host.id).map((p) => lens.at(p.position)))}
  {#if ends.length}
    {const hub = $derived(lens.at(host.position))}
    <g class="walls" style:color={colorOf(host.side)}>
      <circle cx={hub[0]} cy={hub[1]} r={apart(hub, ends[0])} />
      <path d={ends.map((end) => path([hub, end])).join("")} />
    </g>
  {/if}
{/each}

<style>
  g {
    stroke: color-mix(in srgb, currentColor 35%, var(--plot));
    stroke-width: 0.3rem;
  }
  circle {
    fill: color-mix(in srgb, currentColor 9%, transparent);
    stroke-width: 0.45rem;
    stroke-dasharray: 0.8rem 0.15rem;
    stroke-linecap: butt;
  }
</style>
