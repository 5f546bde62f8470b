<!-- The orders of several characters on one panel. Nothing shifts as each is given. -->
<script lang="ts">
  import { buttonFor } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import Icon from "../ui/Icon.svelte";
  import Choice from "./Choice.svelte";

  let { play }: { play: Play } = $props();
  /** An order that is given takes as much room as its buttons did. */
  const sizes = $state<Record<number, ResizeObserverSize[]>>({});

  function allOrders(prompt: string) {
    play.pick(prompt);
    play.openMenu([]);
  }
</script>

<div class="crew">
  {#each play.crew as { station, prompt } (station.crew)}
    <div class="member" role="group" aria-label={station.name} data-about={prompt?.id}>
      <p>
        <b>{station.name}</b>
        <span class="caption">{station.post}</span>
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
        <div
          class={["orders", { choices: prompt === play.prompt }]}
          bind:borderBoxSize={sizes[station.crew]}
        >
          {#each prompt.best as option, place (place)}
            <Choice
              {play}
              button={buttonFor(option)}
              primary={option === prompt.best.find((one) => one.answer !== null)}
              onclick={() => play.answer(option.answer!, prompt.id)}
            />
          {/each}
          {#if prompt.barred.length}<small class="dim why">{prompt.barred[0].detail}</small>{/if}
        </div>
      {:else}
        <p class="orders given dim" style:min-height="{sizes[station.crew]?.[0].blockSize}px">
          <b class="lead good">{station.order}</b><small>{station.detail}</small>
        </p>
      {/if}
    </div>
  {/each}
</div>

<style>
  .crew {
    --choice-text: 1.08rem;
    --choice-figure: 1.2rem;
    --choice-height: 0;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 0.3rem 0.6rem;
  }
  .member {
    display: grid;
    grid-template: minmax(1.9rem, auto) 1fr / minmax(0, 1fr) auto;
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
    min-height: min(12.6rem, 22dvh);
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
  .why {
    grid-column: 1 / -1;
    line-height: 1.1;
  }
  @media (max-width: 999px), (max-height: 799px) {
    /* What each will do is one tap further. */
    .orders :global(.choice small) {
      display: none;
    }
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
  }
  /* Sideways, each name stands beside its orders. */
  @media (max-width: 999px) and (max-height: 520px) {
    .crew {
      --choice-text: 0.9rem;
      gap: 0.2rem;
    }
    .member {
      grid-template: auto 1fr / 5rem minmax(0, 1fr);
      justify-items: start;
    }
    .caption {
      display: none;
    }
    .button.all {
      grid-row: 2;
      min-height: 1.5rem;
      padding: 0;
    }
    .orders {
      grid-area: 1 / 2 / 3;
      width: 100%;
      min-height: 0;
    }
  }
</style>
