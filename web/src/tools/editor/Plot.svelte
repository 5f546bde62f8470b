<!-- The real board, on which the GM's drags change the draft. -->
<script lang="ts">
  import { Spectator } from "../../forecast/spectator.svelte";
  import type { Table } from "../../lib/board";
  import { SYSTEMS } from "../../systems";
  import { same, type Editor, type Path } from "./editor.svelte";

  let { editor }: { editor: Editor } = $props();
  const screen = $derived(editor.drawn?.screen);
  const pieces = $derived(editor.drawn?.pieces ?? []);

  const select = (piece: number | null) => void (editor.chosen = pieces[(piece ?? 0) - 1] ?? null);
  const table: Table = Object.create(
    new Spectator(() => ({ frame: { screen: screen!, lines: [] }, seat: null })),
    Object.getOwnPropertyDescriptors({
      gm: true,
      get selected() {
        return pieces.findIndex((path) => same(path, editor.chosen)) + 1 || null;
      },
      select,
      tap: select,
      landscaping: {
        get chosen() {
          return editor.place ? editor.places.indexOf(editor.place) : null;
        },
        choose: (place: number) => (editor.chosen = ["places", place]),
        change: (place: number, spot: Record<string, unknown>) =>
          editor.change({ type: "move", path: (editor.chosen = ["places", place]), spot }),
      },
      command({ ship, path, value }: { ship: number; path?: Path; value?: unknown }) {
        select(ship);
        return (
          path && editor.change({ type: "move", path: editor.chosen!, spot: { [path[0]]: value } })
        );
      },
    }),
  );
  const Board = $derived(screen && SYSTEMS[screen.board.system].Board);
</script>

<div class="plot layer" data-takes-ships="">
  {#if Board && screen}<Board {table} />{/if}
  {#if !editor.ships.length || !screen}
    <p class="panel">
      {#if editor.ships.length && editor.editing.hasMap}
        <b class="headline">The board waits</b>
        <span class="dim">It is drawn once the faults in red are mended.</span>
      {:else}
        <b class="headline">Drag {editor.editing.firstShip} here</b>
        <span class="dim">or tap one in the library.</span>
      {/if}
    </p>
  {/if}
</div>

<style>
  p {
    position: absolute;
    z-index: 5;
    top: 50%;
    left: 50%;
    display: grid;
    width: max-content;
    max-width: 90%;
    padding: 1rem 1.8rem;
    border: 1px dashed var(--dim);
    text-align: center;
    transform: translate(-50%, -50%);
    pointer-events: none;
  }
</style>
