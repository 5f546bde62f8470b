<!-- While the GM puts something on the board, or arranges its places. It stands in for the prompt. -->
<script lang="ts">
  import { berthAt, spotAt, type Spot } from "../../lib/drop";
  import { notices } from "../../lib/notices.svelte";
  import type { Play } from "../../lib/play.svelte";
  import type { Kind } from "../../lib/scenery";
  import { SLIP } from "../../lib/taps";
  import ChooseBackdrop from "../../ui/ChooseBackdrop.svelte";
  import Palette from "../../ui/Palette.svelte";

  let { play, board }: { play: Play; board: HTMLElement } = $props();
  const hand = $derived(play.hand);

  async function put(spot: Spot | null) {
    if (!spot) notices.show("Nothing can go there. Tap the map itself.");
    else if (await hand.held?.put(spot)) hand.held = null;
  }

  function tapped({ x, y }: MouseEvent) {
    const ship = hand.held?.ship;
    const berth = ship && berthAt(x, y, ship.hull, play.screen.cards);
    return berth && berth.side === ship.side ? berth.spot : spotAt(x, y);
  }

  function middle() {
    const { left, top, width, height } = board.getBoundingClientRect();
    put(spotAt(left + width / 2, top + height / 2) ?? {});
  }

  function lay(kind: Kind, at: Spot) {
    hand.held = {
      name: kind,
      put: (spot) => hand.give({ type: "SaveSheet", keys: { kind, ...spot } }),
    };
    if (Object.keys(at).length) put(at);
  }

  // The board must not take the tap for a move or a target, but its camera still works.
  $effect(() => {
    if (!hand.held) return;
    const over = new AbortController();
    const how = { capture: true, signal: over.signal };
    const on = (event: Event, selector: string) => (event.target as Element).closest(selector);
    let from = { x: 0, y: 0 };
    function down(event: PointerEvent) {
      from = event;
      if (!on(event, "[data-pans]")) event.stopPropagation();
    }
    function click(event: MouseEvent) {
      if (on(event, "[data-panel]")) return;
      event.stopPropagation();
      if (Math.hypot(event.x - from.x, event.y - from.y) < SLIP) put(tapped(event));
    }
    board.addEventListener("pointerdown", down, how);
    board.addEventListener("click", click, how);
    return () => over.abort();
  });

  function onkeydown({ key }: KeyboardEvent) {
    if (key === "Escape" && !play.sheet) hand.drop();
  }
</script>

<svelte:window {onkeydown} />

<section class="stack grow scrolls" aria-label="The GM's hand">
  {#if hand.held}
    <h2 role="status">Tap the board to place the {hand.held.name}</h2>
    {#if hand.held.ship}
      <p class="dim">
        {hand.held.ship.hull.fixed
          ? "Or tap a ship of its side, to make it a part of that ship."
          : "Or tap a larger ship of its side, to put it in that ship's hangar."}
      </p>
    {/if}
    <div class="row">
      <button class="button" onclick={middle}>In the middle</button>
      <button class="button" onclick={() => (hand.held = null)}>Cancel</button>
    </div>
  {:else}
    <h2>Places</h2>
    <p class="dim">Drag a place to move it, tap it to change it, or add one:</p>
    <Palette onadd={lay} />
    <div class="row">
      <button class="button primary" onclick={() => hand.drop()}>Done</button>
      {#if "backdrop" in play.board}
        <ChooseBackdrop
          given={!!play.board.backdrop}
          onchoose={(picture) => play.link.ask({ type: "GiveBackdrop", picture })}
        />
      {/if}
      {#if hand.place}
        {const name = $derived(hand.place)}
        <button class="button" onclick={() => (play.sheet = { kind: "form", name })}>
          Change {name}…
        </button>
        <button class="button" onclick={() => play.give({ type: "RemovePlace", name })}>
          Remove it
        </button>
      {/if}
    </div>
  {/if}
</section>

<style>
  section {
    align-content: start;
    padding: 0.8rem 1rem;
  }
</style>
