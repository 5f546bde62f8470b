<!-- A chart with a panel: over its corner on a wide screen, above it on a narrow one. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { remNow } from "../../lib/rem.svelte";
  import { ZERO, type XY } from "./arrows";

  let { chart, panel }: { chart: Snippet<[XY]>; panel: Snippet } = $props();
  let [whole, tall, width, height] = $state([0, 0, 0, 0]);
  /** A whole panel above the chart would leave only a sliver of it. */
  const brief = $derived(width === whole && tall < 22 * remNow());
</script>

<div class="frame" data-brief={brief} bind:clientWidth={whole} bind:clientHeight={tall}>
  <div class="layout">
    <div class="side" bind:offsetWidth={width} bind:offsetHeight={height}>{@render panel()}</div>
    {@render chart(width < whole ? [width, height] : ZERO)}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
    height: 100%;
  }
  .layout {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .side {
    position: absolute;
    z-index: 1;
    width: 17.5rem;
    max-height: 100%;
    padding: 0.6rem 0 0.6rem 0.6rem;
    overflow-y: auto;
  }
  .side > :global(section) {
    padding: 0.6rem 0.75rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: color-mix(in srgb, var(--panel) 92%, transparent);
  }
  .side:empty {
    display: none;
  }
  @container (max-width: 44rem) {
    .layout {
      grid-template-rows: auto minmax(0, 1fr);
    }
    .side + :global(*) {
      grid-row: 2;
    }
    .side {
      position: static;
      width: auto;
      min-height: 5.9rem;
      padding: 0;
      border-bottom: 1px solid var(--line);
      background: var(--panel);
    }
    :global([data-brief="true"]) .side {
      height: 4rem;
      min-height: 0;
      overflow: hidden;
    }
    .side > :global(section) {
      border: 0;
      padding: 0.1rem 0.6rem;
    }
  }
</style>
