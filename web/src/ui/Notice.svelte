<script lang="ts">
  import { notices } from "../lib/notices.svelte";

  let box: HTMLElement;

  // As a popover it shows above an open dialog.
  $effect(() => {
    box.togglePopover?.(false);
    if (notices.text) box.togglePopover?.(true);
  });
</script>

<div class="unseen" role="alert">{notices.text}</div>
<div
  class={["notice callout", { refusal: notices.bad }]}
  hidden={!notices.text}
  popover="manual"
  aria-hidden="true"
  bind:this={box}
>
  {notices.text}
</div>

<style>
  .notice {
    position: fixed;
    z-index: 50;
    inset: 4rem 1rem auto;
    width: fit-content;
    max-width: min(36rem, 100vw - 2rem);
    margin: 0 auto;
    font-weight: 600;
    pointer-events: none;
  }
  /* Clear of the banner at the head of a board. */
  @supports selector(:has(*)) {
    :global(body:has(.big-moment)) .notice {
      top: max(12rem, 30dvh);
    }
  }
  .refusal {
    border-color: var(--bad);
  }
</style>
