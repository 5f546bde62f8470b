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
          <th scope="row">{part.label}</th><td class="dim">{part.rule}</td><td>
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
      <div class="text stack dim">{@html found.html}</div>
    </details>
  {/if}
{/each}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  th {
    width: 75%;
    padding: 0.4rem 0;
    font-weight: 400;
    text-align: left;
  }
  td:last-child {
    font: 600 1.3rem var(--display);
    text-align: right;
  }
  .text {
    overflow-wrap: normal;
  }
  .text :global(:is(ul, ol)) {
    padding-left: 1.2rem;
  }
  .text :global(table) {
    font-size: 0.85rem;
    text-align: left;
  }
</style>
