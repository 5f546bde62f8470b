<!-- A system, a weapon or a character on a card, with its damage and its power. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Row } from "../lib/wire";
  import { signed } from "../lib/words";
  import Portrait from "../ui/Portrait.svelte";
  import Sign from "./Sign.svelte";

  /** `character` is its place in the crew, or -1. */
  type Props = { row: Row; character: number; children?: Snippet };
  let { row, character, children }: Props = $props();
</script>

<span
  class={[
    "system strip legend dim",
    { damaged: row.damage, wrecked: row.damage > 2, powered: row.edge },
  ]}
  data-character={character < 0 ? null : character}
  title={[row.name, row.note, row.state].filter(Boolean).join(" · ")}
>
  <Sign name={row.icon} />
  <Portrait address={row.picture} size={1.2} />
  <span class="one-line">{row.name}</span>
  {#if row.state}<span class="unseen">: {row.state}</span>{/if}
  {#if row.damage}
    <span class="cracks strip">
      {#each [1, 2, 3] as level (level)}<i class={{ on: level <= row.damage }}></i>{/each}
    </span>
  {/if}
  {#if row.rigged}<span class="strip accent"><Sign name="engineer" /></span>{/if}
  {#if row.edge}<b aria-hidden="true">{signed(row.edge)}</b>{/if}
  {@render children?.()}
</span>

<style>
  .system {
    position: relative;
    gap: 0.22rem;
    max-width: 100%;
    white-space: nowrap;
    line-height: 1.3rem;
  }
  .one-line {
    color: var(--text);
  }
  .powered,
  b {
    color: var(--good);
  }
  .damaged,
  .damaged .one-line {
    color: var(--bad);
  }
  .wrecked .one-line {
    text-decoration: line-through;
  }
  .cracks {
    flex: none;
    gap: 2px;
  }
  i {
    width: 0.24rem;
    height: 0.7rem;
    background: var(--line);
    transform: skewX(-18deg);
  }
  .on {
    background: var(--bad);
  }
</style>
