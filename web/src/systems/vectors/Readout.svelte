<!-- One contact in the book's words, with how hard each thing is to do to it. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Craft, Outlook } from "../../lib/wire";
  import { percent, signed } from "../../lib/words";
  import Why from "../../play/Why.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { units } from "./arrows";

  interface Props {
    outlook: Outlook;
    observer: Craft;
    target: Craft;
    onswap?: () => void;
  }
  let { outlook, observer, target, onswap }: Props = $props();
  let opened = $state<number | null>(null);
  const task = $derived(opened === null ? undefined : outlook.tasks.at(opened));
</script>

<section aria-label="Reading" class="stack snug">
  <header>
    <p class="caption one-line">
      {#if outlook.ahead}<span class="accent">After this burn</span>{:else}From {observer.name}{/if}
    </p>
    <h2 class="headline one-line" style:color={colorOf(target.side)}>{target.name}</h2>
    {#if outlook.distance !== null}
      <b class={["distance", { accent: outlook.ahead }]} title="Distance, in units">
        {units(outlook.distance)}
      </b>
    {/if}
    {#if onswap}
      <button
        class="swap strip dim"
        title="Read from the other ship"
        aria-label="Swap the two ships"
        onclick={onswap}
      >
        <Icon name="swap" />
      </button>
    {/if}
  </header>
  <p class="words" aria-live="polite">
    <b>{outlook.words[0]}</b>{["", ...outlook.words.slice(1)].join(", ")}
  </p>
  <div class={["tasks", { open: outlook.tasks.some((one) => one.difficulty !== null) }]}>
    {#each outlook.tasks as { name, difficulty, word, chance, note }, index (index)}
      <button
        class={["task", { odds: chance !== null, dim: difficulty === null }]}
        disabled={difficulty === null}
        onclick={() => (opened = index)}
      >
        <span class="name one-line">{name}</span>
        <span class="rung">
          {difficulty === null || /\d/.test(word) ? word : `${word} ${signed(difficulty)}`}
          {#if note}<span class="note">{note}</span>{/if}
        </span>
        {#if chance !== null}
          <b class="headline">{percent(chance)}</b>
          <i style:--chance="{chance * 100}%"></i>
        {/if}
      </button>
    {/each}
  </div>
</section>

{#if task}
  <Dialog title="{task.name} against {target.name}: {task.word}" onclose={() => (opened = null)}>
    <Why parts={task.parts} also="V7" />
  </Dialog>
{/if}

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 0.4rem;
  }
  .caption {
    font-size: 0.75rem;
  }
  h2 {
    grid-row: 2;
  }
  .distance {
    grid-area: 1 / 2 / 3;
    font: 500 2rem/1 var(--display);
  }
  .swap {
    grid-area: 1 / 3 / 3;
    width: 2rem;
    height: 2.4rem;
    margin-right: -0.4rem;
    padding: 0.4rem;
  }
  .words {
    min-height: 2.5em;
    line-height: 1.25;
    overflow-wrap: normal;
  }
  .task {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    column-gap: 0.5rem;
    width: 100%;
    padding: 0.25rem 0;
  }
  .odds {
    padding-bottom: 0.55rem;
  }
  .tasks:not(:empty) {
    border-top: 1px solid var(--line);
  }
  .name {
    font: 600 1.05rem/1.15 var(--display);
  }
  .rung {
    grid-row: 2;
    color: var(--dim);
    font-size: 0.85rem;
    line-height: 1.2;
  }
  .task:not(:disabled, .odds) .rung,
  .task:disabled .rung {
    grid-row: 1;
  }
  .task:not(:disabled, .odds) .rung {
    color: var(--accent);
    font: 600 1.1rem var(--display);
  }
  .task .name {
    grid-area: 1 / 1;
  }
  .task b {
    grid-area: 1 / 2 / 3;
  }
  i {
    position: absolute;
    inset: auto 0 0.2rem;
    height: 3px;
    border-radius: 2px;
    background: linear-gradient(90deg, var(--good) var(--chance), var(--line) 0);
  }

  @container (max-width: 44rem) {
    section {
      gap: 0.1rem;
    }
    header {
      display: flex;
      height: 1.8rem;
    }
    h2 {
      order: -1;
      flex: 0 0.3 auto;
      font-size: 1.15rem;
    }
    .caption {
      flex: 1;
      letter-spacing: 0.06em;
    }
    .distance {
      font-size: 1.25rem;
    }
    .swap {
      height: 100%;
      padding-block: 0;
    }
    .words {
      min-height: 0;
      font: 500 0.98rem/1.1 var(--display);
    }
    .tasks:not(:empty) {
      display: flex;
      flex-wrap: wrap;
      column-gap: 0.45rem;
      border: 0;
    }
    .task {
      flex: 1 0 auto;
      width: auto;
      max-width: 10rem;
      column-gap: 0.3rem;
      padding: 0.15rem 0;
    }
    .odds {
      padding-bottom: 0.5rem;
    }
    .name {
      font-size: 0.88rem;
    }
    .task.task.task .rung {
      grid-area: 2 / 1;
      font: 500 0.85rem/1.1 var(--display);
    }
    .task .name {
      grid-column: 1 / 3;
    }
    .task b {
      grid-area: 2 / 2;
      font-size: 1rem;
    }
    .note {
      display: none;
    }
    /* Where the chart needs the room, one line has the chance of each thing that can be tried. */
    :global([data-brief="true"]) section {
      gap: 0;
    }
    :global([data-brief="true"]) header {
      height: 1.5rem;
    }
    :global([data-brief="true"]) .words {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    :global([data-brief="true"]) .tasks {
      flex-wrap: nowrap;
      column-gap: 0.8rem;
    }
    :global([data-brief="true"]) .task {
      display: flex;
      flex: 0 1 auto;
      min-width: 0;
      padding: 0.15rem 0;
      white-space: nowrap;
    }
    :global([data-brief="true"]) :is(.open :disabled, :disabled + :disabled, .odds .rung, i) {
      display: none;
    }
  }
</style>
