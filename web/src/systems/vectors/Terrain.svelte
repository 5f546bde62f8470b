<!-- The places: each one's picture, its edge, and arrows as long as its pull. -->
<script lang="ts">
  import { artOf } from "../../lib/pictures.svelte";
  import { BLEED, KINDS } from "../../lib/scenery";
  import { colorOf } from "../../lib/sides";
  import type { Destination } from "../../lib/wire";
  import { clamp, path, toward } from "./arrows";
  import type { Lens } from "./camera";

  let { lens, places, rem }: { lens: Lens; places: Destination[]; rem: number } = $props();
  // A moon is not hidden by the cloud round it.
  const layered = $derived(places.toSorted((a, b) => +a.solid - +b.solid || b.radius - a.radius));

  /** A ring of arrows that point inward. */
  function tugs(distance: number, pull: number, ring: number): string {
    const [r, long] = [distance * lens.scale, Math.min(pull, distance / 5) * lens.scale];
    const barb = clamp(long / 2, 0.12 * rem, 0.25 * rem);
    return Array.from({ length: r > 2.5 * rem ? 18 : 0 }, (_, n) => {
      const way = n * 20 + ring * 10;
      const tip = toward(way, r - long);
      const barbs = [-1, 1].map((side) => toward(way + (side * barb * 46) / r, r - long + barb));
      return path([toward(way, r), tip]) + path([barbs[0], tip, barbs[1]]);
    }).join("");
  }
</script>

{#each layered as place (place.name)}
  {const [x, y] = $derived(lens.at(place.position))}
  {const r = $derived(place.radius * lens.scale)}
  {const form = $derived(place.kind ? KINDS[place.kind] : "structure")}
  {const small = $derived(form === "structure" && !place.solid)}
  {const drawn = $derived(BLEED * (small ? clamp(r * 0.8, 1.1 * rem, 3 * rem) : r))}
  <g transform="translate({x} {y})" style:color={colorOf(place.goal_of.at(0))}>
    {#each place.well as [distance, pull], ring (ring)}
      <circle class="well" r={distance * lens.scale} />
      <path class="tugs" d={tugs(distance, pull, ring)} />
    {/each}
    {#if form !== "body" || !place.solid || place.goal_of.length}
      <circle
        class={[
          "edge",
          form,
          { hazard: place.hazardous, goal: place.goal_of.length, solid: place.solid },
        ]}
        r={small ? Math.max(r, 0.85 * rem) : r + (form === "body" ? 0.3 * rem : 0)}
      />
    {/if}
    {#if place.kind}
      <image
        href={artOf(place.kind, place.seed)}
        x={-drawn}
        y={-drawn}
        width={2 * drawn}
        height={2 * drawn}
      />
    {:else}
      <g class="beacon" transform="scale({rem / 16})">
        <circle r="6.5" />
        <path d="M0-10V10M-10 0H10" transform="rotate(45)" />
        <circle r="2.5" fill="currentColor" />
      </g>
    {/if}
  </g>
{/each}

<style>
  .well {
    fill: var(--dim);
    fill-opacity: 0.028;
    stroke: var(--dim);
    stroke-opacity: 0.1;
  }
  .tugs {
    stroke: var(--dim);
    opacity: 0.4;
  }
  .edge {
    fill: currentColor;
    fill-opacity: 0.09;
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 6 5;
  }
  .field:not(.goal) {
    fill-opacity: 0.02;
    stroke-opacity: 0.55;
    stroke-dasharray: 1 6;
  }
  .edge.hazard:not(.goal) {
    stroke: var(--accent);
    stroke-opacity: 0.45;
    stroke-dasharray: 7 7;
  }
  .edge.solid:not(.body) {
    fill: var(--raised);
    fill-opacity: 1;
    stroke-dasharray: none;
  }
  .beacon {
    stroke: currentColor;
    stroke-width: 1.6;
  }
</style>
