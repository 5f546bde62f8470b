<!-- A small picture of a rule system, for an example's tile. -->
<script lang="ts">
  import { colorOf, shapeOf } from "../lib/sides";

  let { system }: { system: string } = $props();

  const SHIPS: Record<string, number[][]> = {
    zones: [
      [75, 44, 90],
      [195, 30, 0],
    ],
    vectors: [
      [80, 48, 62],
      [226, 22, 250],
    ],
    chase: [
      [205, 38, 90],
      [85, 38, 90],
    ],
  };
</script>

<svg viewBox="0 0 300 76" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
  {#if system === "vectors"}
    {#each [24, 58, 104, 166] as r (r)}<circle cx="80" cy="48" {r} />{/each}
    <path class="course" d="M14 72Q50 64 80 48l54-28" stroke={colorOf(0)} />
    <path class="course" d="M290 10q-34 2-64 12l-52 19" stroke={colorOf(1)} />
  {:else if system === "chase"}
    <path d="M0 38h300M40 28v20M120 28v20M160 28v20M185 28v20" />
    <path class="course" d="M100 38h90" stroke={colorOf(1)} />
    <path class="course" d="M265 10v56" stroke="var(--good)" />
  {:else}
    {#each [1, 2, 3, 4, 5, 6, 7, 8, 9] as band (band)}<path d="M{band * 30} 0v76" />{/each}
    <path class="course" d="M182 31 90 42" stroke={colorOf(1)} />
  {/if}
  {#each SHIPS[system] ?? [] as [x, y, heading], side (side)}
    <g transform="translate({x} {y}) rotate({heading})">
      <path d={shapeOf(side)} style:fill={colorOf(side)} style:stroke="none" />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 5rem;
    background: var(--plot);
    fill: none;
    stroke: var(--line);
  }
  .course {
    stroke-dasharray: 3 4;
    stroke-width: 1.3;
  }
</style>
