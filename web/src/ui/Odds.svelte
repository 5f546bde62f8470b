<!-- Each outcome's exact chance, as one bar. -->
<script lang="ts">
  import type { Chance } from "../lib/wire";
  import { percent } from "../lib/words";

  let { odds, bare = false }: { odds: Chance[]; bare?: boolean } = $props();
</script>

<span
  class={["odds", { bare }]}
  title={bare ? odds.map(({ label, p }) => `${percent(p)} ${label}`).join(", ") : undefined}
>
  <span class="bar" aria-hidden="true">
    {#each odds as { p, tone }, index (index)}
      {#if p > 0}<span style:flex-grow={p * 100} style:background="var(--{tone})"></span>{/if}
    {/each}
  </span>
  {#if !bare}
    <span class="key">
      {#each odds as { label, p, tone }, index (index)}
        <span><b style:color="var(--{tone})">{percent(p)}</b> {label}</span>
      {/each}
    </span>
  {/if}
</span>

<style>
  .odds {
    display: grid;
    gap: 0.25rem;
  }
  .bar {
    display: flex;
    gap: 2px;
    height: 0.45rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  .bare .bar {
    height: 0.25rem;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 0.5rem;
    color: var(--dim);
    font: 500 0.95rem var(--display);
  }
  b {
    font: 600 1.15rem/1.1 var(--display);
  }
</style>
