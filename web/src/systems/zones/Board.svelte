<script lang="ts">
  import type { Table } from "../../lib/board";
  import { Carry } from "../../lib/carry.svelte";
  import { spotAt } from "../../lib/drop";
  import { remNow } from "../../lib/rem.svelte";
  import type { Token, ZoneBoard } from "../../lib/wire";
  import Fight from "../../ui/fight/Fight.svelte";
  import PlaceCard from "../../ui/PlaceCard.svelte";
  import { Arcs } from "./arcs";
  import Band from "./Band.svelte";
  import Formations from "./Formations.svelte";
  import { keyOf, layOut } from "./layout";
  import Lines from "./Lines.svelte";
  import Moves from "./Moves.svelte";
  import Order from "./Order.svelte";
  import Piece from "./Piece.svelte";
  import Terrain from "./Terrain.svelte";

  let { table }: { table: Table<ZoneBoard> } = $props();
  const board = $derived(table.board);

  let [width, height] = $state([0, 0]);
  const rem = $derived(remNow());
  let plot = $state<HTMLElement>();
  let opened = $state<number | null>(null);
  const layout = $derived(layOut(board, width, height, rem));
  const arcs = $derived(new Arcs(board, layout, rem));

  const find = (piece: number | null | undefined) =>
    board.tokens.find((token) => token.id === piece && token.kind !== "last_seen");
  const actor = $derived(find(table.prompt?.piece));
  const focus = $derived(
    (table.menu && actor) || (find(table.selected) ?? actor ?? find(table.screen.acting)),
  );

  function lit(band: number): boolean {
    const [least, most] = table.menu?.reach ?? [];
    const range = actor ? Math.abs(band - actor.zone) : NaN;
    return range >= least && range <= most;
  }

  /** Toward its target or its side's place, else toward the nearest enemy. */
  function facing(token: Token): number {
    const enemies = board.tokens.filter((one) => one.side !== token.side && one.kind === "ship");
    const distance = (one: Token) => Math.abs(one.zone - token.zone);
    const aim =
      find(token.target) ??
      board.places.find((place) => place.goal_of.includes(token.side)) ??
      enemies.toSorted((a, b) => distance(a) - distance(b)).at(0);
    return (aim && aim.zone < token.zone ? -90 : 90) + (layout.stacked ? 90 : 0);
  }

  // The GM drags a ship to another band (G5).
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
  <Order {board} sensors={focus?.senses.length ? focus : undefined} />
  <div class="window" bind:clientWidth={width} bind:clientHeight={height}>
    {#if width}
      <div
        class={["plot", { stacked: layout.stacked }]}
        role="group"
        aria-label="Bands"
        bind:this={plot}
        style:height="{layout.height}px"
      >
        {#each layout.bands as box, at (at)}
          {const number = $derived(at + 1)}
          {const senses = $derived(
            focus?.senses.includes(number),
          )}
          <Band
            {number}
            {box}
            stacked={layout.stacked}
            range={focus ? Math.abs(number - focus.zone) : null}
            lit={lit(number)}
            sensedBy={senses ? focus!.side : null}
          />
        {/each}
        <Terrain places={board.places} {layout} {rem} landscaping={table.landscaping} bind:opened />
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
    overflow: hidden auto;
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
