<!-- A ship's or a character's own picture, if it has one, to stand beside its name. -->
<script lang="ts">
  import { pictureAt } from "../lib/pictures.svelte";

  let { address, size }: { address: string; /** In rem. */ size: number } = $props();
  const url = $derived(pictureAt(address));
</script>

{#if url}<img src={url} alt="" style:width="{size}rem" style:height="{size}rem" />{/if}

<style>
  img {
    flex: none;
    border-radius: 22%;
    vertical-align: middle;
    object-fit: cover;
  }
</style>
