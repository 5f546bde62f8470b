<!-- The sliders of a split. The table answers each move with the nearest split that is allowed. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../lib/board";
  import type { ChaseBoard } from "../../lib/wire";
  import { slid } from "./sliders.svelte";

  // Another encounter may have used the same id for its question.
  slid.preview = null;

  let { table }: { table: Table<ChaseBoard> } = $props();
  const dial = $derived(table.board.dial);
  const preview = $derived((slid.ask === table.prompt?.id && slid.preview) || dial?.ready[0]);
  /** Where the thumbs are while the table's answer is on its way. */
  let wanted = $state<number[] | null>(null);
  const values = $derived(wanted ?? preview?.values ?? [0, 0, 0]);
  let latest: Promise<unknown> = Promise.resolve();

  /** An order that can only close has a slider that grows to the right like the others. */
  const way = $derived(dial && dial.least < 0 && !dial.most[0] ? -1 : 1);
  const sliders = $derived(
    dial
      ? [
          { name: "Range", min: way < 0 ? 0 : dial.least, max: dial.most[0] || -dial.least },
          { name: "Safety", min: 0, max: dial.most[1] },
          { name: "Evasion", min: 0, max: dial.most[2] },
        ]
      : [],
  );
  const nearest = $derived(preview?.landings[0]);
  const rangeWord = $derived(values[0] < 0 || way < 0 ? "Close" : "Open");

  function show(asked: number[], moved: number) {
    const ask = table.prompt?.id ?? "";
    wanted = asked;
    const mine = table.peek({ ask, values: [...asked, moved] }).then((answer) => {
      if (answer?.type === "SplitPreview") Object.assign(slid, { ask, preview: answer });
      if (latest === mine) wanted = null;
    });
    latest = mine;
  }

  function slide(index: number, value: number) {
    show(
      values.map((old, at) => (at === index ? value : old)),
      index,
    );
  }

  $effect(() => {
    const suggested = table.suggestion?.value;
    // Held by its Safety, an allowed split comes back unchanged.
    if (Array.isArray(suggested)) untrack(() => show(suggested.map(Number), 1));
  });

  async function spend() {
    await latest;
    table.answer([...values]);
  }
</script>

{#if dial && preview}
  <div class="split strip">
    {#each sliders as { name, min, max }, index (name)}
      {#if max > min}
        {const sign = $derived(index ? 1 : way)}
        {const label = $derived(`${index ? name : rangeWord} ${Math.abs(values[index])}`)}
        <label class="lined grow legend dim">
          <span>{index ? name : rangeWord} <b>{Math.abs(values[index])}</b></span>
          <input
            type="range"
            aria-label={name}
            aria-valuetext={label}
            {min}
            {max}
            value={values[index] * sign}
            oninput={(event) => slide(index, event.currentTarget.valueAsNumber * sign)}
          />
        </label>
      {/if}
    {/each}
    <button class="button primary choice lead" onclick={spend}>Spend</button>
  </div>
  <p class="row fine" aria-live="polite">
    {#if nearest}
      <span>
        <b>Range {nearest.range}</b> ({nearest.band}) <span class="dim">{preview.assuming}</span>
      </span>
    {/if}
    {#each preview.notes as note, index (index)}<span>{note}</span>{/each}
  </p>
{/if}

<style>
  .split {
    gap: 0 1rem;
  }
  label b {
    color: var(--text);
    font-size: 1.3rem;
  }
  input {
    width: 100%;
    height: 1.7rem;
    margin: 0;
    touch-action: pan-y;
  }
  button {
    padding-inline: 1.4rem;
  }
  p {
    gap: 0 0.8rem;
  }
  @media (max-width: 599px) {
    .split {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0 0.7rem;
    }
    label {
      grid-column: 1;
      grid-template-columns: 5rem 1fr;
      align-items: center;
    }
    input {
      height: 2.3rem;
    }
    button {
      grid-area: 1 / 2 / span 3;
      align-self: stretch;
      padding-inline: 0.8rem;
    }
  }
</style>
