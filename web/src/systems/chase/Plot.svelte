<!-- Each hunter's range, turn by turn. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { ChaseBoard } from "../../lib/wire";
  import { along } from "./scale";

  let { board }: { board: ChaseBoard } = $props();
  let width = $state(0);
  let height = $state(0);
  const [LEFT, RIGHT, TOP, BOTTOM] = [54, 12, 4, 20];

  /** Any lower, and the bands' names would overprint. */
  const LEAST_HEIGHT = 90;

  const last = $derived(Math.max(10, Math.ceil((board.turn + 1) / 5) * 5));
  const stride = $derived(Math.ceil(last / 25) * 5);
  const ticks = $derived(Array.from({ length: last / stride + 1 }, (_, n) => n * stride));
  const x = (turn: number) => LEFT + ((width - LEFT - RIGHT) * turn) / last;
  const up = (share: number) => height - BOTTOM - (height - TOP - BOTTOM) * share;
  const y = (range: number) => up(along(board.bands, range));

  const hunters = $derived(
    board.runners.filter((one) => one.role === "hunter" && one.trail.length),
  );
  /** Where each name goes: over its line's end, or lower if another name is there. */
  const rows = $derived.by(() => {
    const found: Record<number, number> = {};
    let free = 10;
    for (const { id, trail } of [...hunters].sort((a, b) => b.range - a.range)) {
      found[id] = Math.max(free, y(trail[trail.length - 1]) - 12);
      free = found[id] + 24;
    }
    return found;
  });
  const told = $derived(hunters.map((one) => `${one.name}: ${one.trail.slice(-9).join(", ")}`));
</script>

<figure style:visibility={height < LEAST_HEIGHT ? "hidden" : undefined}>
  <figcaption class="caption">Range, turn by turn</figcaption>
  <div bind:clientWidth={width} bind:clientHeight={height}>
    <svg
      class="graph layer"
      width="100%"
      height="100%"
      role="img"
      aria-label={told.join(". ") || "The chase has not begun"}
    >
      {#each board.bands as { name }, index (name)}
        {const level = $derived(up(index / (board.bands.length - 1)))}
        <line class={{ floor: !index }} x1={LEFT} x2={x(last)} y1={level} y2={level} />
        {#if index}<text y={up((index - 0.5) / (board.bands.length - 1))}>{name}</text>{/if}
      {/each}
      {#each ticks as turn (turn)}
        <text class="tick" x={x(turn)} y={height - 8}>{turn}</text>
      {/each}
      {#each hunters as { id, name, side, trail, joined } (id)}
        {const end = $derived({ x: x(joined + trail.length - 1), y: y(trail[trail.length - 1]) })}
        <g style:color={colorOf(side)}>
          <polyline points={trail.map((range, n) => `${x(joined + n)},${y(range)}`).join(" ")} />
          <circle cx={end.x} cy={end.y} r="4" />
          {#if hunters.length > 1 && hunters.length < 5}
            <text class="name" x={Math.min(end.x + 8, width - 90)} y={rows[id]}>
              {name.slice(0, 18)}
            </text>
          {/if}
        </g>
      {/each}
    </svg>
  </div>
</figure>

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
  }
  @media (min-width: 700px) and (min-height: 760px) {
    figure {
      min-height: 11rem;
      max-height: 17rem;
    }
  }
  div {
    position: relative;
  }
  .floor {
    stroke: var(--line);
    stroke-width: 2;
  }
  .tick {
    text-anchor: middle;
  }
  g:nth-of-type(even) polyline {
    stroke-dasharray: 6 4;
  }
  circle,
  text.name {
    fill: currentColor;
  }
</style>
