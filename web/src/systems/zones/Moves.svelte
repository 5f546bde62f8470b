<!-- An arrow on the board for each option that leads to another zone. -->
<script lang="ts">
  import type { Table } from "../../lib/board";
  import type { Box } from "../../lib/box";
  import type { ZoneBoard } from "../../lib/wire";
  import Icon from "../../ui/Icon.svelte";
  import type { Layout } from "./layout";
  import { middleOf } from "./map";

  let { table, layout, rem }: { table: Table<ZoneBoard>; layout: Layout; rem: number } = $props();

  /** Beside a piece in a stack of bands, as near as is clear of the pieces above and below. */
  function beside(box: Box): number {
    const near = [...layout.tokens.values()].filter(({ y }) => Math.abs(y - box.y) < 3.5 * rem);
    const step = Math.max(2.5 * rem, box.width / 2);
    const spots = [1, -1, 2, -2, 3, -3].map((steps) => box.x + steps * step);
    const clear = (spot: number) => near.every(({ x }) => Math.abs(x - spot) > 2.4 * rem);
    return spots.find((spot) => spot > 0 && spot < layout.width && clear(spot)) ?? spots[0];
  }

  /** On a map, the arrow is on the corner of the zone that it leads into, or out of by an exit. */
  function onTheMap(from: number, to: number) {
    const [start, end] = [layout.bands[from - 1], layout.bands[to - 1]];
    const [x, y] = middleOf(start);
    const [toX, toY] = end ? middleOf(end) : [2 * x - layout.width / 2, 2 * y - layout.height / 2];
    const corner = end ?? start;
    return {
      turn: (Math.atan2(toY - y, toX - x) * 180) / Math.PI,
      x: within(corner.x + corner.width - 0.2 * rem, layout.width),
      y: within(corner.y + 0.1 * rem, layout.height),
    };
  }
  const within = (at: number, most: number) => Math.max(1.2 * rem, Math.min(most - 1.2 * rem, at));

  const arrows = $derived(
    table.options.flatMap((option) => {
      const piece = option.target ?? table.prompt?.piece;
      const token = table.board.tokens.find((one) => one.id === piece && one.kind !== "last_seen");
      const box = layout.tokens.get(`${piece}`);
      const way = token && option.spot.length ? Math.sign(option.spot[0] - token.zone) : 0;
      if (!box || !way || option.answer === null) return [];
      if (layout.under) return [{ option, ...onTheMap(token!.zone, option.spot[0]) }];
      const band = layout.bands[option.spot[0] - 1];
      // Narrow bands have no room between ships, so the arrow heads the band that it leads to.
      const inTheWay = ({ x, y }: Box) =>
        x > band.x && x < band.x + band.width && Math.abs(y - box.y) < 4.5 * rem;
      const crowded = band?.width < 7.2 * rem && [...layout.tokens.values()].some(inTheWay);
      if (crowded || (band?.width < 5.2 * rem && piece === table.prompt?.piece))
        return [{ option, turn: way > 0 ? 0 : 180, x: band.x + band.width / 2, y: 2.5 * rem }];
      const [x, y] = layout.stacked
        ? [beside(box), box.y + (way * 1.25 - 0.4) * rem]
        : [box.x + way * (box.width / 2 + 0.4 * rem), box.y - (layout.tight ? 0.5 : 0.8) * rem];
      const turn = (way > 0 ? 0 : 180) + (layout.stacked ? 90 : 0);
      return [{ option, turn, x: within(x, layout.width), y: within(y, layout.height) }];
    }),
  );
</script>

{#each arrows as { option, turn, x, y } (option.answer)}
  <button
    class={{
      leaves: !layout.bands[option.spot[0] - 1],
      pointed: table.pointed?.answer === option.answer,
    }}
    tabindex="-1"
    aria-label="On the board: {option.label}"
    title={option.label}
    style:left="{x}px"
    style:top="{y}px"
    style:--turn="{turn}deg"
    onclick={() => table.answer(option.answer!)}
  >
    <Icon name="next" />
  </button>
{/each}

<style>
  button {
    position: absolute;
    z-index: 2;
    display: grid;
    place-content: center;
    width: 2.1rem;
    height: 2.1rem;
    border: 1px solid var(--accent);
    border-radius: 50%;
    background: var(--panel);
    color: var(--accent);
    transform: translate(-50%, -50%);
  }
  button :global(svg) {
    transform: rotate(var(--turn));
  }
  .leaves {
    --accent: var(--good);
  }
  button:hover,
  .pointed {
    background: var(--accent-fill);
    color: var(--on-accent);
  }
</style>
