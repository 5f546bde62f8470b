<!-- While a crew choose: the orders that are given, and who is awaited. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";

  let { play }: { play: Play } = $props();
  const own = $derived(play.screen.stations.find((one) => play.isOwn(one) && one.order));
</script>

{#if own}
  <p class="panel lined" style:border-color="var(--good)">
    <span class="caption">Your order</span>
    <b class="headline">{own.order}</b>
    <span class="dim">{own.detail}</span>
  </p>
{/if}
<ul class="lined" aria-label="The crew's orders">
  {#each play.screen.stations.filter((one) => one !== own) as { crew, name, order } (crew)}
    <li><b>{name}</b> <span class={order ? "good" : "dim"}>{order || "is choosing…"}</span></li>
  {/each}
</ul>
