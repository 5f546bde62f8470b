<!-- What a player wants to do that others have a say in, such as conceding. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { listed } from "../lib/words";

  let { play }: { play: Play } = $props();
  const prices = $state<Record<string, number>>({});
  const vote = (motion: string, agrees: boolean) =>
    play.send({ type: "Vote", motion, agrees, term: prices[motion] });
</script>

{#each play.update.motions as { id, mover, text, own, awaited, refused_by, terms } (id)}
  <div class="row callout" role="alert" data-about={id}>
    <p class="lined">
      <span><b>{own ? "You propose" : `${mover} proposes`}:</b> {text}</span>
      <span class={refused_by ? "bad" : "dim"}>
        {#if refused_by}{refused_by} says no.
        {:else if awaited.length}It is up to {listed(awaited)}, or the GM.
        {:else if own}It is up to the GM.{/if}
      </span>
    </p>
    {#if terms.length}
      <select aria-label="Its price" bind:value={prices[id]}>
        {#each terms as label, term (term)}<option value={term}>{label}</option>{/each}
      </select>
    {/if}
    {#if !own}<button class="button small primary" onclick={() => vote(id, true)}>
        Agree
      </button>{/if}
    <button class="button small" onclick={() => vote(id, false)}>
      {own ? "Withdraw" : "Refuse"}
    </button>
  </div>
{/each}
