<!-- A card's diagram: the ship, its systems, its crew and its edges. In brief, only what is news. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Card, Marker, Row } from "../lib/wire";
  import Editable from "./Editable.svelte";
  import Plan from "./Plan.svelte";
  import Sign from "./Sign.svelte";
  import System from "./System.svelte";

  type Props = { play: Play; card: Card; whole?: boolean; /** Its rows follow. */ open?: boolean };
  let { play, card, whole = false, open = false }: Props = $props();
  const crew = $derived(card.crew.filter((row) => row.icon));

  /** What gets used up: ammo, and fate points. */
  const supply = (row: Row) =>
    open ? undefined : row.values.find((one) => one.most !== null || one.path.at(-1) === "fate");
  const news = $derived(
    [...card.systems, ...card.weapons, ...crew].filter((row) => row.state || supply(row)),
  );

  function explain({ label, note, parts, rule }: Marker) {
    play.sheet = { kind: "why", title: `${label}: ${note}`, parts, rule };
  }
</script>

{#snippet systems(rows: Row[])}
  {#each rows as row, index (index)}
    {const value = $derived(supply(row))}
    <System {row} character={card.crew.indexOf(row)}>
      {#if value}
        <Editable
          {play}
          ship={card.id}
          value={{ ...value, label: `${value.label}, ${row.name}` }}
        />
        <small>{value.most === null ? "fate" : "left"}</small>
      {/if}
    </System>
  {/each}
{/snippet}

{#snippet markers()}
  {#each card.markers as marker, index (index)}
    <button
      class="marker strip legend"
      style:color={colorOf(marker.side)}
      title="{marker.label}: {marker.note}"
      onclick={() => explain(marker)}
    >
      <Sign name={marker.icon} />
      <span class={{ unseen: !whole }}>{marker.label}</span>
      <b>{marker.shown}</b>
    </button>
  {/each}
{/snippet}

{#if !whole}
  {@render systems(news)}{@render markers()}
{:else if card.hull}
  <div class="schematic">
    <div class="plan"><Plan {card} hull={card.hull} /></div>
    <div class="lined">
      <div class="row">
        {@render systems(card.systems.filter((one) => one.state || one.icon !== "screens"))}
      </div>
      <div class="row">{@render systems(card.weapons)}</div>
    </div>
  </div>
  {#if crew.length}<div class="row crew">{@render systems(crew)}</div>{/if}
  {#if card.markers.length}<div class="row">{@render markers()}</div>{/if}
{:else if card.markers.length}
  <div class="row">{@render markers()}</div>
{/if}

<style>
  .schematic {
    display: grid;
    grid-template-columns: 8.6rem minmax(0, 1fr);
    align-items: center;
    gap: 0.5rem;
  }
  .plan {
    padding: 0.1rem 0.2rem;
    border-radius: 0.35rem;
    background: radial-gradient(var(--grid) 1px, transparent 1.5px) center / 0.55rem 0.55rem;
  }
  .row {
    gap: 0 0.55rem;
  }
  .crew {
    padding-top: 0.15rem;
    border-top: 1px dotted var(--line);
  }
  small {
    font-size: 0.75rem;
  }
  .marker {
    position: relative;
    gap: 0.22rem;
    min-height: 1.5rem;
  }
</style>
