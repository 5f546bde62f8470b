<!-- Undo and Redo, and their keys. A narrow screen has room only for the first. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { keysTaken } from "../lib/keys";
  import IconButton from "./IconButton.svelte";

  type Props = { past: boolean; future: boolean; undo: () => void; redo: () => void };
  let { past, future, undo, redo }: Props = $props();
  const wide = new MediaQuery("min-width: 1000px");

  function onkeydown(event: KeyboardEvent) {
    const key = event.key.toLowerCase();
    // A field that is only waiting for the next number has nothing of its own to undo.
    const taken = keysTaken() && !document.querySelector("[data-passing]:placeholder-shown:focus");
    if (taken || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  }
</script>

<svelte:window {onkeydown} />

<IconButton icon="undo" label="Undo" keys="Ctrl+Z" data-repeats disabled={!past} onclick={undo} />
{#if wide.current}
  <IconButton
    icon="redo"
    label="Redo"
    keys="Ctrl+Y"
    data-repeats
    disabled={!future}
    onclick={redo}
  />
{/if}
