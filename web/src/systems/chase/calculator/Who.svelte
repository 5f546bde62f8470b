<!-- One ship's line of answers. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Mark from "../../../ui/Mark.svelte";

  let { side, name, children }: { side: number; name: string; children: Snippet } = $props();
</script>

<div class="line stack snug" role="group" aria-label={name}>
  <b class="strip"><Mark {side} /> <span class="one-line">{name}</span></b>
  <div class="row">{@render children()}</div>
</div>

<style>
  @media (min-width: 600px) {
    .line {
      grid-template-columns: 8.5rem minmax(0, 1fr);
      align-items: center;
    }
  }
</style>
