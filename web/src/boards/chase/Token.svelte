<!-- A ship on the track. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Table } from "../../lib/board";
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { ChaseBoard, Runner } from "../../lib/wire";
  import { percent } from "../../lib/words";

  type Props = { table: Table<ChaseBoard>; runner: Runner; range?: number; chance?: number | null };
  let { table, runner, range, chance, ...handlers }: Props & HTMLButtonAttributes = $props();

  const acting = $derived((table.prompt?.piece ?? table.screen.acting) === runner.id);
  const note = $derived(runner.status || (runner.hidden ? "unseen" : ""));

  let before: number | undefined;
  let hits = $state(0);
  $effect(() => {
    if (before !== undefined && runner.vitality < before) hits += 1;
    before = runner.vitality;
  });
</script>

<button
  class={[
    runner.role,
    {
      acting,
      aimed: chance != null,
      faint: note,
      selected: table.selected === runner.id,
      movable: table.gm && range !== undefined && !runner.status,
    },
  ]}
  data-piece={runner.id}
  title={runner.name}
  style:--side={colorOf(runner.side)}
  {...handlers}
>
  <svg viewBox="-16 -16 32 32" aria-hidden="true">
    <circle class="ring" r="15" />
    {#key hits}{#if hits}<circle class="blast" r="15" />{/if}{/key}
    {#if !note}<path class="wake" d="M-9-2.2-24 0-9 2.2Z" />{/if}
    <path class="hull" d={shapeOf(runner.side)} transform="rotate(90)" />
  </svg>
  <span class="name">{runner.name}</span>
  <span class="over">
    {#if range !== undefined && !runner.status}<span class="unseen">at range</span><b>
        {range}
      </b>{/if}
    {#if note}<small>{note}</small>{/if}
    {#if chance != null}<b class="chance">{percent(chance)}</b>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: var(--glyph);
    height: var(--glyph);
    border-radius: 50%;
    user-select: none;
  }
  .movable {
    cursor: grab;
    touch-action: none;
  }
  svg {
    display: block;
    overflow: visible;
  }
  .hull {
    fill: var(--side);
    stroke: var(--side);
    stroke-linejoin: round;
    filter: drop-shadow(0 0 2.5px color-mix(in srgb, var(--side) 55%, transparent));
  }
  .faint .hull {
    fill: color-mix(in srgb, var(--side) 14%, transparent);
    stroke-dasharray: 2.5 2;
    filter: none;
  }
  .wake {
    fill: var(--side);
    opacity: 0.3;
  }
  circle {
    fill: none;
  }
  .selected .ring {
    stroke: var(--dim);
    stroke-width: 0.6;
  }
  .acting .ring {
    stroke: var(--side);
    stroke-width: 0.8;
    stroke-dasharray: 3.5 2.39;
  }
  .aimed .ring {
    stroke: var(--accent);
    stroke-width: 1.3;
    stroke-dasharray: 15.56 8;
    stroke-dashoffset: -4;
  }
  .blast {
    fill: var(--bad);
    opacity: 0;
    animation: blast 800ms ease-out;
  }
  /* Near either end of the track a label leans inward, to stay on it. */
  .name,
  .over {
    position: absolute;
    left: 50%;
    width: max-content;
    --lean: max(0, 0.15 - var(--at, 0.5)) - max(0, var(--at, 0.5) - 0.9);
    translate: calc(-50% + (var(--lean)) * 300%) 0;
    font: 600 1.2rem/1.05 var(--display);
  }
  .name {
    top: 100%;
    max-width: 12rem;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .quarry .name {
    max-width: calc(var(--contact) - 0.4rem);
    max-height: 2.1em;
    text-align: center;
    white-space: normal;
  }
  .over {
    bottom: 100%;
    display: flex;
    align-items: baseline;
    gap: 0.35rem;
    color: var(--side);
    font-size: 1.5rem;
    line-height: 0.9;
  }
  small {
    color: var(--dim);
    font-size: 0.7em;
    font-weight: 500;
  }
  .chance {
    padding: 0.1rem 0.4rem;
    border-radius: 0.3rem;
    background: var(--accent-fill);
    color: var(--on-accent);
    font-size: 0.85em;
  }
  @keyframes blast {
    from {
      opacity: 0.9;
      scale: 0.3;
    }
    to {
      scale: 1.8;
    }
  }
  @media (max-width: 699px) {
    .name {
      font-size: 0.95rem;
    }
    .over {
      font-size: 1.15rem;
    }
  }
</style>
