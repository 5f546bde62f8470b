<!-- Takes a file that is dropped on a token, a card or a character, and outlines which it will be. -->
<script lang="ts">
  import { boxed } from "../../lib/box";
  import { notices } from "../../lib/notices.svelte";
  import type { Play } from "../../lib/play.svelte";
  import { change, mayChange } from "./change";

  let { play }: { play: Play } = $props();
  let box = $state.raw<DOMRect>();

  function under({ clientX, clientY }: DragEvent) {
    for (const element of document.elementsFromPoint(clientX, clientY)) {
      const holder = element.closest<HTMLElement>("[data-ship], [data-piece]");
      const ship = Number(holder?.dataset.ship ?? holder?.dataset.piece);
      if (!holder || !play.screen.cards.some((card) => card.id === ship)) continue;
      const person = element.closest<HTMLElement>("[data-character]");
      const crew = person ? Number(person.dataset.character) : null;
      return { ship, crew, element: person ?? holder, allowed: mayChange(play, ship, crew) };
    }
  }

  function ondragover(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault(); // Else a near miss would open the file in place of the table.
    const target = under(event);
    box = target?.allowed ? target.element.getBoundingClientRect() : undefined;
  }

  function ondrop(event: DragEvent) {
    const [file, target] = [event.dataTransfer?.files[0], under(event)];
    box = undefined;
    if (!file) return;
    event.preventDefault();
    if (target?.allowed) change(play, target.ship, target.crew, file);
    else if (play.desk && !play.gm) notices.show("Go back to the GM's view to change a picture.");
    else notices.show(`Drop a picture on a ship or a character${play.gm ? "" : " of your own"}.`);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (box = undefined)} />

{#if box}<div style={boxed(box)}></div>{/if}

<style>
  div {
    position: fixed;
    z-index: 10;
    border-radius: 0.5rem;
    outline: 2px dashed var(--accent);
    pointer-events: none;
  }
</style>
