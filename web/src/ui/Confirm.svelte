<!-- Asks before something is done that cannot be undone. The children say what is at stake. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Dialog from "./Dialog.svelte";

  type Props = { title: string; verb: string; onyes(): void; onclose(): void; children: Snippet };
  let { title, verb, onyes, onclose, children }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  <div class="row">
    <button class="button primary" onclick={onyes}>{verb}</button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>
