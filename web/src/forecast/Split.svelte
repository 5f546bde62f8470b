<!-- Every side's chance as one bar. What is left between the first side and the rest is draws. -->
<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Estimate } from "../lib/wire";

  let { chances, thin = false }: { chances: Estimate[]; thin?: boolean } = $props();
  const first = $derived(chances[0]);
</script>

<div class={["split", { thin }]} aria-hidden="true">
  {#each chances as { p }, side (side)}
    <span style:width="{p * 100}%" style:background={colorOf(side)}></span>
  {/each}
  {#if !thin && first.high - first.low < 1}
    <i style:left="{first.low * 100}%" style:width="{(first.high - first.low) * 100}%"></i>
  {/if}
</div>

<style>
  .split {
    position: relative;
    display: flex;
    height: 1.5rem;
    overflow: hidden;
    border-radius: 0.3rem;
    background: repeating-linear-gradient(135deg, var(--line) 0 2px, var(--plot) 2px 7px);
  }
  .thin {
    height: 0.5rem;
  }
  span,
  i {
    transition: all 250ms linear;
  }
  span:first-child {
    margin-right: auto;
  }
  span + span {
    box-shadow: -1px 0 var(--panel);
  }
  i {
    position: absolute;
    top: 25%;
    height: 50%;
    border: solid var(--plot);
    border-width: 0 2px;
    background: linear-gradient(var(--plot) 0 0) center / 100% 2px no-repeat;
  }
</style>
