<!-- Buttons of which one is pressed, for a row. With `sides`, each has the mark of its side. -->
<script lang="ts">
  import Mark from "./Mark.svelte";

  let { names, at = $bindable(), sides }: { names: string[]; at: number; sides?: true } = $props();
</script>

{#each names as name, index (index)}
  <button class="button small" aria-pressed={at === index} onclick={() => (at = index)}>
    {#if sides}<Mark side={index} />{/if}
    <span class="one-line">{name}</span>
  </button>
{/each}
