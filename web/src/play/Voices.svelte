<!-- What has just been said, as a caption on the board. It is in nobody's way. -->
<script lang="ts">
  import type { Said } from "../lib/wire";
  import { textOf } from "../lib/words";
  import Remark from "./Remark.svelte";

  let { words }: { words: Said[] } = $props();
  let shown = $state.raw<Said[]>([]);

  $effect(() => {
    const last = (shown = words.slice(-3));
    const letters = last.map(({ line }) => textOf(line)).join("").length;
    const timer = setTimeout(() => (shown = []), 5000 + 50 * letters);
    return () => clearTimeout(timer);
  });
</script>

<div class="voices stack snug" role="status">
  {#each shown as said (said)}<div class="callout"><Remark line={said.line} /></div>{/each}
</div>

<style>
  .voices {
    z-index: 2;
    grid-area: board;
    justify-items: center;
    align-self: end;
    padding: 0.6rem;
    background: none;
    pointer-events: none;
  }
  .callout {
    max-width: min(100%, 44rem);
    padding-block: 0.2rem;
  }
  @media (min-width: 1000px) {
    .voices {
      font-size: 1.4rem;
    }
  }
</style>
