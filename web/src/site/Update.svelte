<!-- The start page's offer of a newer site. Nothing else changes the version. -->
<script lang="ts">
  import { notices } from "../lib/notices.svelte";
  import { canUpdate, update } from "./offline";

  let busy = $state(false);

  async function take() {
    busy = true;
    await update().catch(() => notices.fail("The new version could not be fetched. Try again."));
    busy = false;
  }
</script>

{#await canUpdate().catch(() => false) then newer}
  {#if newer}
    <section class="panel row apart" style:border-color="var(--accent)" aria-label="New version">
      <p><b class="headline">There is a new Farway.</b> Your fights and parties come with you.</p>
      <button class="button primary" disabled={busy} onclick={take}>
        {busy ? "Updating…" : "Update"}
      </button>
    </section>
  {/if}
{/await}
