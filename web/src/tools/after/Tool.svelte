<script module lang="ts">
  export const title = "After the fight";
  export const blurb = "Replay a fight, keep its story, or carry its ships into the next.";
  export const order = 5;
</script>

<script lang="ts">
  import { ask } from "../../lib/table";
  import { notices } from "../../lib/notices.svelte";
  import { route } from "../../lib/route.svelte";
  import type { Saved } from "../../lib/wire";
  import { ago } from "../../lib/words";
  import Debrief from "./Debrief.svelte";

  let saved = $state.raw<Saved[] | null>(null);
  const chosen = $derived(saved?.find((one) => !route.of || one.id === route.of));

  ask({ type: "ShowShelf" }).then(
    (shelf) => (saved = shelf.saved.filter((one) => !one.fault)),
    notices.fail,
  );
</script>

{#if chosen}
  {#key chosen.id}
    <Debrief saved={chosen}>
      <select
        class="one-line"
        aria-label="Encounter"
        value={chosen.id}
        onchange={(event) =>
          (location.hash = `tool=after&of=${encodeURIComponent(event.currentTarget.value)}`)}
      >
        {#each saved as one (one.id)}<option value={one.id}>
            {one.title}, {ago(one.played)}
          </option>{/each}
      </select>
    </Debrief>
  {/key}
{:else if saved && route.of}
  <p class="dim">
    That fight has been deleted, or cannot be opened. <a href="#tool=after">See the others</a>.
  </p>
{:else if saved}
  <p class="dim">Nothing has been played yet. Every fight is saved, and can be replayed here.</p>
{:else}
  <p class="dim" role="status">Opening the fight…</p>
{/if}

<style>
  p {
    padding: 3rem 1rem;
    text-align: center;
  }
  select {
    width: 100%;
    font-weight: 600;
  }
</style>
