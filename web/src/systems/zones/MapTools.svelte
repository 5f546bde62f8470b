<!-- In the editor, at the head of the board. -->
<script lang="ts">
  import type { Mapping } from "../../lib/board";
  import type { ZoneBoard } from "../../lib/wire";
  import ChooseBackdrop from "../../ui/ChooseBackdrop.svelte";

  let { board, mapping }: { board: ZoneBoard; mapping: Mapping } = $props();
</script>

<div class="topbar" role="group" aria-label="Map">
  <button class="button small" onclick={mapping.toggle}>
    {board.map.length ? "Back to bands" : "Draw a map"}
  </button>
  <ChooseBackdrop small given={!!board.backdrop} onchoose={mapping.backdrop} />
  {#if board.map.length}
    <p class="grow legend dim">
      Tap space for a new zone. Drag a zone, or its dot to link or unlink.
    </p>
  {/if}
</div>

<style>
  div {
    flex-wrap: wrap;
    gap: 0.15rem 0.5rem;
    padding-block: 0.25rem;
  }
  p {
    flex-basis: 16rem;
    font-size: 0.9rem;
    line-height: 1;
  }
</style>
