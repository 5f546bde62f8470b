<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { sideName } from "../lib/sides";
  import History from "../ui/History.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Logo from "../ui/Logo.svelte";
  import Mark from "../ui/Mark.svelte";

  let { play, myMove }: { play: Play; myMove: boolean } = $props();
  const { desk, screen, link } = $derived({
    desk: play.desk,
    screen: play.screen,
    link: play.link,
  });
  const you = $derived(play.update.you);
  /** On a narrow screen, the badge takes the title's place. */
  const urged = $derived(myMove && !desk && you.side !== null);
  /** The nearest to full. A phone has the rest a tab away. */
  const clock = $derived(
    screen.clocks
      .filter(({ filled, boxes }) => filled < boxes)
      .sort((a, b) => a.boxes - a.filled - (b.boxes - b.filled))
      .at(0),
  );
</script>

<header class="topbar">
  {#if desk}
    <a class="button quiet square" href="#start" aria-label="Start page" title="Start page">
      <Logo />
    </a>
  {/if}
  <div class="title">
    <h1 class={["one-line", { spare: urged }]}>{screen.title}</h1>
    {#if urged}<b class="badge lead">Your move</b>{/if}
    <p class="caption accent one-line">{screen.moment}</p>
  </div>

  {#if desk}
    <ul class={["players fine wide", { many: desk.players.length > 2 }]} aria-label="Players">
      {#each desk.players as player (player.id)}
        <li
          class={["chip one-line", { awaited: player.awaited, away: !player.connected }]}
          title="{player.name}: {player.place}"
        >
          <Mark side={player.side} />
          {player.name}
          {#if !player.connected}<span class="spare">(away)</span>{/if}
          {#if player.awaited}<span class="unseen">is being waited for</span>{/if}
        </li>
      {/each}
    </ul>
    <div
      class={["eyes strip", { wide: play.gm }]}
      role="group"
      aria-label="Look through the eyes of"
    >
      <span class="strip dim spare"><Icon name="eye" /></span>
      <button
        class="button small quiet"
        title="See everything"
        aria-pressed={play.gm}
        onclick={() => link.ask({ type: "SetEyes", side: null })}
      >
        GM
      </button>
      {#each screen.sides.keys() as side (side)}
        {const name = $derived(sideName(screen.sides, side))}
        <button
          class={["button small quiet", { wide: play.seat !== side }]}
          aria-label="The view of {name}"
          title="See only what {name} can"
          aria-pressed={play.seat === side}
          onclick={() => link.ask({ type: "SetEyes", side })}
        >
          <Mark {side} />
        </button>
      {/each}
    </div>
    <History
      past={desk.can_undo}
      future={desk.can_redo}
      undo={() => link.ask({ type: "Undo" })}
      redo={() => link.ask({ type: "Redo" })}
    />
    <IconButton
      icon={desk.paused ? "play" : "pause"}
      label="Pause the captains"
      aria-pressed={desk.paused}
      onclick={() => link.ask({ type: desk.paused ? "GoOn" : "Pause" })}
    />
    <button
      class="button small wide"
      title="Forecast"
      onclick={() => (play.sheet = { kind: "forecast" })}
    >
      <Icon name="chart" /> <span class="spare">Forecast</span>
    </button>
    <button class="button small wide" onclick={() => (play.sheet = { kind: "invite" })}>
      <Icon name="people" /> Invite
    </button>
  {:else if you.side !== null}
    <p class="you one-line">
      <Mark side={you.side} />
      <b>{you.name || screen.sides[you.side].name}</b>
      {#if clock}<small class="strip snug dim">
          <span class="one-line">{clock.name}</span>
          {clock.filled}/{clock.boxes}
        </small>{/if}
    </p>
  {/if}
  {#if you.role !== "watcher"}
    <IconButton icon="say" label="Say something" onclick={() => (play.sheet = { kind: "say" })} />
  {/if}
  <IconButton icon="menu" label="Menu" onclick={() => (play.sheet = { kind: "menu" })} />
</header>

<style>
  header {
    grid-area: bar;
    gap: 0.25rem;
    min-width: 0;
    height: 3.25rem;
    padding: 0 0.4rem;
    white-space: nowrap;
    border: 0;
  }
  header > :global(.button),
  .eyes {
    flex: none;
  }
  .title {
    display: flex;
    flex: 1 1000 auto;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 1rem;
    min-width: 8rem;
    padding-left: 0.4rem;
  }
  h1 {
    font-size: 1.5rem;
    max-width: 100%;
  }
  .caption {
    flex: none;
    font-size: 1.05rem;
    max-width: 100%;
  }
  .you {
    max-width: 38%;
    text-align: right;
  }
  .players {
    display: grid;
    grid-auto-columns: minmax(0, max-content);
    grid-auto-flow: column;
    gap: 0.15rem 0.3rem;
    margin-left: 0.5rem;
    min-width: 0;
    list-style: none;
  }
  .players li {
    position: relative;
    max-width: 11rem;
  }
  .many {
    grid-template-rows: auto auto;
    font-size: 0.8rem;
  }
  .many li {
    padding: 0 0.45rem;
  }
  .players .awaited {
    border-color: var(--accent);
    color: var(--accent);
  }
  .players .away {
    border-style: dashed;
    font-style: italic;
  }
  .eyes {
    gap: 0.15rem;
    margin: 0 0.6rem;
  }
  /* The players' names need the room. */
  @media (max-width: 1299px) {
    .spare {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .title {
      flex-flow: column;
    }
    h1 {
      font-size: 1.2rem;
    }
    .caption {
      font-size: 0.8rem;
    }
    .eyes {
      margin: 0;
    }
  }
  @media (min-width: 1000px) and (max-width: 1299px) {
    header :global(.button) {
      min-width: 2.25rem;
      padding-inline: 0.35rem;
    }
  }
  @media (max-width: 999px) {
    header .wide,
    .eyes .wide {
      display: none;
    }
    .title {
      min-width: 0;
    }
  }
</style>
