<script lang="ts">
  import type { Table } from "../../lib/board";
  import { Carry } from "../../lib/carry.svelte";
  import { dropTarget, spotAt } from "../../lib/drop";
  import { more } from "../../lib/more";
  import { pictureAt } from "../../lib/pictures.svelte";
  import { remNow } from "../../lib/rem.svelte";
  import type { Token, ZoneBoard } from "../../lib/wire";
  import Fight from "../../ui/fight/Fight.svelte";
  import PlaceCard from "../../ui/PlaceCard.svelte";
  import { Arcs } from "./arcs";
  import Band from "./Band.svelte";
  import Formations from "./Formations.svelte";
  import { keyOf } from "./crowds";
  import Drawing from "./Drawing.svelte";
  import Lanes from "./Lanes.svelte";
  import { layOut } from "./layout";
  import { middleOf, nearestZone } from "./map";
  import MapTools from "./MapTools.svelte";
  import Lines from "./Lines.svelte";
  import Moves from "./Moves.svelte";
  import Order from "./Order.svelte";
  import Piece from "./Piece.svelte";
  import Terrain from "./Terrain.svelte";
  import Walls from "./Walls.svelte";
  import Zone from "./Zone.svelte";

  let { table }: { table: Table<ZoneBoard> } = $props();
  const board = $derived(table.board);

  let [width, height] = $state([0, 0]);
  const rem = $derived(remNow());
  let plot = $state<HTMLElement>();
  let opened = $state<number | null>(null);
  const layout = $derived(layOut(board, width, height, rem, { drawing: !!table.mapping }));
  const isMap = $derived(board.map.length > 0);
  const backdrop = $derived(pictureAt(board.backdrop));
  const rangeTo = (from: Token, zone: number) => board.ranges[from.zone - 1][zone - 1];
  const arcs = $derived(new Arcs(board, layout, rem));

  const find = (piece: number | null | undefined) =>
    board.tokens.find((token) => token.id === piece && token.kind !== "last_seen");
  const actor = $derived(find(table.prompt?.piece));
  const focus = $derived(
    (table.menu && actor) || (find(table.selected) ?? actor ?? find(table.screen.acting)),
  );

  /** Whom the question in hand is about, besides the ship that is asked. */
  const other = $derived.by(() => {
    const offered = table.menu ? table.options : (table.prompt?.best ?? []);
    return find(offered.find((one) => one.answer !== null)?.target ?? table.screen.acting);
  });
  // A map that the prompt leaves too little room for shows both their zones, or else the first's.
  const [top, bottom] = $derived.by(() => {
    const zones = [actor, other].flatMap((one) => (one && layout.bands[one.zone - 1]) ?? []);
    const spans = [zones, zones.slice(0, 1)].map((some) => [
      Math.min(...some.map(({ y }) => y)),
      Math.max(...some.map((zone) => zone.y + zone.height)),
    ]);
    return (layout.under && spans.find(([from, to]) => to - from <= height)) || [];
  });
  $effect(() => {
    const view = plot?.parentElement;
    if (view && isFinite(top))
      view.scrollTop = Math.min(top, Math.max(view.scrollTop, bottom - height));
  });

  const moving = $derived(table.prompt?.topic === "move" && !table.menu ? actor : undefined);

  function lit(band: number): boolean {
    const [least, most] = table.menu?.reach ?? [];
    const range = actor ? rangeTo(actor, band) : NaN;
    return range >= least && range <= most;
  }

  /** Toward its target or its side's place, else toward the nearest enemy. */
  function facing(token: Token): number {
    const enemies = board.tokens.filter((one) => one.side !== token.side && one.kind === "ship");
    const aim =
      find(token.target)?.zone ??
      board.places.find((place) => place.goal_of.includes(token.side))?.zones[0] ??
      enemies.map(({ zone }) => zone).sort((a, b) => rangeTo(token, a) - rangeTo(token, b))[0];
    if (!aim || aim === token.zone) return layout.stacked ? 180 : 90;
    const [[x, y], [toX, toY]] = [token.zone, aim].map((zone) => middleOf(layout.bands[zone - 1]));
    return (Math.atan2(toX - x, y - toY) * 180) / Math.PI;
  }

  // The GM drags a ship to another zone (G5).
  const carry = new Carry<Token>(({ item: { id, zone }, x, y }) => {
    const value = spotAt(x, y)?.zone ?? zone;
    return value !== zone && table.command({ type: "Edit", ship: id, path: ["zone"], value });
  });
  const dragged = $derived.by(() => {
    const [held, box] = [carry.held, plot?.getBoundingClientRect()];
    return held && box && { id: held.item.id, x: held.x - box.left, y: held.y - box.top };
  });
