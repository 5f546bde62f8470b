<!-- For an SVG: a dash for each box of a track. A shield's go all round, and others' to the right. -->
<script lang="ts">
  import { lit, tint } from "../lib/tracks";
  import type { TrackRow } from "../lib/wire";

  let { tracks = [], r }: { tracks?: TrackRow[]; r: number } = $props();
  const isShield = (track: TrackRow) => track.look === "shield";
  const rings = $derived(tracks.toSorted((a, b) => +isShield(b) - +isShield(a)));

  function dash(track: TrackRow, box: number, reach: number) {
    const [first, step] = isShield(track) ? [-90, 360 / track.boxes] : [45, -90 / track.boxes];
    const [from, to] = [0.1, 0.9].map((end) => {
      const turn = ((first + step * (box + end)) * Math.PI) / 180;
      return `${reach * Math.cos(turn)} ${reach * Math.sin(turn)}`;
    });
    return `M${from}A${reach} ${reach} 0 ${+(step > 225)} ${+(step > 0)} ${to}`;
  }
</script>

{#each rings as track, ring (track.name)}
  {const reach = $derived(r * (1 + 0.16 * ring))}
  <g data-track={track.look} style:color={tint(track)} stroke-width={r / 11}>
    {#if isShield(track)}
      <circle r={reach} opacity={(0.2 * lit(track)) / (track.boxes || 1)} />
    {/if}
    {#each { length: track.boxes }, box (box)}
      <path class={{ lit: box < lit(track) }} d={dash(track, box, reach)} />
    {/each}
  </g>
{/each}

<style>
  g {
    pointer-events: none;
  }
  circle {
    fill: currentColor;
    transition: opacity var(--glide);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-linecap: butt;
    opacity: 0.18;
    transition: opacity var(--glide);
  }
  .lit {
    opacity: 0.95;
  }
</style>
