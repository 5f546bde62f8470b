<!-- A fight to step through on the real board. It fills its box, and needs only screens and lines. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { notices } from "../lib/notices.svelte";
  import type { Stop } from "../lib/wire";
  import { SYSTEMS } from "../systems";
  import Icon from "../ui/Icon.svelte";
  import Roster from "./Roster.svelte";
  import { Spectator } from "./spectator.svelte";
  import Story from "./Story.svelte";

  type Props = {
    opening: Stop;
    end: number;
    stopAt: (position: number) => Stop | Promise<Stop>;
    seat?: number | null;
    onstep?: (step: number) => void;
  };
  let { opening, end, stopAt, seat = null, onstep }: Props = $props();
  const STEP_TIME = 1100;

  let stop = $state.raw(untrack(() => opening));
  let playing = $state(false);
  /** Where the slider is. Its frame may still be on its way. */
  let at = $state(untrack(() => (opening.first ? opening.last : 0)));
  let asked: (() => number)[] = [];
  let gone = false;
  onDestroy(() => (gone = true));
  const frame = $derived(stop.frame);
  const table = new Spectator(() => ({ frame, seat }));
  const Board = $derived(SYSTEMS[frame.screen.board.system].Board);
  const back = () => stop.first - 1;
  const forward = () => stop.last + 1;

  /** One frame is fetched at a time, as where a step leads depends on the frame before. */
  async function move(to: () => number) {
    if (asked.push(to) > 1) return;
    try {
      for (; asked.length; asked.shift()) {
        at = Math.max(0, Math.min(end, asked[0]()));
        if (at >= stop.first && at <= stop.last) continue;
        const found = await stopAt(at);
        if (gone) return;
        stop = found;
        onstep?.(found.step);
      }
      at = stop.first ? stop.last : 0;
    } catch (error) {
      [asked, playing, at] = [[], false, stop.last];
      notices.fail(error);
    }
  }

  function go(to: () => number) {
    playing = false;
    if (asked.length < 4) move(to); // A held key must not run on long after it is let go.
  }

  function scrub(to: number) {
    asked.splice(1);
    at = to;
    go(() => to);
  }

  function toggle() {
    if (!playing && stop.last >= end) scrub(0);
    playing = !playing;
  }

  $effect(() => {
    if (!playing) return;
    const timer = setInterval(async () => {
      if (!asked.length) await move(forward);
      playing &&= stop.last < end;
    }, STEP_TIME);
    return () => clearInterval(timer);
  });

  function onkeydown(event: KeyboardEvent) {
    const step = { ArrowLeft: back, ArrowRight: forward }[event.key];
    const taken =
      event.target instanceof Element &&
      event.target.closest("input:not([type=range]), select, textarea");
    if (!step || taken || event.defaultPrevented) return;
    event.preventDefault(); // The slider itself would move by a line, and not by a frame.
    go(step);
  }
</script>

<svelte:window {onkeydown} />

<div class="replay ruled">
  <div class="board" role="group" aria-label="Board">
    <Board {table} />
  </div>
  <div class="ships ruled"><Roster screen={frame.screen} /></div>
  <div class="story ruled"><Story {stop} /></div>
  <div class="controls strip" role="group" aria-label="Replay">
    <button class="button square" aria-label="Step back" data-repeats onclick={() => go(back)}>
      <Icon name="back" />
    </button>
    <button class="button primary square" aria-label={playing ? "Pause" : "Play"} onclick={toggle}>
      <Icon name={playing ? "pause" : "play"} />
    </button>
    <button
      class="button square"
      aria-label="Step forward"
      data-repeats
      onclick={() => go(forward)}
    >
      <Icon name="next" />
    </button>
    <label class="lined grow">
      <span class="caption one-line">{frame.screen.moment}</span>
      <input
        type="range"
        aria-label="Step"
        aria-valuetext="{at} of {end}, {frame.screen.moment}"
        max={end}
        value={at}
        oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
      />
    </label>
  </div>
</div>

<style>
  .replay {
    grid-template:
      "board ships" fit-content(45%)
      "board story" minmax(0, 1fr)
      "controls story" auto / minmax(0, 1fr) 22.5rem;
    height: 100%;
    overflow: hidden;
  }
  .board {
    isolation: isolate;
    grid-area: board;
    overflow: hidden;
    background: var(--plot);
  }
  .ships {
    grid-area: ships;
  }
  .story {
    grid-area: story;
  }
  .controls {
    grid-area: controls;
    padding: 0.5rem 0.7rem;
  }
  input {
    height: 1.7rem;
    margin: 0;
  }
  @media (max-width: 999px) {
    .replay {
      grid-template: "board" minmax(0, 1fr) "story" 26% "controls" auto / minmax(0, 1fr);
    }
    .ships {
      display: none;
    }
  }
</style>