</script>

<div class="zones">
  {#if table.mapping}
    <MapTools {board} mapping={table.mapping} />
  {:else}
    <Order {board} sensors={focus?.senses.length ? focus : undefined} />
  {/if}
  <div class="window" bind:clientWidth={width} bind:clientHeight={height} {@attach isMap && more}>
    {#if width}
      <div
        class={["plot", { stacked: layout.stacked, closed: board.closed && !layout.under }]}
        role="group"
        aria-label={layout.under ? "Zones" : "Bands"}
        bind:this={plot}
        style:--in-sight={layout.under && "5rem"}
        style:width="{layout.width}px"
        style:height="{layout.height}px"
        {@attach dropTarget((x, y) => ({ zone: nearestZone(layout, x, y) }))}
      >
        {#if backdrop}<img class="backdrop layer" src={backdrop} alt="" />{/if}
        {#if layout.under}
          <Lanes map={board.map} {layout} from={moving?.zone} />
        {/if}
        {#each layout.bands as box, at (at)}
          {const number = $derived(at + 1)}
          {const looks = $derived({
            number,
            box,
            range: focus ? rangeTo(focus, number) : null,
            lit: lit(number),
            sensedBy: focus?.senses.includes(number) ? focus.side : null,
          })}
          {#if layout.under}
            <Zone
              {...looks}
              bare={!board.tokens.some(({ zone }) => zone === number)}
              name={board.map[at].name}
              exit={board.map[at].exit && !board.closed}
            />
          {:else}
            <Band {...looks} stacked={layout.stacked} />
          {/if}
        {/each}
        {#if layout.under && table.mapping}
          <Drawing map={board.map} {layout} mapping={table.mapping} />
        {/if}
        <Terrain places={board.places} {layout} {rem} landscaping={table.landscaping} bind:opened />
        <Walls tokens={board.tokens} {layout} {rem} />
        <Formations tokens={board.tokens} {layout} />
        <Lines {table} {layout} {arcs} />
        {#each board.tokens as token (keyOf(token))}
          {const box = $derived(layout.tokens.get(keyOf(token)))}
          {const held = $derived(dragged?.id === token.id && token.kind === "ship")}
          {#if box}
            <Piece
              {table}
              {token}
              box={held ? { ...box, ...dragged } : box}
              dragged={held}
              {carry}
              where={board.map[token.zone - 1]?.name ?? `band ${token.zone}`}
              tight={layout.tight}
              facing={facing(token)}
            />
          {/if}
        {/each}
        <Fight
          news={table.news}
          ties={board.ties}
          spots={arcs.spots()}
          beside={!layout.stacked}
          {width}
          {rem}
        />
        <Moves {table} {layout} {rem} />
      </div>
    {/if}
  </div>
  {#if opened !== null && board.places[opened]}
    <PlaceCard place={board.places[opened]} onclose={() => (opened = null)} />
  {/if}
</div>

<style>
  .zones {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .window {
    overflow: auto;
  }
  /* In the corner, where it hides no ship. */
  .window:global([data-more])::after {
    content: "↓";
    margin-right: 0;
    padding: 0 0.3rem;
  }
  .backdrop {
    width: 100%;
    height: 100%;
    object-fit: cover;
    opacity: 0.5;
  }
  /* A closed edge is a hatched wall (G14). */
  .closed::before,
  .closed::after {
    content: "";
    position: absolute;
    inset: 0 auto 0 0;
    width: 0.35rem;
    background: repeating-linear-gradient(-45deg, var(--dim) 0 4px, transparent 0 8px);
    opacity: 0.7;
    pointer-events: none;
  }
  .closed::after {
    inset: 0 0 0 auto;
  }
  .closed.stacked::before,
  .closed.stacked::after {
    inset: 0 0 auto;
    width: auto;
    height: 0.25rem;
  }
  .closed.stacked::after {
    inset: auto 0 0;
  }
  .plot.stacked {
    background: none;
  }
  .plot {
    position: relative;
    overflow: clip;
    background:
      radial-gradient(var(--grid) 1px, transparent 1.5px) center / 1.3rem 1.3rem,
      radial-gradient(ellipse at center, var(--plot) 40%, var(--bg) 130%);
  }
</style>
