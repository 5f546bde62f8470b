<!-- A party's ship as it stands: its scars, and what is left of each store. -->
<script lang="ts">
  import type { PartyShip } from "../../lib/wire";
  import Gauge from "../../ui/Gauge.svelte";
  import Portrait from "../../ui/Portrait.svelte";

  let { ship }: { ship: PartyShip } = $props();
</script>

<article class="stack" aria-label={ship.name}>
  <h3 class="headline">
    <Portrait address={ship.picture} size={3} />
    {ship.name} <small class="legend dim">{ship.kind}</small>
  </h3>
  <ul class="row snug">
    {#each ship.scars as { name, severity, system }, index (index)}
      <li class="chip" style:border-color="var(--bad)">
        <b>{name}</b> <span class="dim">{severity}{system ? `, ${system}` : ""}</span>
      </li>
    {:else}
      <li class="chip good">No scars</li>
    {/each}
  </ul>
  <ul class="gauges tiled fine">
    {#each ship.gauges as { label, left, full }, index (index)}
      <li class="lined">
        <span class="row apart">
          <span class="dim">{label}</span>
          <b>{+left.toFixed(1)}{full === null ? " left" : ` of ${full}`}</b>
        </span>
        <Gauge share={full ? left / full : 0} color="var(--accent)" />
      </li>
    {/each}
  </ul>
</article>

<style>
  .gauges {
    align-items: end;
    gap: 0.6rem 1rem;
    --tile: 10rem;
  }
</style>
