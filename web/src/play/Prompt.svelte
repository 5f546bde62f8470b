<!-- Who must do what now, and the means to do it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { keysTaken } from "../lib/keys";
  import { more } from "../lib/more";
  import { notices } from "../lib/notices.svelte";
  import type { Play } from "../lib/play.svelte";
  import { steady } from "../lib/steady";
  import type { Offer, Prompt, Turn } from "../lib/wire";
  import { listed, textOf } from "../lib/words";
  import { SYSTEMS } from "../systems";
  import Boxes from "../ui/Boxes.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Mark from "../ui/Mark.svelte";
  import Choices from "./Choices.svelte";
  import Crew from "./Crew.svelte";
  import Invokes from "./Invokes.svelte";
  import Naming from "./Naming.svelte";
  import Offers from "./Offers.svelte";
  import Orders from "./Orders.svelte";
  import Post from "./Post.svelte";
  import Roster from "./Roster.svelte";
  import Situation from "./Situation.svelte";
  import Standing from "./Standing.svelte";
  import Throw, { written } from "./Throw.svelte";

  let { play }: { play: Play } = $props();
  const { prompt, desk, screen, update } = $derived({
    prompt: play.prompt,
    desk: play.desk,
    screen: play.screen,
    update: play.update,
  });
  const Controls = $derived(SYSTEMS[play.board.system].Controls);
  const nameOf = (one: Prompt) =>
    screen.cards.find((card) => card.id === one.piece)?.name ?? screen.sides[one.side ?? 0].name;

  /** One tap rolls all of a person's digital dice, so those need no tab each. */
  const oneTap = $derived(
    prompt?.kind === "roll" && !update.you.real_dice && !prompt.turn.real_dice,
  );
  const station = $derived(prompt && play.stationOf(prompt));
  const tracks = $derived(screen.cards.find(({ id }) => id === prompt?.piece)?.hull?.tracks ?? []);
  /** Nor do a crew's orders, which come up by themselves. */
  const tabs = $derived(
    play.answerable.filter(
      (one) =>
        one !== prompt &&
        !(
          one.turn.mine &&
          ((oneTap && one.kind === "roll") || (station && play.stationOf(one) && prompt?.turn.mine))
        ),
    ),
  );

  $effect(() => {
    void screen; // The GM may have moved something.
    const ask = play.outlined;
    if (ask) untrack(() => play.fillIn(ask));
  });

  /** The ship's name will not do for another question to the ship in hand. */
  function first(one: Prompt): string {
    const character = play.stationOf(one)?.name;
    if (!character && one.piece === prompt?.piece) return one.text;
    return `${character ?? nameOf(one)} first`;
  }

  /** The player, unless that would not tell this question from another. */
  function answered(one: Prompt & { turn: Turn }): string {
    const players = listed(one.turn.players);
    const alike = tabs.filter(({ turn }) => listed(turn.players) === players).length > 1;
    const character = play.stationOf(one)?.name;
    return alike || (character && one.turn.players.length > 1)
      ? (character ?? nameOf(one))
      : players;
  }

  /** The question itself, if one person has several, as a gunner has one for each weapon. */
  function instead(one: Prompt & { turn: Turn }): string {
    const who = answered(one);
    const several = tabs.some(
      (other) => other.text !== one.text && !other.turn.mine && answered(other) === who,
    );
    return several ? `Answer “${one.text}”` : `Answer for ${who}`;
  }

  const offers = $derived.by(() => {
    const routine = update.turns.filter((turn) => turn.mine && turn.thrown).map((turn) => turn.id);
    const beside = screen.prompts.filter(
      (one) =>
        one.id === prompt?.id ||
        routine.includes(one.id) ||
        (oneTap && play.mine.some((own) => own.id === one.id)),
    );
    // One character's offer is for their own phone, or for a roller who has only lent points.
    const own = ({ command }: Offer) => play.isOwn({ piece: +command.ship!, crew: command.crew });
    const ticks = update.you.crew === null && prompt?.several;
    const spent = ticks && ticks.points < ticks.costs.length;
    const all = beside
      .flatMap((one) => one.offers)
      .filter((one) => spent || !("crew" in one.command));
    all.push(...play.open.flatMap((one) => one.offers).filter(own));
    // The rest of the GM's are in the menu.
    all.push(...screen.offers.filter(({ command }) => command.ship || command.type === "PlayOn"));
    const same = (a: Offer, b: Offer) => JSON.stringify(a.command) === JSON.stringify(b.command);
    return all.filter((offer, index) => all.findIndex((other) => same(offer, other)) === index);
  });

  const stalled = $derived(
    desk && !screen.result && !play.open.length && (desk.paused || update.stepped_back),
  );
  /** The GM's own first move starts play too, so it needs no button beside it. */
  const toStart = $derived(desk && !update.started && !screen.result && !prompt && !stalled);

  function waiting(): string {
    if (desk?.trouble) return desk.trouble;
    if (stalled) return "The captains are waiting for you.";
    if (update.you.idle) return update.you.idle;
    if (toStart) return "The captains and the dice wait until you start.";
    if (play.open.length === 1 && !screen.stations.length) return play.open[0].text;
    const names = play.open.flatMap(({ turn }) =>
      turn.players.length ? turn.players : ["the GM"],
    );
    if (names.length) return `Waiting for ${listed(names)}…`;
    if (!update.started) return "Waiting for the GM to start…";
    if (desk?.busy.length && play.gm) {
      return `${listed(desk.busy.map((side) => screen.sides[side].name))} to play…`;
    }
    return play.gm || update.turns.length
      ? "The dice are in the air…"
      : "Waiting for the other side…";
  }

  const line = $derived(
    screen.result ||
      (prompt && play.crew.length ? `${nameOf(prompt)}: give the crew’s orders` : prompt?.text) ||
      waiting(),
  );
  const side = $derived(screen.result ? screen.winner : (prompt ?? play.open.at(0))?.side);
  const holders = $derived(
    (prompt ?? (play.open.length === 1 && !screen.stations.length ? play.open[0] : null))?.turn,
  );

  const others = $derived(holders && !holders.mine && (listed(holders.players) || "the GM"));

  async function newDice() {
    if (await play.send({ type: "NewDice" })) notices.show("Rolls from here on get new dice.");
  }

  let section: HTMLElement;
  let byKeyboard = false;
  function onkey(event: KeyboardEvent) {
    byKeyboard = true;
    if (event.key !== "Enter" || event.target !== document.body || keysTaken()) return;
    event.preventDefault();
    section.querySelector<HTMLElement>(".choice.primary")?.click();
  }

  function onkeydown(event: KeyboardEvent) {
    if (keysTaken() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key === "Escape") play.back();
    else if (/^[1-9]$/.test(event.key)) {
      section.querySelectorAll<HTMLElement>(".choices .choice")[+event.key - 1]?.click();
    }
  }

  const level = $derived(`${prompt?.id} ${play.browsing} ${play.path}`);
  /** What a player is choosing. It outlasts the question's id, which an undo or an edit changes. */
  const choosing = $derived.by(() => {
    if (!prompt || desk || play.busy) return ""; // The GM's further buttons must come into view.
    if (play.crew.length) return "crew";
    return `${prompt.topic} ${prompt.piece} ${prompt.crew} ${play.browsing} ${play.path}`;
  });
  // A keyboard player stays on the likely choice as one prompt gives way to the next.
  $effect(() => {
    void level;
    if (!untrack(() => play.crew.length)) section.scrollTop = 0;
    const focus = document.activeElement;
    if (byKeyboard && (focus === document.body || section.contains(focus))) {
      const likely = section.querySelector<HTMLElement>(".choice.primary");
      (likely ?? section.querySelector<HTMLElement>(".choice, .typed"))?.focus({
        preventScroll: true,
      });
    }
  });
