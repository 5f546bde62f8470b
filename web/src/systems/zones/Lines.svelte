<!-- What joins one piece to another: a shot, a missile's flight, a torpedo's hunt. -->
<script lang="ts">
  import type { Table } from "../../lib/board";
  import { colorOf } from "../../lib/sides";
  import type { ZoneBoard } from "../../lib/wire";
  import { percent } from "../../lib/words";
  import type { Arcs } from "./arcs";
  import type { Layout } from "./layout";

  let { table, layout, arcs }: { table: Table<ZoneBoard>; layout: Layout; arcs: Arcs } = $props();
  const board = $derived(table.board);

  const sideOf = (piece: number | null | undefined) =>
    board.tokens.find((one) => one.id === piece)?.side;
  const roll = $derived(table.screen.roll);
  const shot = $derived(roll && arcs.between(roll.actor, roll.target, 0));
  const aim = $derived(arcs.between(table.prompt?.piece, table.pointed?.target, 0));
</script>

<svg class="layer" width={layout.width} height={layout.height} aria-hidden="true">
  {#each board.tokens as token, index (index)}
    {#if token.target !== null}
      <path
        class="hunt"
        style:stroke={colorOf(token.side)}
        d={arcs.between(token.id, token.target, -2)?.d}
      />
    {/if}
  {/each}
  {#each board.missiles as missile, index (missile.id)}
    <path class="hunt" style:stroke={colorOf(missile.side)} d={arcs.flight(index)?.d} />
  {/each}
  {#if shot?.d}<path class="shot" d={shot.d} style:stroke={colorOf(sideOf(roll?.actor))} />{/if}
  {#if aim?.d}<path class="hunt" d={aim.d} style:stroke="var(--accent)" />{/if}
</svg>

{#each board.missiles as missile, index (missile.id)}
  {const at = $derived(arcs.flight(index))}
  {const option = $derived(table.aimedAt(missile.id))}
  {const due = $derived(
    ["now", "next exchange"][missile.countdown] ?? `in ${missile.countdown} exchanges`,
  )}
  {#if at}
    <button
      class="missile chip legend"
      data-piece={missile.id}
      title="{missile.name} arrives {due}"
      aria-label="{missile.name} arrives {due}"
      style:--side={colorOf(missile.side)}
      style:transform="translate(calc({at.x}px - 50%), calc({at.y}px - 50%))"
      onclick={() => table.tap(missile.id)}
    >
      Missile <b>{missile.countdown || "now"}</b>
      {#if option?.chance != null}<b class="chance">{percent(option.chance)}</b>{/if}
    </button>
  {/if}
{/each}

<style>
  svg {
    pointer-events: none;
  }
  path {
    fill: none;
    transition: d var(--glide);
  }
  .hunt {
    stroke-width: 1.5;
    stroke-dasharray: 2 7;
  }
  .shot {
    stroke-width: 1.5;
    stroke-dasharray: 14 10;
    opacity: 0.6;
    animation: stream 500ms linear 6;
  }
  .missile {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
    background: var(--panel);
    color: var(--side);
    white-space: nowrap;
    transition: transform var(--glide);
    border-color: var(--side);
  }
  b {
    color: var(--text);
  }
  .chance {
    color: var(--accent);
  }
</style>
