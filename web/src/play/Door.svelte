<!-- Connects with a link, and shows whatever that leads to: a choice of seats, or the table. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { route } from "../lib/route.svelte";
  import { Seat } from "../lib/seat.svelte";
  import { inBrowser } from "../lib/storage";
  import { ask } from "../lib/table";
  import { handBackup } from "../site/backups";
  import { OTHER_VERSION } from "../site/relay/channel";
  import { RESTORED } from "../start/backup";
  import Message from "../ui/Message.svelte";
  import Lobby from "./Lobby.svelte";
  import Table from "./Table.svelte";

  let { link, encounter = "" }: { link: string; encounter?: string } = $props();

  // A seat's key is kept under its link, which may be revoked, and under its player, for a new link
  // or a new fight. On a site it is kept under its table too, so that no other table is shown it.
  const byLink = $derived(`seat ${route.table}${link}`);
  const byPlayer = (id: string) => `player ${route.table} ${id}`;
  /** A key opens each fight of its party, once it names that one. */
  const rekeyed = (key: string, fight: string) => key.replace(/^[^.]*/, fight);

  let taken = $state(untrack(() => inBrowser.get(byLink)));
  let seat = $state.raw<Seat>();
  /** Why this page no longer has the seat that it had. */
  let unseated = $state("");
  let withdrawn = "";

  $effect(() => {
    const made = (seat = new Seat(taken ?? link, encounter));
    return () => made.connection.close();
  });

  $effect(() => {
    const [farewell, key] = [seat?.farewell, untrack(() => taken)];
    if (key && (farewell?.cause === "key" || farewell?.cause === "seat")) {
      unseated =
        farewell.cause === "seat"
          ? farewell.reason
          : "Your seat was freed, or moved to another phone, while you were away.";
      inBrowser.set(byLink, null);
      [withdrawn, taken] = [key, null];
    }
  });

  // The party has gone on.
  $effect(() => {
    if (seat?.farewell?.cause !== "moved") return;
    const { encounter } = seat.farewell;
    const moved = (key: string) => rekeyed(key, encounter);
    if (taken) inBrowser.set(`seat ${route.table}${moved(link)}`, moved(taken));
    inBrowser.set(byLink, null);
    location.replace(location.hash.replace(link, moved(link)));
  });

  $effect(() => {
    const lobby = seat?.lobby;
    if (!lobby || untrack(() => taken)) return;
    if (lobby.key) return sit(lobby.key);
    for (const { id } of lobby.players) {
      const kept = inBrowser.get(byPlayer(id));
      const key = kept && rekeyed(kept, link.split(".")[0]);
      if (key === withdrawn) inBrowser.set(byPlayer(id), null);
      else if (key) return sit(key);
    }
  });

  const sitting = $derived(seat?.update?.you.role === "player" && !seat.offline);
  $effect(() => {
    const key = taken;
    if (!key || !sitting) return;
    untrack(() => ask({ type: "Seats" })).then(
      ({ you }) => inBrowser.set(byPlayer(you), key),
      () => {}, // It is asked again once the table is back.
    );
  });

  $effect(() => {
    const players = seat?.update?.desk?.players;
    if (players?.length && players.every((one) => one.connected)) inBrowser.set(RESTORED, null);
  });

  const over = $derived(!!encounter && !!seat?.screen?.result);
  $effect(() => {
    if (over) untrack(() => handBackup("result"));
  });

  function sit(key: string) {
    inBrowser.set(byLink, key);
    [taken, unseated] = [key, ""];
    if (seat) seat.lobby = null;
  }
</script>

{#if seat?.farewell?.cause === "moved"}
  <Message title="On to the next fight" />
{:else if seat?.farewell?.cause === "between"}
  <Message title="Between fights">{seat.farewell.reason}</Message>
{:else if seat?.farewell}
  <Message title="The table is closed to this page">
    {unseated}
    {seat.farewell.reason}
    {#if encounter}<a href="#start">Go to the start page</a>{/if}
  </Message>
{:else if seat?.lobby}
  <Lobby {seat} lobby={seat.lobby} {unseated} onseated={sit} />
{:else if seat?.update}
  {#key seat}<Table {seat} />{/key}
{:else}
  <Message title="Joining the table" />
{/if}

{#if seat?.offline && !seat.farewell}
  <p class="offline" role="alert">
    {seat.offline}
    {#if seat.offline === OTHER_VERSION}
      <button class="button small" onclick={() => (location.search = `fresh=${Date.now()}`)}>
        Reload
      </button>
    {/if}
  </p>
{/if}

<style>
  .offline {
    position: fixed;
    inset: 0 0 auto;
    z-index: 20;
    padding: 0.95rem;
    background: var(--bad);
    color: var(--panel);
    font-weight: 600;
    text-align: center;
  }
</style>
