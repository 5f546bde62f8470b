<!-- A piece's `.hull` within a ring that shows its state. It flashes whenever `harm` rises. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  type State = Record<"selected" | "acting" | "aimed" | "faint", boolean>;
  let { harm, children, ...looks }: State & { harm: number; children: Snippet } = $props();

  let before: number | undefined;
  let hits = $state(0);
  $effect(() => {
    if (before !== undefined && harm > before) hits += 1;
    before = harm;
  });
</script>

<svg class={{ ...looks }} viewBox="-16 -16 32 32" aria-hidden="true">
  <circle class="ring" r="15" />
  {#key hits}{#if hits}<circle class="blast" r="15" />{/if}{/key}
  {@render children()}
</svg>

<style>
  svg {
    display: block;
    overflow: visible;
  }
  svg :global(.hull) {
    fill: var(--side);
    stroke: var(--side);
    filter: drop-shadow(0 0 2.5px color-mix(in srgb, var(--side) 55%, transparent));
  }
  .faint :global(.hull) {
    fill: color-mix(in srgb, var(--side) 14%, transparent);
    stroke-dasharray: 2.5 2;
    filter: none;
  }
  circle {
    fill: none;
  }
  .selected .ring {
    stroke: var(--dim);
    stroke-width: 0.6;
  }
  .acting .ring {
    stroke: var(--side);
    stroke-width: 0.8;
    stroke-dasharray: 3.5 2.39;
  }
  .aimed .ring {
    stroke: var(--accent);
    stroke-width: 1.3;
    stroke-dasharray: 15.56 8;
    stroke-dashoffset: -4;
  }
  .blast {
    fill: var(--bad);
    opacity: 0;
    animation: blast 800ms ease-out;
  }
  @keyframes blast {
    from {
      opacity: 0.9;
      transform: scale(0.3);
    }
    to {
      transform: scale(1.8);
    }
  }
</style>
