<script lang="ts">
  import type { Table } from "../../lib/board";
  import type { Course, Craft, Outlook, VectorBoard } from "../../lib/wire";
  import { apart, minus, tidy, type XY } from "./arrows";
  import Chart from "./Chart.svelte";
  import { flies, found, isShip, subjects } from "./craft";
  import { draft } from "./draft.svelte";
  import Frame from "./Frame.svelte";
  import type { Grip } from "./gestures";
  import Readout from "./Readout.svelte";

  let { table }: { table: Table<VectorBoard> } = $props();
  const find = (piece: number | null | undefined) => found(table.board.craft, piece);

  // Who looks: the ship that was swapped in, else the one whose turn it is or last was.
  let swapped = $state.raw<{ prompt?: string; id: number } | null>(null);
  let last = $state<number | null>(null);
  const asked = $derived(
    table.prompt && [find(table.prompt.piece)].find((one) => one && flies(one)),
  );
  $effect(() => {
    if (asked) last = asked.id;
  });
  const observer = $derived(
    find(swapped?.prompt === table.prompt?.id ? swapped?.id : null) ??
      asked ??
      find(last) ??
      table.board.craft.find((one) => isShip(one) && one.side === (table.seat ?? one.side)),
  );

  /** The contact that is pointed at or was tapped, else the nearest enemy. */
  const target = $derived.by(() => {
    if (!observer) return undefined;
    const gap = (one: Craft) => apart(one.position, observer.position);
    const enemies = table.board.craft.filter((one) => isShip(one) && one.side !== observer.side);
    const tapped = [table.pointed?.target, table.selected].map(find);
    return [...tapped, ...enemies.sort((a, b) => gap(a) - gap(b))].find(
      (one) => one && one !== observer,
    );
  });

  const plotting = $derived.by(() => {
    if (!asked || table.prompt?.topic !== "burn") return null;
    const pointed = table.pointed?.spot.length ? (table.pointed.spot as XY) : null;
    return { ship: asked, most: table.prompt.bounds[0], burn: pointed ?? draft.burn(table) };
  });

  let peeks = 0;
  let heard = 0;
  $effect(() => {
    void table.board;
    if (!observer || !(target || plotting)) return;
    const peek = {
      ask: plotting ? table.prompt?.id : "",
      values: plotting?.burn ?? [],
      observer: observer.id,
      target: target?.id ?? null,
    };
    const [number, inHand] = [++peeks, peek.values === draft.burn(table)];
    table.peek(peek).then((seen) => {
      if (!seen || number < heard) return;
      heard = number;
      draft.hear(seen as Outlook | Course, peek.ask, inHand);
    });
  });
  $effect(() => () => (draft.outlook = null));

  /** Tapping an enemy reads it, even for a GM who has its burn to plot as well. */
  function choose(piece: number | null, how: (piece: number) => void) {
    const before = table.prompt;
    if (piece === null) table.select(null);
    else how(piece);
    if (before?.topic === "burn" && find(piece)?.side !== before.side) table.pick(before.id);
  }
  const ontap = (piece: number | null) => choose(piece, (one) => table.tap(one));

  function swap() {
    if (!observer || !target) return;
    const was = observer.id;
    swapped = { prompt: table.prompt?.id, id: target.id };
    choose(was, (one) => table.select(one));
  }

  // The GM drags a ship, or the tip of the selected ship's arrow (G5).
  let dragged = $state.raw<{ id: number; key: "position" | "velocity"; value: XY } | null>(null);

  function shown(one: Craft): Craft {
    if (dragged && one === find(dragged.id))
      return { ...one, [dragged.key]: dragged.value, fall: [] };
    // Players who plot on the GM's screen must not see what the other side has plotted.
    const secret = one.plotted && table.prompt?.topic === "burn" && one.side !== table.prompt.side;
    return secret ? { ...one, plotted: null } : one;
  }
  const board = $derived({ ...table.board, craft: table.board.craft.map(shown) });

  function ongrab(craft: Craft, part: "ship" | "tip"): Grip | null {
    if (!table.gm || !flies(craft) || craft.host !== null) return null;
    const { id, position, plotted } = craft;
    return {
      move(spot) {
        dragged =
          part === "ship"
            ? { id, key: "position", value: spot.map((n) => +n.toFixed(1)) as XY }
            : { id, key: "velocity", value: tidy(minus(minus(spot, position), plotted ?? [0, 0])) };
      },
      async drop() {
        if (dragged)
          await table.command({
            type: "Edit",
            ship: id,
            path: [dragged.key],
            value: dragged.value,
          });
        dragged = null;
      },
      cancel: () => (dragged = null),
    };
  }
</script>

<Frame>
  {#snippet chart(covered)}
    <Chart
      {board}
      cards={table.screen.cards}
      {covered}
      plotting={plotting && { ...plotting, course: draft.course(table) }}
      landscaping={table.landscaping}
      holding={!!table.hand?.held}
      {ontap}
      {ongrab}
      subjects={subjects(table.board, !!table.landscaping)}
      observer={observer?.id ?? null}
      target={target?.id ?? null}
      reach={table.menu?.reach}
      shot={table.screen.roll ? [table.screen.roll.actor, table.screen.roll.target] : []}
      news={table.news}
      live={dragged !== null}
      aimedAt={(piece) => table.aimedAt(piece)}
      hasHandle={(one) =>
        table.gm &&
        flies(one) &&
        !one.hull?.fixed &&
        one.id === table.selected &&
        one.id !== plotting?.ship.id}
      onburn={(burn) => draft.set(table, burn)}
    />
  {/snippet}
  {#snippet panel()}
    {const [from, to] = $derived([find(draft.outlook?.observer), find(draft.outlook?.target)])}
    {#if draft.outlook && target && from && to}
      <Readout
        outlook={draft.outlook}
        observer={from}
        target={to}
        onswap={flies(to) ? swap : undefined}
      />
    {:else if !target && !table.screen.result}
      <section aria-label="Reading"><p class="dim">No enemy is in sight.</p></section>
    {/if}
  {/snippet}
</Frame>
