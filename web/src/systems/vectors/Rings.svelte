<!-- The range bands round one ship, with a weapon's reach lit up. -->
<script lang="ts">
  import type { Box } from "../../lib/box";
  import { colorOf } from "../../lib/sides";
  import type { Ring } from "../../lib/wire";
  import { apart, length, toward, type XY } from "./arrows";
  import type { Lens } from "./camera";
  import { nearestIn } from "./labels";

  interface Props {
    lens: Lens;
    centre: XY;
    side: number;
    rings: Ring[];
    reach: number[];
    rem: number;
    /** Pixels that a name should keep away from, and what labels and panels cover. */
    busy: XY[];
    covered: Box[];
  }
  let { lens, centre, side, rings, reach, rem, busy, covered }: Props = $props();
  const [x, y] = $derived(lens.at(centre));
  // A ring that lies wholly beyond the screen costs time to draw, and shows nothing.
  const farthest = $derived(length([x, y]) + length(lens.size));
  const shown = $derived(
    rings
      .map(({ name, radius }) => ({ name, r: radius * lens.scale }))
      .filter(({ r }) => r > rem && r < farthest),
  );

  /** The bearing at which a ring's name is on the screen and clear of the pieces, if any is. */
  function clearing(r: number) {
    return [45, 315, 135, 225, 75, 285, 105, 255, 15, 195].find((way) => {
      const [east, north] = toward(way, r - rem / 2);
      const at: XY = [x + east, y - north];
      const onScreen = at.every((n, axis) => n > 2 * rem && n < lens.size[axis] - 2.5 * rem);
      const hidden = covered.some((box) => apart(nearestIn(box, at), at) < 2.2 * rem);
      return onScreen && !hidden && busy.every((spot) => apart(spot, at) > 4.2 * rem);
    });
  }
  const circle = (r: number) => `M${r} 0A${r} ${r} 0 1 0 ${-r} 0A${r} ${r} 0 1 0 ${r} 0`;
</script>

<g transform="translate({x} {y})" style:color={colorOf(side)}>
  {#each shown as { name, r } (name)}
    <circle {r} />
    {const way = $derived(r > 3.6 * rem ? clearing(r) : undefined)}
    {#if way}
      {const below = $derived(way > 90 && way < 270)}
      <text
        transform="rotate({below ? way - 180 : way})"
        y={below ? r - 0.4 * rem : 0.95 * rem - r}
      >
        {name}
      </text>
    {/if}
  {/each}
  {#if reach.length}
    <path d={reach.map((edge) => circle(Math.min(edge * lens.scale, farthest))).join("")} />
  {/if}
</g>

<style>
  circle {
    fill: currentColor;
    fill-opacity: 0.028;
    stroke: currentColor;
    stroke-opacity: 0.3;
  }
  text {
    fill: currentColor;
    font: 500 0.78rem var(--display);
    letter-spacing: 0.16em;
    text-anchor: middle;
    text-transform: uppercase;
    opacity: 0.85;
  }
  path {
    fill: var(--accent-fill);
    fill-opacity: 0.045;
    fill-rule: evenodd;
    stroke: var(--accent);
    stroke-width: 2;
  }
</style>
