<!-- The order of choosing, and whose sensors the shading shows. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Token, ZoneBoard } from "../../lib/wire";
  import { signed } from "../../lib/words";
  import Mark from "../../ui/Mark.svelte";

  let { board, sensors }: { board: ZoneBoard; sensors?: Token } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class="order strip snug" role="group" aria-label="Order of choosing" tabindex="0">
  <span class="caption">Move order</span>
  {#each board.order as { name, side, total, state }, index (index)}
    <span class="chip legend {state}" style:--side={colorOf(side)} aria-current={state === "now"}>
      <Mark {side} />
      {name} <b>{signed(total)}</b>
    </span>
  {:else}
    <span class="dim">Pilots roll for who chooses first.</span>
  {/each}
  {#if board.closed}
    <span class="edges legend dim" title="Nobody can break off from this fight">Closed edges</span>
  {/if}
  {#if sensors}
    <span class="sensors legend dim" style:--side={colorOf(sensors.side)}>
      Sensors of {sensors.name}
    </span>
  {/if}
</div>

<style>
  .order {
    height: 2.6rem;
    padding: 0 0.8rem;
    overflow: auto hidden;
    border-bottom: 1px solid var(--grid);
    outline-offset: -2px;
    white-space: nowrap;
  }
  .edges,
  .sensors {
    margin-left: auto;
    padding-left: 1rem;
  }
  .edges + .sensors {
    margin-left: 0;
  }
  .sensors::before {
    display: inline-block;
    width: 1.2rem;
    height: 0.7rem;
    margin-right: 0.4rem;
    border-top: 2px solid var(--side);
    background: color-mix(in srgb, var(--side) 20%, transparent);
    content: "";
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
    .sensors {
      display: none;
    }
  }
</style>
