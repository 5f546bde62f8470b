<script lang="ts">
  import { untrack } from "svelte";
  import { notices } from "../lib/notices.svelte";
  import type { Seat } from "../lib/seat.svelte";
  import { inBrowser } from "../lib/storage";
  import { ask } from "../lib/table";
  import type { Lobby, Place } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";
  import Situation from "./Situation.svelte";

  type Props = { seat: Seat; lobby: Lobby; unseated: string; onseated: (key: string) => void };
  let { seat, lobby, unseated, onseated }: Props = $props();
  let asking = false;
  /** Set for a player who is changing seats. */
  const you = $derived(seat.update?.you);
  let name = $state(
    untrack(() =>
      you && !lobby.places.some((place) => place.label === you.name)
        ? you.name
        : (inBrowser.get("name") ?? ""),
    ),
  );
  const claim = (player: string) => seat.ask({ type: "Claim", player });

  /** A player who gave no name goes by the seat's. */
  function about({ taken_by, label, detail, crew, out }: Place) {
    if (out) return "Out of the fight";
    if (!taken_by) return detail;
    if (taken_by === you?.name) return "Your seat";
    if (crew === null) return `Share it with ${taken_by === label ? "another player" : taken_by}`;
    return `${taken_by === label ? "Taken" : `Taken by ${taken_by}`}${you ? "" : ". Is that you?"}`;
  }

  async function sit({ ship, crew }: Place) {
    if (asking) return;
    const holder = lobby.players.find((one) => one.ship === ship && one.crew === crew);
    if (holder && crew !== null) return void claim(holder.id);
    asking = true;
    inBrowser.set("name", name);
    const key = await ask({ type: "Sit", name, ship, crew }).catch(notices.fail);
    asking = false;
    if (key) onseated(key);
  }
</script>

<main class="stack">
  <h1>{lobby.title}</h1>
  {#if unseated}<p class="accent" role="alert">{unseated}</p>{/if}
  <Situation intro={lobby.intro} sides={[{ name: lobby.side_name, briefing: lobby.briefing }]} />
  <p class="lead"><Mark side={lobby.side} /> <b>{lobby.side_name}</b> · {lobby.goal}</p>
  {#if lobby.idle}<p class="accent">{lobby.idle}</p>{/if}
  {#if lobby.players.length && !you}
    <div class="row" role="group" aria-label="Coming back?">
      <span class="dim">Coming back?</span>
      {#each lobby.players as { id, name } (id)}
        <button class="button small" onclick={() => claim(id)}>I am {name}</button>
      {/each}
    </div>
  {/if}
  {#if lobby.claim}
    <p class="accent" role="status" {@attach (line) => line.scrollIntoView({ block: "nearest" })}>
      {lobby.claim === "waiting"
        ? "Waiting for the GM to give you the seat back. If it was never yours, take another."
        : "The GM has not given you that seat."}
    </p>
  {/if}
  <label class="stack snug">
    <span class="caption">Your name, if you like</span>
    <input bind:value={name} maxlength="40" autocomplete="given-name" />
  </label>
  <h2 class="caption">Take a seat</h2>
  {#if lobby.places.some((place) => place.crew !== null)}
    <p class="dim">Play a whole ship, or one of its crew.</p>
  {/if}
  {#each lobby.places as place (`${place.ship} ${place.crew}`)}
    <button
      class={["button place apart", { crew: place.crew !== null }]}
      disabled={you && place.taken_by !== "" && place.crew !== null}
      onclick={() => sit(place)}
    >
      <strong class="headline">{place.label}</strong>
      <span class="dim">{about(place)}</span>
    </button>
  {/each}
  {#if you}
    <div class="row">
      <button class="button primary" onclick={() => (seat.lobby = null)}>Stay where I am</button>
      <button class="button" onclick={() => seat.ask({ type: "Leave" })}> Give up my seat </button>
    </div>
  {/if}
</main>

<style>
  main {
    align-content: center;
    max-width: 28rem;
    min-height: 100dvh;
    margin: auto;
    padding: 1.5rem 1rem;
  }
  h1 {
    font-size: 2.2rem;
  }
  .place {
    gap: 1rem;
    min-height: 3.6rem;
    font-weight: 400;
  }
  .crew {
    margin-left: 1.5rem;
  }
  .place span {
    text-align: right;
  }
</style>
