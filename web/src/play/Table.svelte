<!-- The table's layout: everything at once on a wide screen, in tabs on a phone. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import Guide from "../guide/Guide.svelte";
  import { TITLE } from "../guide/lessons";
  import { nudge } from "../lib/nudge";
  import { Play } from "../lib/play.svelte";
  import type { Seat } from "../lib/seat.svelte";
  import { guiding } from "../lib/settings.svelte";
  import { textOf } from "../lib/words";
  import { SYSTEMS } from "../systems";
  import Icon from "../ui/Icon.svelte";
  import Bar from "./Bar.svelte";
  import Claims from "./Claims.svelte";
  import Fleet from "./Fleet.svelte";
  import Placing from "./hand/Placing.svelte";
  import Log from "./Log.svelte";
  import Moments from "./Moments.svelte";
  import Motions from "./Motions.svelte";
  import Drop from "./pictures/Drop.svelte";
  import Prompt from "./Prompt.svelte";
  import Recap from "./Recap.svelte";
  import Roll from "./Roll.svelte";
  import Sheets from "./Sheets.svelte";
  import Voices from "./Voices.svelte";

  let { seat }: { seat: Seat } = $props();
  const play = new Play(untrack(() => seat));
  const Board = $derived(SYSTEMS[play.board.system].Board);
  const eyes = $derived(play.seat);
  const myMove = $derived(play.update.you.role === "player" && play.mine.length > 0);

  const narrow = new MediaQuery("max-width: 999px");
  const low = new MediaQuery("max-height: 520px");
  const recapping = $derived(
    narrow.current &&
      play.missed.length > 0 &&
      (play.prompt || play.screen.result) &&
      !play.browsing &&
      !play.crew.length &&
      !play.screen.roll &&
      !play.update.can_reopen,
  );

  const TABS = { board: "Board", ships: "Ships", log: "Log" } as const;
  let tab = $state<keyof typeof TABS>("board");

  let board = $state<HTMLElement>();
  const placing = $derived(!!play.hand.held || play.hand.arranging);
  /** The board is to be touched, so on a phone it gets at least half the screen. */
  const inUse = $derived(
    tab === "board" && (placing || !!play.prompt?.options.some((option) => option.spot.length)),
  );

  let lastTouch = 0;
  $effect(() => {
    if (myMove && Date.now() - lastTouch > 2500) untrack(nudge);
  });
  $effect(() => {
    if (play.path.length || placing) tab = "board";
  });
  $effect(() => {
    void eyes; // Each side numbers ships in its own way.
    play.selected = null;
    play.hand.drop();
  });
</script>

<svelte:head><title>{myMove ? "Your move! " : ""}{play.screen.title} · Farway</title></svelte:head>
<svelte:window onpointerdown={() => (lastTouch = Date.now())} />

<div
  class="table ruled"
  data-system={play.board.system}
  data-tab={tab}
  data-in-use={inUse}
  data-brief={inUse || low.current}
  data-crew={play.crew.length > 0}
  data-busy={play.busy}
  data-step={play.desk?.step}
  data-seat={play.seat}
