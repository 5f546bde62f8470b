<!-- Each outcome's exact chance, as one bar. -->
<script lang="ts">
  import type { Chance } from "../lib/wire";
  import { percent } from "../lib/words";

  let { odds, bare = false }: { odds: Chance[]; bare?: boolean } = $props();
</script>

<span
  class={["stack snug", { bare }]}
  title={bare ? odds.map(({ label, p }) => `${percent(p)} ${label}`).join(", ") : undefined}
>
  <span class="bar" aria-hidden="true">
    {#each odds as { p, tone }, index (index)}
      {#if p > 0}<span style:flex-grow={p * 100} style:background="var(--{tone})"></span>{/if}
    {/each}
  </span>
  {#if !bare}
    <span class="key row apart legend dim">
      {#each odds as { label, p, tone }, index (index)}
        <span><b class="lead" style:color="var(--{tone})">{percent(p)}</b> {label}</span>
      {/each}
    </span>
  {/if}
</span>

<style>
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
    gap: 0 0.5rem;
  }
</style>
