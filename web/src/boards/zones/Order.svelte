<!-- The order of choosing, and the missiles on their way. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { ZoneBoard } from "../../lib/wire";
  import { signed } from "../../lib/words";
  import Mark from "../../ui/Mark.svelte";

  let { board }: { board: ZoneBoard } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="order" role="group" aria-label="Order of choosing" tabindex="0">
  <span class="caption">Order</span>
  {#each board.order as { name, side, total, state }, index (index)}
    <span class="chooser {state}" style:--side={colorOf(side)} aria-current={state === "now"}>
      <Mark {side} />
      {name} <b>{signed(total)}</b>
    </span>
  {:else}
    <span class="dim">The lowest Pilot roll chooses first.</span>
  {/each}
</div>

<style>
  .order {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.6rem;
    padding: 0 0.8rem;
    overflow: auto hidden;
    border-bottom: 1px solid var(--grid);
    outline-offset: -2px;
    white-space: nowrap;
  }
  .caption {
    margin-right: 0.3rem;
  }
  .chooser {
    padding: 0.1rem 0.65rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font: 500 1.1rem/1.3 var(--display);
  }
  .now {
    border-color: var(--side);
    background: color-mix(in srgb, var(--side) 18%, transparent);
  }
  .done {
    border-color: transparent;
    color: var(--dim);
  }
  @media (max-width: 999px) {
    .order {
      height: 2.1rem;
      font-size: 0.9rem;
    }
    .chooser {
      font-size: 0.95rem;
    }
  }
</style>
