<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import type { TOOLS } from "./tools";

  let { tool }: { tool: (typeof TOOLS)[number] } = $props();
</script>

<svelte:head><title>{tool.title} · Farway</title></svelte:head>

<div class="page">
  <header class="topbar">
    <a class="button quiet" href="#start"><Icon name="back" /> Start page</a>
    <h1 class="headline">{tool.title}</h1>
  </header>
  <main><tool.Page /></main>
</div>

<style>
  .page {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }
  header {
    padding: 0.25rem;
  }
  main {
    position: relative;
    overflow: auto;
  }
</style>
