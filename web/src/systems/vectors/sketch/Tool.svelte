<script module lang="ts">
  export const title = "Sketch pad";
  export const blurb =
    "Only the vector diagram: drop ships, drag their arrows, read off the difficulties.";
  export const order = 4;
</script>

<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { minus, plus, tidy, times, ZERO, type XY } from "../arrows";
  import Chart from "../Chart.svelte";
  import { found, tipOf } from "../craft";
  import Frame from "../Frame.svelte";
  import type { Grip } from "../gestures";
  import Readout from "../Readout.svelte";
  import { keysTaken } from "../../../lib/keys";
  import type { Craft } from "../../../lib/wire";
  import Icon from "../../../ui/Icon.svelte";
  import Mark from "../../../ui/Mark.svelte";
  import Palette from "../../../ui/Palette.svelte";
  import { Pad } from "./pad.svelte";

  const pad = new Pad();
  const sketch = $derived(pad.sketch);
  const selected = $derived(found(sketch.craft, pad.selected));
  const place = $derived(pad.chosen === null ? undefined : sketch.places.at(pad.chosen));
  /** The side whose ship the next tap drops. */
  let dropping = $state<number | null>(null);
  let live = $state(false);
  const sideways = new MediaQuery("(max-height: 520px) and (orientation: landscape)");

  function ontap(piece: number | null, spot?: XY) {
    if (dropping !== null && spot) pad.drop(dropping, spot);
    else if (piece !== null) pad.select(piece);
    dropping = null;
  }

  /** Until a ship has moved, its arrow is only being drawn. After that, a change is a burn. */
  const aimed = (ship: Craft, tip: XY) =>
    ship.trail.length
      ? { plotted: tidy(minus(tip, tipOf(ship))) }
      : { velocity: tidy(minus(tip, ship.position)) };

  function ongrab(ship: Craft, part: "ship" | "tip"): Grip {
    const letGo = () => (live = false);
    return {
      move(spot) {
        if (!live) pad.remember();
        live = true;
        pad.alter(ship.id, part === "tip" ? aimed(ship, spot) : { position: spot });
      },
      drop: letGo,
      cancel: letGo,
    };
  }

  function onkeydown(event: KeyboardEvent) {
    if (keysTaken()) return;
    const ways: Record<string, XY> = { Up: [0, 1], Down: [0, -1], Left: [-1, 0], Right: [1, 0] };
    const way = ways[event.key.replace("Arrow", "")] as XY | undefined;
    if (event.key === "z" && (event.ctrlKey || event.metaKey)) pad.undo();
    else if (event.key === "Delete" && selected) pad.remove(selected.id);
    else if (event.key === "Delete" && place) pad.lift(pad.chosen!);
    else if (way && selected) {
      event.preventDefault();
      if (!event.repeat) pad.remember();
      const tip = plus(plus(tipOf(selected), selected.plotted ?? ZERO), times(way, 0.5));
      pad.alter(
        selected.id,
        event.shiftKey ? aimed(selected, tip) : { position: plus(selected.position, way) },
      );
    }
  }

  /** From a keyboard there is nowhere to tap, so the ship is dropped at once. */
  function add(event: MouseEvent, side: number) {
    if (event.detail) dropping = dropping === side ? null : side;
    else pad.drop(side, plus(selected?.position ?? ZERO, [3, -3]));
  }
</script>

<svelte:window {onkeydown} />

{#snippet reading()}
  {const [observer, target] = $derived(
    [pad.outlook?.observer, pad.outlook?.target].map((id) => found(sketch.craft, id)),
  )}
  {#if pad.outlook && observer && target}
    <Readout outlook={pad.outlook} {observer} {target} onswap={() => pad.swap()} />
  {:else}
    <section><p class="dim">Drop two ships to get a reading.</p></section>
  {/if}
{/snippet}

<div class={["pad", { sideways: sideways.current }]}>
  <Frame>
    {#snippet chart(covered)}
      <Chart
        board={{
          system: "vectors",
          rings: pad.rings,
          places: pad.places,
          ties: [],
          craft: pad.craft,
        }}
        landscaping={dropping === null ? pad : undefined}
        subjects={pad.subjects}
        observer={sketch.observer}
        target={sketch.target}
        hasHandle={() => true}
        {covered}
        {live}
        {ontap}
        {ongrab}
      />
    {/snippet}
    {#snippet panel()}{#if !sideways.current}{@render reading()}{/if}{/snippet}
  </Frame>

  <div class="bar row">
    {#if sideways.current}<div class="reading">{@render reading()}</div>{/if}
    <div class="strip snug">
      <button class="button primary" onclick={() => pad.advance()}>
        <Icon name="play" /> Advance{sideways.current ? "" : ` to exchange ${sketch.exchange + 1}`}
      </button>
      <button class="button" data-repeats disabled={!pad.past.length} onclick={() => pad.undo()}>
        <Icon name="undo" /> Undo
      </button>
      <button class="button" onclick={() => pad.clear()}>Clear</button>
    </div>
    <div class="strip snug">
      {#each [0, 1, 2] as side (side)}
        <button
          class="button"
          aria-label="Add a ship to side {side + 1}"
          aria-pressed={dropping === side}
          onclick={(event) => add(event, side)}
        >
          + <Mark {side} />
        </button>
      {/each}
      {#if selected}
        <input
          aria-label="Name"
          maxlength="60"
          value={selected.name}
          onfocus={() => pad.remember()}
          oninput={(event) => pad.alter(selected.id, { name: event.currentTarget.value })}
        />
        <button
          class="button"
          aria-label="Remove {selected.name}"
          onclick={() => pad.remove(selected.id)}
        >
          <Icon name="bin" />
        </button>
      {:else if place}
        <button class="button" onclick={() => pad.lift(pad.chosen!)}>
          <Icon name="bin" /> <span class="unseen">Remove</span>
          {place.name}
        </button>
      {/if}
    </div>
    <Palette onadd={(kind, spot) => pad.lay(kind, spot.position as XY | undefined)} />
    <p class={["fine dim", { idle: dropping === null }]} aria-live="polite">
      {dropping === null
        ? "Drag a ship, or the tip of its arrow. Tap one to read it."
        : "Tap where the ship goes."}
    </p>
  </div>
</div>

<style>
  .pad {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
  .bar {
    gap: 0.45rem 1.5rem;
    padding: 0.6rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .strip {
    max-width: 100%;
    white-space: nowrap;
  }
  input {
    width: 9rem;
  }
  .sideways {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
  }
  .sideways .bar {
    align-content: start;
    gap: 0.3rem;
    padding: 0 0.4rem 0.4rem;
    overflow-y: auto;
    border-top: 0;
    border-left: 1px solid var(--line);
  }
  .sideways .button {
    padding-inline: 0.6rem;
  }
  .sideways :global([aria-label="Terrain"] button) {
    width: 2.55rem;
    font-size: 0.7rem;
  }
  .reading {
    container-type: inline-size;
    flex: 0 0 calc(100% + 0.8rem);
    margin-inline: -0.4rem;
  }
  /* The chart keeps half of a short screen. */
  @media (max-width: 999px) and (max-height: 799px) {
    .idle {
      display: none;
    }
  }
</style>
