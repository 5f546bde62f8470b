<!-- The ways by which others can reach the table: this network, a tunnel, a proxy or a relay. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Shared, Sharing } from "../lib/wire";
  import { site } from "../site/site";

  type Props = { sharing: Sharing; busy: boolean; share(change: Partial<Shared>): void };
  let { sharing, busy, share }: Props = $props();
  let typed = $state(untrack(() => sharing.public || site?.relay || ""));
</script>

{#snippet address(label: string, example: string, use: string, stop: string)}
  <!-- What is typed here is no loss, so the dialog need not warn of it. -->
  <div class="row" oninput={(event) => event.stopPropagation()}>
    <input
      class="grow"
      type="url"
      aria-label={label}
      placeholder={example}
      maxlength="200"
      bind:value={typed}
      onkeydown={({ key }) => key === "Enter" && share({ public: typed })}
    />
    {#if typed.trim() !== sharing.public}
      <button
        class="button small"
        disabled={busy || !typed.trim()}
        onclick={() => share({ public: typed })}
      >
        {use}
      </button>
    {/if}
    {#if sharing.public}
      <button class="button small" disabled={busy} onclick={() => share({ public: "" })}>
        {stop}
      </button>
    {/if}
  </div>
{/snippet}

{#if sharing.trouble}<p class="bad" role="alert">{sharing.trouble}</p>{/if}
{#if site}
  <h3 class="caption">The relay</h3>
  {@render address("Relay", "wss://relay.example.org/mqtt", "Use this relay", "Stop sharing")}
  <p class="dim fine">
    Phones reach this tab through a relay, which cannot read what it carries. Keep the tab open
    while you play.
    {#if !site.relay && !sharing.public}
      This site has none, so paste the address of any MQTT broker that takes secure WebSockets. The
      manual's page on the site says how to run one. Or install Farway, which needs none.
    {/if}
  </p>
{:else}
  <h3 class="caption">Over the internet</h3>
  {#if sharing.tunnel}
    {const open = $derived(sharing.tunnel === "open")}
    <div class="row">
      <button class="button small" disabled={busy} onclick={() => share({ tunnel: !open })}>
        {open ? "Close the tunnel" : "Share over the internet"}
      </button>
      <span class="dim fine">
        {busy && !open
          ? "This can take a minute…"
          : "Play passes through Cloudflare, whose terms apply. A new link may take a minute to work."}
      </span>
    </div>
  {:else}
    <p class="dim fine">
      To share in one press, install Cloudflare's free
      <a href="https://github.com/cloudflare/cloudflared#installing-cloudflared" target="_blank">
        cloudflared
      </a>, and open this again. Or paste the public address of your own tunnel or proxy, which
      leads to port {location.port}.
    </p>
  {/if}
  {@render address(
    "Public address",
    "Your own: https://farway.example.org/",
    "Use this address",
    "Stop using it",
  )}
{/if}
