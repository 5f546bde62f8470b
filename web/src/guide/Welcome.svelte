<!-- The start page's offer of the guided fight: a banner at first, a line afterwards. -->
<script lang="ts">
  import { welcomed } from "../lib/settings.svelte";
  import { startGuide } from "./lessons";

  let { banner }: { banner: boolean } = $props();
</script>

{#if banner && !welcomed.on}
  <section class="panel row apart" style:border-color="var(--accent)" aria-label="Welcome">
    <p>
      <b class="headline">New to Farway?</b> Play a short guided fight. It takes about three minutes.
    </p>
    <div class="row">
      <button class="button primary" onclick={startGuide}>Show me how</button>
      <button class="button quiet" onclick={() => (welcomed.on = true)}>No thanks</button>
    </div>
  </section>
{:else if !banner && welcomed.on}
  <p><button class="button quiet" onclick={startGuide}>Play the guided fight</button></p>
{/if}