</script>

<svelte:window
  {onkeydown}
  onkeydowncapture={onkey}
  onpointerdowncapture={() => (byKeyboard = false)}
/>

<section
  class="scrolls"
  bind:this={section}
  {@attach more}
  {@attach (box) => (choosing ? steady(box) : undefined)}
  aria-label="Prompt"
  data-prompt={prompt?.id}
  data-about={play.crew.length ? "crew" : prompt?.id}
  data-topic={prompt?.topic}
>
  <header>
    <h2 class={{ result: screen.result, idle: !prompt && !screen.result }} aria-live="polite">
      {#if side != null}<Mark {side} />{/if}
      <!-- Made anew, so that the same question asked twice is announced twice. -->
      {#key prompt?.id}<span>{line}</span>{/key}
    </h2>
    {#if others && prompt}<p class="instead fine dim">You are answering for {others}.</p>{/if}
    {#if prompt?.several}
      <span class="points fine dim">Fate points: <b>{prompt.several.points}</b></span>
    {/if}
    <!-- Under a crew's orders, it would push them up as it appeared. -->
    {#if play.crew.length && !desk}
      <IconButton
        class="small"
        icon="undo"
        label="Take it back"
        disabled={!update.can_take_back}
        onclick={() => play.takeBack()}
      />
    {/if}
    {#if play.crew.some(({ prompt }) => prompt?.again)}
      <button class="button small again" onclick={() => play.sameAgain()}>
        <Icon name="redo" /> Same again
      </button>
    {/if}
    {#if prompt?.kind === "decision"}
      <button
        class="button small quiet suggest"
        aria-label="Suggest"
        title="Ask what a good captain would do"
        disabled={play.thinking}
        onclick={() => play.suggest(prompt.id)}
      >
        <Icon name="bulb" /><span>Suggest</span>
      </button>
    {/if}
  </header>

  <!-- A phone has the ship's card on another tab, and an order may spend these. -->
  {#if station && !desk && tracks.length}
    <p class="row fine dim">
      {#each tracks as track (track.name)}<span>{track.name} <Boxes {track} /></span>{/each}
    </p>
  {/if}

  {#if play.words}
    <p class="strip fine">
      <span class="one-line"><span class="dim">With your order:</span> <i>“{play.words}”</i></span>
      <IconButton class="small" icon="close" label="Unsay it" onclick={() => (play.words = "")} />
    </p>
  {/if}

  {#if play.suggestion}<i class="accent" role="status">{play.suggestion.reason}</i>{/if}

  {#if play.path.length || (play.browsing && prompt?.best.length)}
    <div class="row">
      <button class="button small" onclick={() => play.back()}>
        <Icon name="back" /> Back
      </button>
      <b>{play.path.join(" › ")}</b>
      <!-- Not that of a menu that is only pointed at, which would move the buttons. -->
      {#if play.path.length}<span class="dim">{play.menu?.detail}</span>{/if}
      {#if station && !play.path.length}<Post {play} {station} />{/if}
    </div>
  {/if}

  {#if others && !prompt}<p class="dim">Waiting for {others}.</p>{/if}

  {#if prompt?.turn.reading}
    {#key prompt.id}<Throw {play} {prompt} reading={prompt.turn.reading} />{/key}
  {:else if play.crew.length}
    <Crew {play} />
  {:else if prompt?.best.length && !play.browsing}
    <Orders {play} {prompt} />
  {:else if prompt?.several}
    {#key prompt.id}<Invokes {play} {prompt} ticks={prompt.several} />{/key}
  {:else if prompt?.namings.length}
    {#key prompt.id}<Naming {play} {prompt} />{/key}
  {:else if prompt}
    {#if Controls && prompt.bounds.length}
      {#key prompt.id}<Controls table={play} />{/key}
    {/if}
    <Choices {play} {prompt} />
  {:else if screen.stations.length && play.open.length}
    <Roster {play} />
  {:else if toStart}
    <div class="row">
      <button class="button primary choice" onclick={() => play.send({ type: "GoOn" })}>
        <Icon name="play" /> Start play
      </button>
    </div>
  {/if}

  {#if !prompt?.bounds.length && !prompt?.turn.reading}<Standing {play} />{/if}

  <div class="row snug extras">
    {#if stalled || desk?.trouble}
      <button class="button primary" onclick={() => play.send({ type: "GoOn" })}>
        <Icon name="play" /> Let them play
      </button>
    {/if}
    {#each play.entered.filter((one) => one !== prompt) as one (one.id)}
      <button class="button small" onclick={() => (play.correcting = one.id)}>
        <Mark side={one.side ?? 0} />
        {nameOf(one)} rolled {written(one.turn.reading!, one.turn.entered!)}: change
      </button>
    {/each}
    {#each tabs.slice(0, 8) as one (one.id)}
      <button class="button small other" title={one.text} onclick={() => play.pick(one.id)}>
        <Mark side={one.side ?? 0} />
        {one.turn.mine ? first(one) : instead(one)}
      </button>
    {/each}
    <Offers {play} {offers} hinted />
    {#if update.can_take_back && !play.crew.length}
      <button class="button small" onclick={() => play.takeBack()}>
        <Icon name="undo" /> Take it back
      </button>
    {/if}
    {#if desk?.your_move && !play.gm && !play.mine.length}
      <button class="button primary" onclick={() => play.send({ type: "SetEyes", side: null })}>
        <Icon name="eye" /> Your move: see everything
      </button>
    {/if}
    {#if update.stepped_back && desk}
      <button class="button small" data-repeats onclick={() => play.link.ask({ type: "Redo" })}>
        <Icon name="redo" /> Redo
      </button>
      <button
        class="button small"
        title="A roll that is undone and made again gives the same dice, unless you ask for new ones"
        onclick={newDice}
      >
        <Icon name="dice" /> New dice
      </button>
    {:else if update.stepped_back}
      <span class="dim">The GM has gone back a step.</span>
    {/if}
    {#if screen.result && desk}
      {const after = $derived(`#tool=after&of=${encodeURIComponent(desk.encounter)}`)}
      <a class="button small primary" href="{after}&keep">Keep the party</a>
      <a class="button small" href={after}>Replay, report, next encounter</a>
      <a class="button small" href="#start">Start page</a>
    {/if}
  </div>

  {#if !update.started && !prompt && !desk}
    <!-- A player who keeps their seat from the last fight has passed no lobby. -->
    <div class="latest" aria-hidden="true">
      <Situation intro={screen.intro} sides={screen.sides} />
    </div>
  {:else if !prompt && !screen.result && !screen.stations.length}
    <div class="latest dim" aria-hidden="true">
      {#each play.link.log.told
        .filter(({ kind }) => kind !== "heading")
        .slice(-3) as passage (passage)}<p>{textOf(passage)}</p>{/each}
    </div>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
    min-height: 0;
    padding: 0.75rem 1rem;
  }
  section > :global(*) {
    flex: none;
  }
  h2 {
    display: flex;
    flex: 1;
    align-items: baseline;
    gap: 0.55rem;
    font-size: 1.6rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
  }
  /* Beside the heading, as the dock has no height to spare. */
  .instead {
    max-width: 40%;
    margin: 0.2rem 0.3rem 0 0.5rem;
  }
  .again {
    border-color: var(--accent);
  }
  .suggest {
    flex: none;
    margin: -0.1rem -0.5rem -0.2rem 0;
    color: var(--dim);
  }
  .points {
    flex: none;
    margin: 0.2rem 0.3rem 0 auto;
    padding-left: 0.5rem;
  }
  .idle {
    color: var(--dim);
    font-weight: 500;
  }
  .result {
    color: var(--accent);
    font-size: 2.3rem;
  }
  @supports selector(:has(*)) {
    .extras:not(:has(*)) {
      display: none;
    }
  }
  @media (min-width: 1000px) {
    section {
      flex-basis: 0;
    }
    /* Only a phone has the log out of sight. */
    .latest {
      display: none;
    }
  }
  @media (max-width: 999px), (max-height: 799px) {
    section {
      padding: 0.6rem 0.7rem;
    }
    h2 {
      font-size: 1.25rem;
    }
    .result {
      font-size: 1.7rem;
    }
  }
  @media (max-width: 999px) {
    .suggest {
      margin-block: -0.5rem;
    }
    .instead {
      order: 1;
      width: 100%;
      max-width: none;
      margin-left: 0;
    }
    .suggest span {
      display: none;
    }
  }
</style>
