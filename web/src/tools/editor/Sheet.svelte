<!-- The editor's form in a dialog, with its buttons always in reach. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    /** The sheet has been fetched. */
    ready: boolean;
    waiting: boolean;
    onsave: () => void;
    oncancel: () => void;
    children: Snippet;
    /** What stands beside the buttons. */
    more?: Snippet;
  }
  let { ready, waiting, onsave, oncancel, children, more }: Props = $props();
</script>

<div class="stack sheet" aria-busy={!ready || waiting}>{@render children()}</div>
<div class="row pinned acts">
  <button class="button primary" disabled={!ready} onclick={onsave}>Save</button>
  <button class="button" onclick={oncancel}>Cancel</button>
  {@render more?.()}
</div>

<style>
  .sheet {
    align-content: start;
    min-height: 16rem;
  }
  .acts {
    margin-bottom: -0.7rem;
    padding: 0.7rem 0;
  }
</style>
