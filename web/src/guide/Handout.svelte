<!-- The players' sheet from the manual, laid out for one page of A4 or Letter. -->
<script lang="ts">
  import { marked } from "marked";
  import page from "../../../docs/players.md?raw";
  import { inBrowser } from "../lib/storage";
  import type { OwnGame } from "../lib/wire";
  import Orders from "./Orders.svelte";

  // This page has no key, so the table's menu leaves the fight's own rules for it.
  const own = location.hash === "#sheet=own" ? inBrowser.read<OwnGame>("own game") : null;
  // Its last part is for another rule system, and gives up its room.
  const [, before, after] = /^([^]*?)^\|[^]*?\n\r?\n([^]*)^## /m.exec(page)!;
</script>

<svelte:head><title>Farway: a player's sheet</title></svelte:head>

{#snippet prose(text: string)}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- Farway's own docs, bundled with the page -->
  {@html marked.parse(text, { async: false })}
{/snippet}

<article class={{ own }}>
  <button class="button primary" onclick={() => print()}>Print</button>
  <div class="prose stack">
    {#if own}{@render prose(before)}<Orders {own} />{@render prose(after)}{:else}{@render prose(
        page,
      )}{/if}
  </div>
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
    .own {
      font-size: 8.3pt;
    }
    button {
      display: none;
    }
  }
</style>
