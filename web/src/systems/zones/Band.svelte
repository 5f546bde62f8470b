<script lang="ts">
  import { boxed, type Box } from "../../lib/box";
  import { colorOf } from "../../lib/sides";

  type Props = {
    number: number;
    box: Box;
    stacked: boolean;
    /** How far it is from the ship in focus. */
    range: number | null;
    lit: boolean;
    /** The side whose ship in focus senses it. */
    sensedBy: number | null;
  };
  let { number, box, stacked, range, lit, sensedBy }: Props = $props();
</script>

<div
  class={["band", { stacked, lit, sensed: sensedBy !== null }]}
  data-band={number}
  style:--side={colorOf(sensedBy)}
  style:--room="{box.height}px"
  style={boxed(box)}
>
  <span class="number">{number}</span>
  {#if range}<span class="range legend dim">range {range}</span>{/if}
</div>

<style>
  .band {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.45rem 0.1rem 0.6rem;
    border-right: 1px solid var(--line);
    /* A ruler's ticks along the foot. */
    background: linear-gradient(90deg, var(--line) 1px, transparent 0) -1px 100% / 20% 0.4rem
      repeat-x;
    transition:
      background-color 250ms,
      top var(--glide),
      height var(--glide);
  }
  .sensed {
    background-color: color-mix(in srgb, var(--side) 6%, transparent);
    box-shadow: inset 0 2px 0 color-mix(in srgb, var(--side) 55%, transparent);
  }
  .lit {
    background-color: color-mix(in srgb, var(--accent-fill) 10%, transparent);
    box-shadow:
      inset 0 3px 0 var(--accent-fill),
      inset 0 5rem 4rem -4rem color-mix(in srgb, var(--accent-fill) 35%, transparent);
  }
  .number {
    font: 500 1.6rem/1.1 var(--display);
  }
  .lit .range,
  .lit .number {
    color: var(--accent);
  }
  .stacked {
    flex-direction: row;
    gap: 0.4rem;
    padding: 0 0.6rem;
    border-right: 0;
    border-bottom: 1px solid var(--line);
    background-image: none;
  }
  .stacked.sensed {
    box-shadow: inset 2px 0 0 color-mix(in srgb, var(--side) 55%, transparent);
  }
  .stacked.lit {
    box-shadow: inset 3px 0 0 var(--accent-fill);
  }
  .stacked .number {
    font-size: min(1.1rem, var(--room) * 1.1);
  }
  .stacked .range {
    display: none;
  }
</style>
