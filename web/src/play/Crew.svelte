<!-- The orders of several characters on one panel. Nothing shifts as each is given. -->
<script lang="ts">
  import { buttonFor } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import Icon from "../ui/Icon.svelte";
  import Choice from "./Choice.svelte";

  let { play }: { play: Play } = $props();
  const repeats = $derived(play.crew.some(({ prompt }) => prompt?.again));

  function allOrders(prompt: string) {
    play.pick(prompt);
    play.openMenu([]);
  }
</script>

<div class="crew">
  {#each play.crew as { station, prompt } (station.crew)}
    <div class="member" role="group" aria-label={station.name} data-about={prompt?.id}>
      <p class="one-line" title={prompt?.barred[0]?.detail}>
        <b>{station.name}</b>
        <span class="caption">{station.post}</span>
        <small class="dim">{prompt?.barred[0]?.detail}</small>
      </p>
      {#if prompt}
        <button
          class="button small quiet all"
          aria-haspopup="true"
          aria-label="All orders for {station.name}"
          onclick={() => allOrders(prompt.id)}
        >
          All <Icon name="next" />
        </button>
        <div class={["orders", { choices: prompt === play.prompt }]}>
          {#each prompt.best as option, place (place)}
            <Choice
              {play}
              button={buttonFor(option)}
              primary={option === prompt.best.find((one) => one.answer !== null)}
              onclick={() => play.answer(option.answer!, prompt.id)}
            />
          {/each}
        </div>
      {:else}
        <p class="orders given dim">
          <b class="lead good">{station.order}</b><small>{station.detail}</small>
        </p>
      {/if}
    </div>
  {/each}
</div>
{#if repeats}
  <button class="button again" onclick={() => play.sameAgain()}>
    <Icon name="redo" /> Same again
  </button>
{/if}

<style>
  .crew {
    --choice-text: 1.08rem;
    --choice-figure: 1.2rem;
    --choice-height: 0;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: 0.3rem 0.6rem;
  }
  .member {
    display: grid;
    grid-template: 1.9rem auto / minmax(0, 1fr) auto;
    align-items: center;
  }
  .button.all {
    gap: 0;
    min-height: 1.9rem;
    padding-right: 0;
    color: var(--dim);
  }
  .orders {
    display: grid;
    grid-area: 2 / 1 / 3 / 3;
    grid-template-rows: repeat(3, minmax(min-content, 1fr));
    align-self: stretch;
    gap: 0.3rem;
    min-height: 12.6rem;
  }
  .given {
    grid-template-rows: none;
    place-content: center;
    gap: 0;
    padding: 0 0.6rem;
    border: 1px dashed var(--line);
    border-radius: 0.4rem;
    line-height: 1.15;
    text-align: center;
  }
  .again {
    position: sticky;
    bottom: 0;
    align-self: start;
    border-color: var(--accent);
  }
  @media (max-width: 999px) {
    .crew {
      --choice-text: 0.98rem;
      --choice-figure: 0.98rem;
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }
    .orders {
      grid-template: none / repeat(3, minmax(0, 1fr));
      min-height: 3.6rem;
    }
    .given {
      grid-template: none;
    }
    /* What each will do is one tap further. */
    .orders :global(.choice small) {
      display: none;
    }
    /* The chance runs on after the words, which need the button's whole width. */
    .orders :global(.choice) {
      display: block;
      padding: 0 0.3rem 0.2rem 0.4rem;
      line-height: 1;
    }
    .orders :global(.choice .words) {
      display: inline;
    }
    .orders :global(.choice > b) {
      float: right;
      margin-left: 0.25rem;
      line-height: 1.1;
    }
    .again {
      align-self: stretch;
    }
  }
</style>
