<!-- A number's parts, and the rules behind them. -->
<script lang="ts">
  import { rule } from "../lib/rules";
  import type { Part } from "../lib/wire";
  import { signed } from "../lib/words";

  let { parts, also }: { parts: Part[]; also: string } = $props();
  const ids = $derived(
    [also, ...parts.map((part) => part.rule)].filter((id, at, all) => all.indexOf(id) === at),
  );
</script>

{#if parts.length}
  <table>
    <tbody>
      {#each parts as part, index (index)}
        <tr>
          <th scope="row">{part.label}</th><td class="dim">{part.rule}</td><td class="headline">
            {signed(part.value)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/if}
{#each ids as id, index (id)}
  {const found = $derived(rule(id))}
  {#if found}
    <details open={index === (also ? 0 : 1)}>
      <summary><span class="caption">{id}</span> <b>{found.title}</b></summary>
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- Farway's own docs, bundled with the page -->
      <div class="prose stack fine dim">{@html found.html}</div>
    </details>
  {/if}
{/each}

<style>
  tr {
    border-bottom: 1px solid var(--line);
  }
  th {
    width: 75%;
    padding: 0.4rem 0;
    font-weight: 400;
  }
  .prose :global(table) {
    display: block;
    overflow-x: auto;
  }
  @media (max-width: 600px) {
    .prose :global(th) {
      font-family: var(--display);
    }
  }
  .headline {
    text-align: right;
  }
</style>
