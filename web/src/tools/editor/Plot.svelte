<!-- The real board, on which the GM's drags change the draft. -->
<script lang="ts">
  import { Spectator } from "../../forecast/spectator.svelte";
  import type { Mapping, Table } from "../../lib/board";
  import { ask } from "../../lib/table";
  import { SYSTEMS } from "../../systems";
  import { explain, same, type Editor, type Path } from "./editor.svelte";

  let { editor, onfault }: { editor: Editor; onfault: () => void } = $props();
  const screen = $derived(editor.drawn?.screen);
  const pieces = $derived(editor.drawn?.pieces ?? []);

  const mapped = $derived(editor.map.length > 0);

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
      mapping: {
        get chosen() {
          return editor.zone ? editor.map.indexOf(editor.zone) + 1 : null;
        },
        choose: (zone) => (editor.chosen = ["map", zone - 1]),
        toggle: () => (mapped ? editor.remove(["map"]) : editor.draw({ type: "begin_map" })),
        async put(at, zone = 0) {
          if (await editor.draw({ type: "put_zone", at, zone }))
            editor.chosen = ["map", (zone || editor.map.length) - 1];
        },
        link: (zone, other) => editor.draw({ type: "link", zone, other }),
        async backdrop(picture) {
          if (!picture) return editor.remove(["backdrop"]);
          const address = await ask({ type: "KeepBackdrop", picture }).catch(explain);
          if (address) editor.set(["backdrop"], address);
        },
      } satisfies Mapping,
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

{#snippet fault()}
  {#if editor.fault}
    <span class="bad">{editor.fault.words}</span>
    <button class="button small" onclick={onfault}>Show me</button>
  {/if}
{/snippet}

<div class="plot layer" data-takes-ships="">
  {#if Board && screen}<Board {table} />{/if}
  {#if screen && editor.drawn !== editor.draft}
    <p class="panel behind fine"><b>The board waits.</b> {@render fault()}</p>
  {:else if !screen || !(editor.ships.length || mapped)}
    <p class="panel">
      {#if editor.ships.length && editor.editing.hasMap}
        <b class="headline">The board waits</b>
        {@render fault()}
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
  button {
    flex: none;
    justify-self: center;
    pointer-events: auto;
  }
  .behind {
    top: auto;
    bottom: 0.5rem;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.3rem 0.8rem;
    text-align: left;
    transform: translateX(-50%);
  }
</style>
