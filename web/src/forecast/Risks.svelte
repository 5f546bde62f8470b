<!-- What the fight may cost each ship. -->
<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Prediction } from "../lib/wire";
  import { capital, percent } from "../lib/words";
  import Gauge from "../ui/Gauge.svelte";
  import Mark from "../ui/Mark.svelte";

  let { outlook }: { outlook: Prediction } = $props();
  const conceding = $derived(outlook.ships.some((ship) => ship.conceded));
</script>

{#snippet chance(p: number, side: number)}
  <td>
    <span class="row">
      <span class={["figure", { dim: !p }]}>{outlook.runs ? percent(p) : "–"}</span>
      <span class="track"><Gauge share={p} color={colorOf(side)} /></span>
    </span>
  </td>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col"><h3 class="caption">Each ship</h3></th>
      <th scope="col" class="dim">{capital(outlook.damage)}</th>
      <th scope="col" class="dim" title="Taken out, disabled, boarded or conceded">Is lost</th>
      {#if conceding}<th scope="col" class="dim">By conceding</th>{/if}
    </tr>
  </thead>
  <tbody>
    {#each outlook.ships as { name, side, damaged, lost, conceded }, index (index)}
      <tr>
        <th scope="row"><Mark {side} /> {name}</th>
        {@render chance(damaged, side)}
        {@render chance(lost, side)}
        {#if conceding}{@render chance(conceded, side)}{/if}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0.15rem 0.8rem 0.15rem 0;
    font-weight: 600;
  }
  thead th {
    padding-bottom: 0.3rem;
    font-size: 0.9rem;
    font-weight: 400;
    line-height: 1.1;
    overflow-wrap: normal;
    vertical-align: bottom;
  }
  tr > :last-child {
    padding-right: 0;
  }
  .row {
    gap: 0 0.3rem;
  }
  .figure {
    width: 2.5rem;
    white-space: nowrap;
  }
  .track {
    flex: 1 1 4rem;
  }
  @container (max-width: 30rem) {
    thead th {
      font-size: 0.8rem;
    }
    thead th:nth-child(-n + 2) {
      width: 29%;
    }
    th,
    td {
      padding-block: 0.25rem;
      padding-right: 0.5rem;
    }
  }
</style>
