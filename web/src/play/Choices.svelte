<!-- The buttons of a decision, one level of its menus at a time. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { buttons, leadingTo, type Button } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import type { Prompt } from "../lib/wire";
  import Barred from "./Barred.svelte";
  import Choice from "./Choice.svelte";

  /** If `led`, the children stand first, in place of a likely choice. */
  type Props = { play: Play; prompt: Prompt; led?: boolean; children?: Snippet };
  let { play, prompt, led = false, children }: Props = $props();
  const all = $derived(buttons(prompt, play.path));
  const shown = $derived(all.filter((button) => button.usable || !button.option));
  const barred = $derived(all.filter((button) => !shown.includes(button)));
  const suggested = $derived(
    shown.findIndex(
      ({ option, usable }) => usable && option && option.answer === play.suggestion?.value,
    ),
  );
  const likely = $derived.by(() => {
    if (suggested >= 0) return suggested;
    // The menus of all orders are in the book's order, so the first need not be a sound one.
    if (prompt.best.length) return leadingTo(prompt, shown, prompt.best);
    return shown[0]?.usable && !led && !prompt.bounds.length ? 0 : -1;
  });

  function press({ option, path }: Button) {
    if (!option) play.openMenu(path);
    else if (option.answer !== null) play.answer(option.answer);
  }
</script>

<div
  class={[
    "choices tiled",
    { few: shown.length <= 3 && !children, compact: prompt.bounds.length > 0 },
  ]}
>
  {#if led}{@render children?.()}{/if}
  {#each shown as button, index (`${prompt.id} ${play.path} ${index}`)}
    <Choice {play} {button} primary={index === likely} onclick={() => press(button)} />
  {/each}
</div>

<Barred {barred} />

<style>
  .choices {
    --tile: 10.5rem;
  }
  .few {
    --choice-height: 3.6rem;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  }
  .compact {
    --choice-height: 2.75rem;
  }
  @media (min-width: 1000px) {
    /* Each is as wide as its words, since the dock has no height to wrap them in. */
    .compact:not(.few) {
      display: flex;
      flex-wrap: wrap;
      gap: 0.35rem;
    }
    .compact > :global(.choice) {
      flex: 1 1 auto;
      padding-block: 0.15rem;
    }
  }
  @media (min-width: 1000px) and (max-height: 799px) {
    .choices {
      --tile: 8.3rem;
      --choice-text: 1.12rem;
    }
    .choices :global(small) {
      font: 500 0.9rem/1.05 var(--display);
    }
  }
  @media (max-width: 600px) {
    .choices {
      --choice-text: 1.12rem;
    }
    .choices:not(.compact) {
      --choice-height: 3.1rem;
    }
    /* Brief buttons go three to a row, which leaves more of the board in sight. */
    .choices:not(.few) {
      display: flex;
      flex-wrap: wrap;
      gap: 0.35rem;
    }
    .choices > :global(.choice) {
      flex: 1 1 45%;
    }
    .choices:not(.few) > :global(.brief) {
      flex-basis: 22%;
      min-width: max-content;
      max-width: 49%;
      min-height: 2.75rem;
    }
  }
</style>
