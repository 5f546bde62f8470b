<!-- Round the GM's pages on a site: it starts Python, and shows how that is going. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { route } from "../lib/route.svelte";
  import Message from "../ui/Message.svelte";
  import { handBackup } from "./backups";
  import { hosting } from "./hosting.svelte";

  let { children }: { children: Snippet } = $props();
  const { progress, run, trouble } = $derived(hosting.status);
  hosting.start();

  $effect(() => {
    const moment = route.encounter || route.tool ? "anywhere" : "start page";
    if (run) untrack(() => handBackup(moment));
  });

  $effect(() => {
    const timer = setInterval(() => handBackup("anywhere"), 30_000);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (route.encounter || route.tool) navigator.storage?.persist?.();
  });

  // A tablet that goes to sleep takes the table with it. A lock ends when the tab is hidden.
  let visibility = $state<DocumentVisibilityState>("visible");
  $effect(() => {
    if (!route.encounter || visibility !== "visible") return;
    const lock = navigator.wakeLock?.request().catch(() => null);
    return () => lock?.then((held) => held?.release());
  });
</script>

<svelte:document bind:visibilityState={visibility} />

{#if trouble}
  <Message title="Farway cannot start">
    {trouble}
    <button class="link" onclick={() => location.reload()}>Try again</button>
  </Message>
{:else}
  {@render children()}
  {#if !run}
    <label class="callout strip">
      Getting ready
      <progress class="grow" value={progress}></progress>
    </label>
  {/if}
{/if}

<style>
  label {
    position: fixed;
    z-index: 30;
    inset: auto 1rem 1rem;
    max-width: 26rem;
    margin: auto;
    font-weight: 600;
  }
  progress {
    accent-color: var(--accent-fill);
  }
</style>
