<!-- The start page's offer of the guided fight: a banner at first, a line afterwards. -->
<script lang="ts">
  import { welcomed } from "../lib/settings.svelte";
  import { startGuide } from "./lessons";

  let { banner }: { banner: boolean } = $props();
</script>

{#if banner && !welcomed.on}
  <section aria-label="Welcome">
    <p><b>New to Farway?</b> Play a short guided fight. It takes about three minutes.</p>
    <div class="row">
      <button class="button primary" onclick={startGuide}>Show me how</button>
      <button class="button quiet" onclick={() => (welcomed.on = true)}>No thanks</button>
    </div>
  </section>
{:else if !banner && welcomed.on}
  <p><button class="button quiet" onclick={startGuide}>Play the guided fight</button></p>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem 1rem;
    padding: 0.7rem 1rem;
    border: 1px solid var(--accent);
    border-radius: 0.6rem;
    background: var(--panel);
  }
  b {
    font: 600 1.3rem var(--display);
  }
</style>
