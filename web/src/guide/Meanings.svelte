<!-- Explains the game's words where they stand: on a resting pointer, or a long press. -->
<script lang="ts">
  import { capital } from "../lib/words";
  import { termAt, type Found } from "./terms";

  const DWELL = 550;
  const SLOP = 8;

  let found = $state.raw<Found | null>(null);
  let tip = $state<HTMLElement>();
  let timer: ReturnType<typeof setTimeout>;
  let from = { x: 0, y: 0 };
  /** A long press that explained a word must not also press the button under it. */
  let explained = false;

  function wait({ clientX: x, clientY: y, pointerType }: PointerEvent) {
    dismiss();
    from = { x, y };
    timer = setTimeout(() => {
      const system = document.querySelector<HTMLElement>("[data-system]")?.dataset.system ?? "";
      found = termAt(x, y, system);
      explained = found !== null && pointerType !== "mouse";
    }, DWELL);
  }

  function dismiss() {
    clearTimeout(timer);
    found = null;
  }

  function moved(event: PointerEvent) {
    if (Math.hypot(event.clientX - from.x, event.clientY - from.y) < SLOP) return;
    if (event.pointerType === "mouse" && !event.buttons) wait(event);
    else clearTimeout(timer);
  }

  function pressed(event: PointerEvent) {
    explained = false;
    if (event.pointerType === "mouse") dismiss();
    else wait(event);
  }

  function swallow(event: Event) {
    if (!explained) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // As a popover it stands above any open dialog.
  $effect(() => {
    if (!found || !tip) return;
    tip.showPopover?.();
    const { box } = found;
    const left = box.left + box.width / 2 - tip.offsetWidth / 2;
    const above = box.top - tip.offsetHeight - 10;
    tip.style.left = `${Math.max(8, Math.min(left, innerWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${above < 8 ? box.bottom + 10 : above}px`;
  });
</script>

<svelte:window
  onpointermovecapture={moved}
  onpointerdowncapture={pressed}
  onpointerupcapture={(event) => event.pointerType === "mouse" || clearTimeout(timer)}
  onpointercancelcapture={() => clearTimeout(timer)}
  onclickcapture={swallow}
  oncontextmenucapture={swallow}
  onkeydowncapture={() => ((explained = false), dismiss())}
  onwheel={dismiss}
/>

{#if found}
  <div class="callout" bind:this={tip} popover="manual" role="tooltip">
    <b>{capital(found.word)}</b> <span class="caption">{found.term.rule}</span>
    <p>{found.term.meaning}</p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0 auto auto 0;
    z-index: 50;
    width: max-content;
    max-width: min(19rem, 100vw - 16px);
    margin: 0;
    pointer-events: none;
  }
</style>
