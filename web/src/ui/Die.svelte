<script lang="ts">
  type Props = { kind: "fate" | "d20" | "d6"; face?: number; order?: number };
  let { kind, face, order = 0 }: Props = $props();
</script>

<svg
  class={{ fallen: face !== undefined }}
  viewBox="-12 -12 24 24"
  style:--order={order}
  aria-hidden="true"
>
  {#if kind === "d20"}
    <path class="body" d="M0-11.5 10.5-5.8v11.6L0 11.5-10.5 5.8V-5.8Z" />
  {:else}
    <rect class="body" x="-10.5" y="-10.5" width="21" height="21" rx="4" />
  {/if}
  {#if face && kind !== "fate"}
    <!-- Below 0, all that is known of it is that it scored. -->
    {#if face > 0}<text y="4.4">{face}</text>{:else}<path class="sign" d="M-5 0l3.5 4L5-4" />{/if}
  {:else if face}
    <path class="sign" d={face > 0 ? "M-5.5 0h11M0-5.5v11" : "M-5.5 0h11"} />
  {/if}
</svg>

<style>
  svg {
    width: var(--die, 1.9rem);
    height: var(--die, 1.9rem);
    overflow: visible;
  }
  .body {
    fill: none;
    stroke: var(--side, var(--dim));
    stroke-dasharray: 3 2.5;
    opacity: 0.6;
  }
  .fallen {
    animation: tumble calc(380ms + min(var(--order), 5) * 70ms) cubic-bezier(0.2, 0.7, 0.3, 1.1);
  }
  .fallen .body {
    fill: var(--side, var(--dim));
    stroke: none;
    opacity: 1;
  }
  .sign {
    fill: none;
    stroke: var(--panel);
    stroke-width: 3.2;
  }
  text {
    fill: var(--panel);
    font: 600 13px var(--display);
    text-anchor: middle;
  }
  @keyframes tumble {
    from {
      transform: translate(-0.9rem, -0.7rem) rotate(-400deg) scale(0.4);
    }
  }
</style>
