<!-- The burn in hand as figures, and the button that makes it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Table } from "../../lib/board";
  import { keysTaken } from "../../lib/keys";
  import type { VectorBoard } from "../../lib/wire";
  import {
    bearing,
    capped,
    clamp,
    heading,
    length,
    plus,
    times,
    toward,
    units,
    ZERO,
    type XY,
  } from "./arrows";
  import { draft } from "./draft.svelte";

  let { table }: { table: Table<VectorBoard> } = $props();
  const most = $derived(table.prompt?.bounds[0] ?? 0);
  const burn = $derived(draft.burn(table));
  const size = $derived(length(burn ?? ZERO));
  const outlook = $derived(draft.outlook?.observer === table.prompt?.piece ? draft.outlook : null);
  const ahead = $derived(burn && draft.drafted);
  $effect(() => () => draft.set(table, null));

  $effect(() => {
    const suggested = table.suggestion?.value;
    if (Array.isArray(suggested)) untrack(() => draft.set(table, suggested as XY));
  });

  let confirm = $state<HTMLElement>();
  $effect(() => {
    if (burn) confirm?.scrollIntoView({ block: "nearest" });
  });
  const KEYS: Record<string, XY | undefined> = {
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
  };

  function onkeydown(event: KeyboardEvent) {
    const way = KEYS[event.key];
    if (!way || event.altKey || keysTaken() || (event.target as Element).closest("aside")) return;
    event.preventDefault();
    draft.set(
      table,
      capped(plus(burn ?? ZERO, times(way, most / (event.shiftKey ? 1 : 10))), most),
    );
    confirm?.focus({ preventScroll: true });
  }

  /** A burn of no length has no heading, so the one that was typed is kept. */
  let typed = $state(0);
  const course = $derived(size > 1e-9 ? Math.round(heading(burn!)) % 360 : typed);

  function type(event: Event, field: "course" | "size") {
    const value = (event.target as HTMLInputElement).valueAsNumber;
    if (Number.isNaN(value)) return;
    typed = field === "course" ? value : course;
    draft.set(table, toward(typed, field === "size" ? clamp(value, 0, most) : burn ? size : most));
  }
</script>

<svelte:window {onkeydown} />

<form
  class={["strip", { idle: !burn }]}
  novalidate
  onsubmit={(event) => (event.preventDefault(), burn && table.answer(burn))}
>
  <button
    class={["button go lead", burn ? "primary choice" : "hollow", { grave: ahead?.grave }]}
    aria-disabled={!burn}
    bind:this={confirm}
  >
    {#if !burn}Drag in the ring to burn{:else if size < 1e-9}Coast{:else}
      Burn {units(size)} toward {bearing(burn)}
    {/if}{#if ahead?.upshot}<small>{ahead.upshot}</small>{/if}
  </button>
  <label class="strip snug">
    <span class="caption">Δv</span>
    <input
      type="number"
      aria-label="Size of the burn"
      min="0"
      max={most}
      step="0.1"
      value={+size.toFixed(2)}
      onchange={(event) => type(event, "size")}
    />
    <span class="dim">of {units(most)}</span>
  </label>
  <label class="strip snug">
    <span class="caption">Heading</span>
    <input
      type="number"
      aria-label="Heading of the burn"
      step="5"
      value={course}
      onchange={(event) => type(event, "course")}
    />
  </label>
</form>

{#if outlook?.plots.length}
  <div class="plots row snug" role="group" aria-label="Plots on the tapped contact">
    {#each outlook.plots as { label, detail, burn, grave } (label)}
      <button
        class={["button small", { grave }]}
        disabled={!burn}
        onclick={() => burn && table.answer(burn)}
      >
        {label} <small>{detail}</small>
      </button>
    {/each}
  </div>
{/if}

<style>
  form {
    gap: 0.9rem;
  }
  .go {
    flex: 0 1 24rem;
    flex-direction: column;
    gap: 0;
    padding-block: 0.1rem;
  }
  .go.primary.grave {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--panel);
  }
  label {
    white-space: nowrap;
  }
  input {
    width: 4.6rem;
  }
  label .caption {
    text-transform: none;
  }
  .plots {
    align-items: stretch;
  }
  .plots .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    padding-inline: 0.35rem;
    line-height: 1.15;
  }
  small {
    color: var(--dim);
    font: 400 0.82rem/1.15 var(--body);
  }
  .go small {
    color: inherit;
    font-weight: 600;
  }
  .plots .grave,
  .plots .grave small {
    border-color: var(--bad);
    color: var(--bad);
  }
  @media (min-width: 1000px) {
    /* So that two rows of ready-made burns fit below. */
    .go,
    form label input {
      min-height: 2.2rem;
    }
  }
  @media (max-width: 600px), (max-width: 999px) and (max-height: 520px) {
    label,
    .idle {
      display: none;
    }
    .go {
      flex: 1;
    }
  }
</style>
