<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { chime, everyRoll, light } from "../lib/settings.svelte";
  import { sideName } from "../lib/sides";
  import { inBrowser } from "../lib/storage";
  import { ask } from "../lib/table";
  import type { OwnGame } from "../lib/wire";
  import { capital } from "../lib/words";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Mark from "../ui/Mark.svelte";
  import Offers from "./Offers.svelte";

  let { play }: { play: Play } = $props();
  const { desk, link, you } = $derived({ desk: play.desk, link: play.link, you: play.update.you });
  const PACES = { Slow: 0.5, Steady: 1, Brisk: 2.5, Instant: 1000 };

  let own = $state.raw<OwnGame | null>(null);
  ask({ type: "ShowOwnGame" }).then(
    (found) => (own = found) && inBrowser.write("own game", found),
    () => {}, // With no connection, the plain sheet is still there.
  );

  async function bringBack(aside: number, epoch: number) {
    if (await play.send({ type: "BringBack", aside, epoch })) play.sheet = null;
  }
</script>

{#if desk}
  <h3 class="caption">Who plays each side</h3>
  {#each desk.sides as helm, side (side)}
    {const name = $derived(sideName(play.screen.sides, side))}
    <div class="strip">
      <b class="grow"><Mark {side} /> {name}</b>
      <select
        aria-label="Who plays {name}"
        value={["players", "gm"].includes(helm.control) ? helm.control : helm.captain}
        onchange={(event) =>
          link.ask({ type: "SetControl", side, control: event.currentTarget.value })}
      >
        <option value="players">The players</option>
        <option value="gm">The GM</option>
        {#each desk.levels as level (level)}<option value={level}>
            {capital(level)} captain
          </option>{/each}
      </select>
      <IconButton
        icon="eye"
        label="Look through the eyes of {name}"
        aria-pressed={play.seat === side}
        onclick={() => link.ask({ type: "SetEyes", side: play.seat === side ? null : side })}
      />
    </div>
  {/each}
  <h3 class="caption">The captains' pace</h3>
  <div class="row">
    {#each Object.entries(PACES) as [label, pace] (label)}
      <button
        class="button small"
        aria-pressed={desk.pace === pace}
        onclick={() => link.ask({ type: "SetPace", pace })}
      >
        {label}
      </button>
    {/each}
  </div>
  {#if play.screen.offers.length}
    <h3 class="caption">The GM's hand</h3>
    <div class="row">
      {#if play.gm}
        <button
          class="button small"
          onclick={() => (play.sheet = { kind: "library", side: desk.sides.length - 1 })}
        >
          Add a ship…
        </button>
        {#if play.places}
          <button
            class="button small"
            onclick={() => ((play.hand.arranging = true), (play.sheet = null))}
          >
            Arrange places…
          </button>
        {/if}
      {/if}
      <Offers {play} offers={play.screen.offers} />
    </div>
  {/if}
  <!-- It quotes the GM's log. -->
  {#if play.gm && desk.asides.length}
    <details>
      <summary>Play that was set aside</summary>
      {#each desk.asides as { number, label, last_line } (number)}
        <div class="strip">
          <p class="grow"><b>{label}.</b> <span class="dim">It ends: {last_line}</span></p>
          <button class="button small" onclick={() => bringBack(number, desk.epoch)}>
            Bring it back
          </button>
        </div>
      {/each}
    </details>
  {/if}
{/if}

<h3 class="caption">At this seat</h3>
{#if you.role !== "watcher"}
  <label class="strip">
    <input
      type="checkbox"
      checked={you.real_dice}
      onchange={(event) => link.ask({ type: "SetDice", real: event.currentTarget.checked })}
    /> I roll real dice
  </label>
{/if}
{#if you.role === "player"}
  <label class="strip">
    <input type="checkbox" bind:checked={chime.on} /> Chime when it is my move
  </label>
{/if}
<label class="strip">
  <input type="checkbox" bind:checked={everyRoll.on} /> Dice and rules in the log
</label>
<label class="strip"><input type="checkbox" bind:checked={light.on} /> Light theme</label>

<div class="row">
  {#if desk}
    <button class="button" onclick={() => (play.sheet = { kind: "forecast" })}>
      <Icon name="chart" /> Forecast from here
    </button>
    <a class="button" href="#tool=after&of={encodeURIComponent(desk.encounter)}">
      <Icon name="log" /> Replay and export
    </a>
    <button class="button" onclick={() => (play.sheet = { kind: "invite" })}>
      <Icon name="people" /> Invite the players
    </button>
  {:else if you.role === "player"}
    <button class="button" onclick={() => link.changeSeats()}>Change seats</button>
  {/if}
  {#if own}
    <button class="button quiet" onclick={() => own && (play.sheet = { kind: "orders", own })}>
      Orders and tracks
    </button>
  {/if}
  <a class="button quiet" href={own ? "#sheet=own" : "#sheet"} target="_blank">Player's sheet</a>
  <button class="button quiet" onclick={() => (play.sheet = { kind: "glossary" })}>Glossary</button>
  <button class="button quiet" onclick={() => (play.sheet = { kind: "about" })}>About</button>
</div>

<style>
  label,
  details .strip {
    min-height: 2.2rem;
  }
</style>
