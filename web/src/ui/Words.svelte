<!-- A sentence, with each name in its side's color. -->
<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Span } from "../lib/wire";

  let { spans }: { spans: Span[] } = $props();
</script>

{#each spans as { text, side }, at (at)}
  {#if side != null}<b style:color={colorOf(side)}>{text}</b>{:else}{text}{/if}
{/each}
