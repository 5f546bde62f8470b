<!-- A page that has only one thing to say. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "./Logo.svelte";

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main>
  <h1><Logo /> {title}</h1>
  <p class="dim" role="status">{@render children?.()}</p>
</main>

<style>
  main {
    display: grid;
    place-content: center;
    gap: 1rem;
    min-height: 100dvh;
    padding: 1.5rem;
    text-align: center;
  }
  h1 {
    display: grid;
    justify-items: center;
    gap: 1rem;
  }
  p {
    max-width: 28rem;
    font-size: 1.15rem;
  }
</style>
