<!-- A page that has only one thing to say. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Logo from "./Logo.svelte";

  let { title, children }: { title: string; children?: Snippet } = $props();
</script>

<main class="stack">
  <h1 class="stack"><Logo /> {title}</h1>
  <p class="dim" role="status">{@render children?.()}</p>
</main>

<style>
  main {
    min-height: 100dvh;
    padding: 1.5rem;
    text-align: center;
    place-content: center;
    place-items: center;
  }
  h1 {
    justify-items: center;
  }
  p {
    max-width: 28rem;
    font-size: 1.15rem;
  }
</style>
