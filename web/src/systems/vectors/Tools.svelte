<!-- The scale, and the buttons that move the camera. -->
<script lang="ts">
  import type { Lens } from "./camera";

  interface Props {
    lens: Lens;
    rem: number;
    following: boolean;
    onzoom: (factor: number) => void;
    onfit: () => void;
  }
  let { lens, rem, following, onzoom, onfit }: Props = $props();
  const step = $derived(lens.step(2.6 * rem));
</script>

<div class="strip snug" data-panel>
  <span class="scale legend dim" style:width="{step * lens.scale}px">{+step.toPrecision(1)}</span>
  <button class="button small" aria-label="Zoom out" data-repeats onclick={() => onzoom(1 / 1.6)}>
    −
  </button>
  <button class="button small" aria-label="Zoom in" data-repeats onclick={() => onzoom(1.6)}>
    +
  </button>
  <button
    class="button small"
    title="Follow the action (F)"
    aria-pressed={following}
    onclick={onfit}
  >
    Fit
  </button>
</div>

<style>
  div {
    position: absolute;
    right: 0.5rem;
    bottom: 0.5rem;
  }
  .button {
    min-width: 2.3rem;
    background: color-mix(in srgb, var(--panel) 85%, transparent);
  }
  .scale {
    position: absolute;
    right: 0;
    bottom: calc(100% + 0.4rem);
    display: flex;
    align-items: end;
    justify-content: center;
    padding-bottom: 0.2rem;
    height: 0.35rem;
    border: 1px solid var(--dim);
    border-top: 0;
    pointer-events: none;
  }
</style>
