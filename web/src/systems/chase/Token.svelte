<!-- A ship on the track. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { Table } from "../../lib/board";
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { ChaseBoard, Runner } from "../../lib/wire";
  import { percent } from "../../lib/words";
  import Glyph from "../../ui/Glyph.svelte";
  import Medallion from "../../ui/Medallion.svelte";

  interface Props {
    table: Table<ChaseBoard>;
    runner: Runner;
    range?: number;
    /** The range that the choice in hand would leave. */
    next?: number;
    chance?: number | null;
  }
  let { table, runner, range, next, chance, ...handlers }: Props & HTMLButtonAttributes = $props();

  const acting = $derived((table.prompt?.piece ?? table.screen.acting) === runner.id);
  const selected = $derived(table.selected === runner.id);
  const card = $derived(table.screen.cards.find((one) => one.id === runner.id));
  const note = $derived(runner.status || (runner.hidden ? "unseen" : ""));
</script>

<button
  class={[runner.role, { movable: table.gm && range !== undefined && !runner.status }]}
  data-piece={runner.id}
  title={runner.name}
  style:--side={colorOf(runner.side)}
  {...handlers}
>
  <Glyph harm={-runner.vitality} {selected} {acting} aimed={chance != null} faint={!!note}>
    {#if !note}<path class="wake" d="M-9-2.2-24 0-9 2.2Z" />{/if}
    <Medallion {card} r={12} faint={!!note}>
      <path class="hull" d={shapeOf(runner.side)} transform="rotate(90)" />
    </Medallion>
  </Glyph>
  <span class="name one-line">{runner.name}</span>
  <span class="over strip snug">
    {#if range !== undefined && !runner.status}<span class="unseen">at range</span><b>
        {range}
      </b>{/if}
    {#if next !== undefined}<b class="accent">→ {next}</b>{/if}
    {#if note}<small class="legend dim">{note}</small>{/if}
    {#if chance != null}<b class="badge">{percent(chance)}</b>{/if}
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
  .wake {
    fill: var(--side);
    opacity: 0.3;
  }
  /* Near either end of the track a label leans inward, to stay on it. */
  .name,
  .over {
    position: absolute;
    left: 50%;
    width: max-content;
    --lean: max(0, 0.15 - var(--at, 0.5)) - max(0, var(--at, 0.5) - 0.9);
    transform: translate(calc(-50% + (var(--lean)) * 300%), 0);
    font: 600 1.2rem/1.05 var(--display);
  }
  .name {
    top: 100%;
    max-width: 12rem;
  }
  :is(.quarry, .escort) .name {
    max-width: calc(var(--contact) - 0.4rem);
    max-height: 2.1em;
    text-align: center;
    white-space: normal;
  }
  .over {
    bottom: 100%;
    align-items: baseline;
    color: var(--side);
    font-size: 1.5rem;
    line-height: 0.9;
  }
  @container (max-width: 699px) {
    .name {
      font-size: 0.95rem;
    }
    .over {
      font-size: 1.15rem;
    }
  }
</style>
