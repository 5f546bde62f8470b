<script module lang="ts">
  export const title = "Parties";
  export const blurb = "Carry the players' ships, scars and stores from one evening to the next.";
  export const order = 6;
</script>

<script lang="ts">
  import { notices } from "../../lib/notices.svelte";
  import { route } from "../../lib/route.svelte";
  import { ask } from "../../lib/table";
  import type { PartyPage } from "../../lib/wire";
  import Icon from "../../ui/Icon.svelte";
  import { importParty } from "../../lib/files";
  import Party from "./Party.svelte";
  import PartyList from "./PartyList.svelte";

  let parties = $state.raw<PartyPage[] | null>(null);
  let picker = $state<HTMLInputElement>();

  const refresh = () => ask({ type: "ListParties" }).then((all) => (parties = all), notices.fail);
  $effect(() => {
    if (!route.of) refresh();
  });

  async function open(file: File | undefined) {
    if (file) await importParty(file).catch(notices.fail);
    if (picker) picker.value = "";
  }
</script>

{#if route.of}
  {#key route.of}<Party id={route.of} />{/key}
{:else if parties}
  <div class="stack all">
    {#if parties.length}<PartyList {parties} />{/if}
    <p class="dim">
      When a fight ends, press <b>Keep the party</b>. Its ships can then go into any scenario, in
      any system, and its players keep their seats.
    </p>
    <p>
      <button class="button" onclick={() => picker?.click()}>
        <Icon name="file" /> Import a party
      </button>
      <input hidden type="file" bind:this={picker} onchange={() => open(picker?.files?.[0])} />
    </p>
  </div>
{/if}

<style>
  .all {
    max-width: 50rem;
    margin: auto;
    padding: 1.5rem 1rem;
  }
</style>