>
  <Bar {play} {myMove} />
  <main class={["board", { aiming: play.hand.held }]} aria-label="Board" bind:this={board}>
    {#key eyes}<Board table={play} />{/key}
  </main>
  <Voices words={seat.justSaid} />
  <Moments news={seat.news} />
  <div class="dock">
    {#if placing && board}<Placing {play} {board} />{:else}<Prompt {play} />{/if}
    {#if recapping && !placing}
      <Recap lines={play.missed} />
    {:else if !placing && !play.crew.length && !(narrow.current && play.browsing && !play.screen.roll)}
      <!-- A crew's panel, and a phone's open menu, need the room more than the last roll. -->
      <Roll {play} narrow={narrow.current} brief={narrow.current && inUse} />
    {/if}
  </div>
  <div class="side ruled">
    <aside class="ships ruled" aria-label="Ships"><Fleet {play} /></aside>
    {#if guiding.on && play.desk && play.screen.title === TITLE}<Guide {play} />{/if}
    <aside class="log ruled" aria-label="Log"><Log {play} /></aside>
  </div>
  <nav class="panel-tabs" aria-label="Panels">
    {#each ["board", "ships", "log"] as const as name (name)}
      <button aria-pressed={tab === name} onclick={() => (tab = name)}>
        <Icon {name} />{TABS[name]}
      </button>
    {/each}
  </nav>
</div>
<!-- Outside the log's panel, which a phone hides from screen readers too. -->
<div class="unseen" role="log" aria-label="New in the log">
  {#each seat.news as entry (entry)}<p>{textOf(entry.line)}</p>{/each}
</div>
<div class="claims stack">
  {#if play.desk && play.sheet?.kind !== "invite"}<Claims link={seat} desk={play.desk} />{/if}
  <Motions {play} />
</div>
<!-- A phone that is on silent neither chimes nor shakes. -->
{#if myMove}<div class="beacon layer"></div>{/if}
<Sheets {play} />
<Drop {play} />

<style>
  .table {
    grid-template:
      "bar bar" auto
      "board side" minmax(0, 1fr)
      "dock side" auto / minmax(0, 1fr) 22.5rem;
    height: 100dvh;
    overflow: hidden;
  }
  .board {
    isolation: isolate;
    grid-area: board;
    overflow: hidden;
    background: var(--plot);
  }
  .aiming,
  .aiming :global(*) {
    cursor: crosshair !important;
  }
  .dock {
    display: flex;
    grid-area: dock;
    min-height: min(15.5rem, 34dvh);
    max-height: 55dvh;
  }
  .claims {
    position: fixed;
    top: 3.9rem;
    left: 0.6rem;
    z-index: 10;
    width: min(34rem, 100vw - 1.2rem);
  }
  .beacon {
    position: fixed;
    box-shadow: inset 0 0 0 4px var(--accent-fill);
    animation: beckon 600ms 6 alternate;
    pointer-events: none;
  }
  @keyframes beckon {
    to {
      box-shadow: inset 0 0 4rem 1rem var(--accent-fill);
    }
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
  }
  .log {
    flex: 1 0 max(9rem, 100dvh / 3.4);
  }
  @media (max-width: 999px) {
    .table {
      grid-template:
        "bar" auto "guide" auto "board" minmax(0, 1fr)
        "dock" auto "tabs" auto / minmax(0, 1fr);
    }
    .side {
      display: contents;
    }
    aside {
      grid-area: board;
    }
    .table:not([data-tab="board"]) .board,
    .table:not([data-tab="ships"]) .ships,
    .table:not([data-tab="log"]) .log {
      visibility: hidden;
    }
    .dock {
      flex-direction: column-reverse;
      min-height: 0;
      max-height: 56dvh;
    }
    .dock > :global([data-held] ~ section:not(.brief)) {
      flex-shrink: 1;
    }
    [data-crew="true"] .dock {
      max-height: 76dvh;
    }
    /* So that the board seldom changes size. */
    [data-tab="board"] .dock {
      min-height: 36dvh;
    }
    [data-in-use="true"] .dock {
      /* The bar, the tabs and the strip at the head of a board come out of the other half. */
      --most: calc(50dvh - 10.5rem - env(safe-area-inset-bottom));
      min-height: min(36dvh, var(--most));
      max-height: var(--most);
    }
    [data-in-use="true"] .dock > :global([aria-label="Prompt"]) {
      gap: 0.4rem;
      padding: 0.45rem 0.5rem 0.3rem;
    }
    [data-in-use="true"] .dock :global(.choice small) {
      font: 500 0.9rem/1.05 var(--display);
    }
    [data-in-use="true"] .dock > :global(:not([aria-label="Prompt"], .stack, .brief)) {
      flex-shrink: 1000;
      max-height: 2.7rem;
    }
    .table:not([data-tab="board"]) .dock > :global(.past),
    .table:not([data-tab="board"]) .dock :global(.latest) {
      display: none;
    }
    nav {
      display: flex;
    }
  }

  @media (max-width: 999px) and (max-height: 520px) and (orientation: landscape) {
    .table {
      grid-template:
        "bar bar" auto "guide dock" auto "board dock" minmax(0, 1fr)
        "tabs dock" auto / 1fr 21rem;
    }
    .table[data-in-use="true"] {
      --choice-text: 1rem;
      grid-template:
        "board bar" auto "board guide" auto "board dock" minmax(0, 1fr)
        "board tabs" auto / 1fr 18rem;
    }
    .table[data-crew="true"] {
      grid-template:
        "bar dock" auto "guide dock" auto "board dock" minmax(0, 1fr)
        "tabs dock" auto / minmax(0, 1fr) 28rem;
    }
    .table .dock {
      max-height: none;
    }
  }
</style>
