<!-- What a player wants to do that others have a say in, such as conceding. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { listed } from "../lib/words";

  let { play }: { play: Play } = $props();
  const vote = (motion: string, agrees: boolean) => play.send({ type: "Vote", motion, agrees });
</script>

{#each play.update.motions as { id, mover, text, own, awaited, refused_by } (id)}
  <div class="row callout" role="alert" data-about={id}>
    <p class="lined">
      <span><b>{own ? "You propose" : `${mover} proposes`}:</b> {text}</span>
      <span class={refused_by ? "bad" : "dim"}>
        {refused_by ? `${refused_by} says no.` : `It is up to ${listed(awaited)}, or the GM.`}
      </span>
    </p>
    {#if !own}<button class="button small primary" onclick={() => vote(id, true)}>
        Agree
      </button>{/if}
    <button class="button small" onclick={() => vote(id, false)}>
      {own ? "Withdraw" : "Refuse"}
    </button>
  </div>
{/each}
