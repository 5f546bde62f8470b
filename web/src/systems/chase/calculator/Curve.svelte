<!-- The chance of capture from each starting range. -->
<script lang="ts">
  import type { Band } from "../../../lib/wire";
  import { percent } from "../../../lib/words";

  let { curve, bands, start }: { curve: number[]; bands: Band[]; start: number | null } = $props();
  const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [190, 36, 12, 22, 20];
  let width = $state(300);
  let pointed = $state<number | null>(null);

  const far = $derived(curve.length - 1);
  const x = (range: number) => LEFT + ((width - LEFT - RIGHT) * range) / far;
  const y = (p: number) => HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * p;
  const points = $derived(curve.map((p, range) => `${x(range)},${y(p)}`).join(" "));
  const marked = $derived(pointed ?? start);
  const told = $derived(bands.map(({ high }) => `${percent(curve[high])} from ${high}`).join(", "));

  function onpointermove({ offsetX }: PointerEvent) {
    pointed = Math.max(0, Math.min(far, Math.round(((offsetX - LEFT) / (x(far) - LEFT)) * far)));
  }
</script>

<div bind:clientWidth={width}>
  <svg
    class="graph bad"
    width="100%"
    text-anchor="middle"
    height={HEIGHT}
    role="img"
    aria-label={told}
    {onpointermove}
    onpointerleave={() => (pointed = null)}
  >
    {#each [0, 0.5, 1] as p (p)}
      <line x1={LEFT} x2={x(far)} y1={y(p)} y2={y(p)} />
      <text text-anchor="end" x={LEFT - 5} y={y(p)}>{p * 100}%</text>
    {/each}
    {#each bands.slice(1) as { high } (high)}
      <line x1={x(high)} x2={x(high)} y1={y(0)} y2={y(1)} />
      <text x={x(high)} y={HEIGHT - 8}>{high}</text>
    {/each}
    <polygon points="{x(0)},{y(0)} {points} {x(far)},{y(0)}" />
    <polyline {points} />
    {#if marked !== null}
      <line class="mark" x1={x(marked)} x2={x(marked)} y1={y(0)} y2={y(1)} />
      <circle cx={x(marked)} cy={y(curve[marked])} r="5" />
      <text class="reading" x={Math.max(70, Math.min(width - 55, x(marked)))} y="9">
        {percent(curve[marked])} from {marked}
      </text>
    {/if}
  </svg>
</div>

<style>
  svg > * {
    pointer-events: none;
  }
  polygon {
    fill: color-mix(in srgb, var(--bad) 14%, transparent);
  }
  .mark {
    stroke: var(--accent);
    stroke-dasharray: 3 3;
  }
  circle,
  .reading {
    fill: var(--accent);
  }
  .reading {
    font-size: 17px;
    font-weight: 600;
  }
</style>
