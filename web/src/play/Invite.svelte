<!-- Links and QR codes for players and for a TV, and who has come by them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../lib/table";
  import { notices } from "../lib/notices.svelte";
  import type { Play } from "../lib/play.svelte";
  import { route } from "../lib/route.svelte";
  import { inBrowser } from "../lib/storage";
  import type { Desk, Shared, Sharing } from "../lib/wire";
  import { site } from "../site/site";
  import { OLD_LINKS, RESTORED } from "../start/backup";
  import Mark from "../ui/Mark.svelte";
  import Pick from "../ui/Pick.svelte";
  import Claims from "./Claims.svelte";
  import Reach from "./Reach.svelte";

  let { play, desk }: { play: Play; desk: Desk } = $props();
  let sharing = $state.raw<Sharing | null>(null);
  const theirs = untrack(() => desk.sides.findIndex((one) => one.control === "players"));
  let side = $state(Math.max(0, theirs));
  let purpose = $state(0);
  const kind = $derived(purpose ? "watch" : "join");
  let picked = $state("");
  let busy = $state(false);
  let field = $state<HTMLInputElement>();

  const addresses = $derived(sharing?.addresses ?? []);
  const address = $derived(addresses.includes(picked) ? picked : addresses.at(0));
  const reachable = $derived(!!(address || sharing?.via));
  const link = $derived(
    `${address ?? location.origin + location.pathname}#key=${desk.sides[side].links[kind]}${sharing?.via ?? ""}`,
  );
  const code = $derived(reachable ? ask({ type: "DrawCode", link }).catch(notices.fail) : null);

  const away = $derived(desk.players.some((player) => !player.connected));

  const look = () => ask({ type: "Share" }).then((now) => (sharing = now));
  look().catch(notices.fail);
  $effect(() => {
    const timer = setInterval(() => busy || look().catch(() => {}), 3000);
    return () => clearInterval(timer);
  });

  async function share(change: Partial<Shared>) {
    if (busy) return;
    busy = true;
    notices.withdraw();
    sharing = (await ask({ type: "Share", ...change }).catch(notices.fail)) ?? sharing;
    [busy, picked] = [false, ""];
  }

  async function copy() {
    field?.select();
    await navigator.clipboard.writeText(link);
    notices.show("The link is copied.");
  }

  async function revoke() {
    if (await play.link.ask({ type: "Revoke", side, link: kind })) {
      notices.show(
        `The old link no longer works.${kind === "join" ? " Players keep their seats." : ""}`,
      );
    }
  }

  async function renewGmLink() {
    route.useGmKey(await ask({ type: "RenewKey" }));
    notices.show("This browser has the new GM's link. The old one no longer works.");
  }
</script>

<Claims link={play.link} {desk} />
{#if away && inBrowser.read(RESTORED)}
  <p class="accent">
    You have restored a backup. {OLD_LINKS} Send this one, and each player can ask for their seat back.
  </p>
{/if}
<div class="invite row">
  <div class="code panel">
    {#if code}
      {#await code then src}<img src={src ?? undefined} alt="QR code of the link" />{/await}
    {:else if sharing && site}
      {const relay = site.relay}
      <p>
        This is a table for one screen{relay ? ", until you share it" : ", as it has no relay"}.
      </p>
      {#if relay}
        <button class="button primary" disabled={busy} onclick={() => share({ public: relay })}>
          Share through the relay
        </button>
      {/if}
    {:else if sharing}
      <p>Only this computer can reach the table.</p>
      <button class="button primary" onclick={() => share({ lan: true })}>
        Share on this network
      </button>
    {/if}
  </div>

  <div class="stack">
    <div class="row" role="group" aria-label="Side">
      <Pick sides names={play.screen.sides.map((one) => one.name)} bind:at={side} />
    </div>
    <div class="row" role="group" aria-label="Kind of link">
      <Pick names={["To play", "To watch, on a TV"]} bind:at={purpose} />
    </div>
    <p class="dim">
      {site && !reachable
        ? "In another window of this browser, this link shows"
        : "Anyone with this link sees"}
      what {play.screen.sides[side].name} can see.
    </p>
    {#if kind === "join" && desk.sides[side].control !== "players"}
      <div class="row">
        <span>{desk.sides[side].control === "gm" ? "You play" : "A captain plays"} this side.</span>
        <button
          class="button small primary"
          onclick={() => play.link.ask({ type: "SetControl", side, control: "players" })}
        >
          Hand it to the players
        </button>
      </div>
    {/if}
    <input
      readonly
      value={link}
      aria-label="Link"
      bind:this={field}
      onfocus={() => field?.select()}
    />
    {#if addresses.length > 1}
      <select
        aria-label="Address"
        value={address}
        onchange={(event) => (picked = event.currentTarget.value)}
      >
        {#each addresses as one (one)}<option>{one}</option>{/each}
      </select>
    {/if}
    <div class="row">
      {#if isSecureContext}
        <button class="button small" onclick={() => copy().catch(notices.fail)}>Copy</button>
      {/if}
      <button class="button small" onclick={revoke}>Revoke this link</button>
      {#if sharing?.lan}
        <button class="button small" onclick={() => share({ lan: false })}>Stop sharing</button>
      {:else if address}
        <button class="button small" onclick={() => share({ lan: true })}>
          Share on this network
        </button>
      {/if}
    </div>
  </div>
</div>

{#if sharing}<Reach {sharing} {busy} {share} />{/if}

<h3 class="caption">At the table</h3>
{#each desk.players as player (player.id)}
  <div class="row">
    <b><Mark side={player.side} /> {player.name}</b>
    <span class="dim grow">
      {player.place}{desk.sides[player.side].control === "players"
        ? ""
        : " (not handed to the players)"}
    </span>
    <span class={player.connected ? "good" : "bad"}>
      {player.connected ? "connected" : "away"}{player.awaited ? ", to play" : ""}
    </span>
    <button
      class="button small"
      aria-label="Free the seat of {player.name}"
      onclick={() => play.link.ask({ type: "Unseat", player: player.id })}
    >
      Free the seat
    </button>
  </div>
{:else}
  <p class="dim">Nobody yet. Until someone takes a seat, you answer for it.</p>
{/each}
{#each desk.sides as { watchers }, index (index)}
  {#if watchers}<p class="dim"><Mark side={index} /> {watchers} watching</p>{/if}
{/each}
<p class="dim fine" hidden={!!site}>
  Has someone seen your own link?
  <button class="link" onclick={() => renewGmLink().catch(notices.fail)}>
    Replace the GM's link
  </button>
</p>

<style>
  .invite {
    justify-content: center;
    gap: 1.2rem;
    margin-bottom: 0.5rem;
    align-items: start;
  }
  .invite > .stack {
    flex: 1 1 18rem;
  }
  .code {
    display: grid;
    place-content: center;
    gap: 1rem;
    width: 18rem;
    height: 18rem;
    overflow: hidden;
    background: var(--plot);
    text-align: center;
    padding: 0;
  }
  .code p {
    padding: 0 1rem;
  }
  img {
    width: 18rem;
    image-rendering: pixelated;
  }
</style>
