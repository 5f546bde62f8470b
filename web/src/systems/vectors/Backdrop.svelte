<!-- The plotting surface: stars, and a grid in round units. -->
<script lang="ts">
  import type { Lens } from "./camera";

  let { lens, rem }: { lens: Lens; rem: number } = $props();
  const [width, height] = $derived(lens.size);

  // Scattered by the golden ratio's two-dimensional cousin, so they never line up or clump.
  const STARS = Array.from({ length: 46 }, (_, n) => ({
    x: ((n * 0.754877 + n * n * 0.013) % 1) * 620,
    y: ((n * 0.56984 + n * n * 0.007) % 1) * 620,
    r: n % 9 ? 0.5 + (n % 3) * 0.2 : 1.3,
  }));
  const drift = $derived(lens.camera.centre.map((n) => (n * 1.5) % 620));

  function grid(step: number): string {
    const gap = step * lens.scale;
    const [left, top] = lens.at([0, 0]).map((n) => ((n % gap) + gap) % gap);
    let d = "";
    for (let x = left; x < width; x += gap) d += `M${x.toFixed(1)} 0V${height}`;
    for (let y = top; y < height; y += gap) d += `M0 ${y.toFixed(1)}H${width}`;
    return d;
  }
</script>

<pattern
  id="stars"
  x={-drift[0]}
  y={drift[1]}
  width="620"
  height="620"
  patternUnits="userSpaceOnUse"
>
  {#each STARS as { x, y, r }, index (index)}<circle cx={x} cy={y} {r} />{/each}
</pattern>
<rect {width} {height} fill="url(#stars)" />
<path stroke="var(--grid)" opacity="0.75" d={grid(lens.step(2.6 * rem))} />

<style>
  pattern {
    fill: light-dark(transparent, #9db1c773);
  }
</style>
