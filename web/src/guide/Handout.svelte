<!-- The players' sheet from the manual, laid out for one page of A4 or Letter. -->
<script lang="ts">
  import { marked } from "marked";
  import page from "../../../docs/players.md?raw";
</script>

<svelte:head><title>Farway: a player's sheet</title></svelte:head>

<article>
  <button class="button primary" onclick={() => print()}>Print</button>
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- Farway's own docs, bundled with the page -->
  <div class="prose stack">{@html marked.parse(page, { async: false })}</div>
</article>

<style>
  article {
    position: relative;
    max-width: 54rem;
    margin: auto;
    padding: 1rem;
  }
  button {
    position: absolute;
    top: 0.6rem;
    right: 1rem;
  }
  div {
    gap: 0.6em;
  }
  div :global(table) {
    font-size: 0.95em;
  }
  div :global(:is(th, td)) {
    padding: 0.15em 0.6em 0.15em 0;
    border-bottom: 1px solid var(--line);
    vertical-align: top;
  }
  @media (max-width: 30rem) {
    div :global(table) {
      font-size: 0.8em;
    }
  }
  @media print {
    article {
      max-width: none;
      padding: 0.3cm;
      font-size: 9.5pt;
    }
    button {
      display: none;
    }
  }
</style>
