<!-- A character's best orders as large buttons, their last one, and the way to the rest. -->
<script lang="ts">
  import { buttonFor } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import type { Prompt } from "../lib/wire";
  import Icon from "../ui/Icon.svelte";
  import Barred from "./Barred.svelte";
  import Choice from "./Choice.svelte";
  import Post from "./Post.svelte";

  let { play, prompt }: { play: Play; prompt: Prompt } = $props();
  const station = $derived(play.stationOf(prompt));
  const likely = $derived(
    play.suggestion?.value ?? prompt.best.find((one) => one.answer !== null)?.answer,
  );
</script>

<Barred barred={prompt.barred} />
<div class="choices stack snug">
  {#each prompt.best as option, place (place)}
    <Choice
      {play}
      button={buttonFor(option)}
      primary={option.answer === likely}
      onclick={() => play.answer(option.answer!)}
    />
  {/each}
</div>
<div class="rest strip snug">
  {#if prompt.again}
    {const again = $derived(prompt.again)}
    <button
      class="button again"
      disabled={again.answer === null}
      onclick={() => play.answer(again.answer!)}
    >
      <span class="lined">Same again<small class="dim">{again.label}</small></span>
    </button>
  {/if}
  <button class="button" aria-haspopup="true" onclick={() => play.openMenu([])}>
    All orders <Icon name="next" />
  </button>
  {#if station}<Post {play} {station} />{/if}
</div>

<style>
  .choices {
    --choice-height: 5rem;
    --choice-text: 1.3rem;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .rest {
    align-items: stretch;
  }
  .rest > [aria-haspopup] {
    flex: none;
    gap: 0.1rem;
    padding-inline: 0.7rem 0.3rem;
  }
  .again {
    justify-content: start;
    line-height: 1.1;
    padding: 0.15rem 0.7rem;
  }
  small {
    font-weight: 400;
  }
  @media (max-width: 999px) {
    .choices {
      --choice-height: 3.4rem;
      grid-template-columns: minmax(0, 1fr);
    }
    .rest > .again {
      flex: 1 1 0;
    }
  }
</style>
