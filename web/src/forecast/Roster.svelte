<!-- The state of every ship on a screen, to read and not to edit. -->
<script lang="ts">
  import type { Screen } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";
  import Portrait from "../ui/Portrait.svelte";

  let { screen }: { screen: Screen } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<ul class="scrolls" aria-label="Ships" tabindex="0">
  {#each screen.cards as { id, side, name, status, boxes, gauges, tags, picture } (id)}
    <li class="row">
      <Portrait address={picture} size={1.5} />
      <b class={{ "gone dim": status }}><Mark {side} /> {name}</b>
      <span class="grow fine dim">{status}</span>
      <span class="boxes row">
        {#each boxes as { label, value }, index (index)}
          <span class={{ marked: value }}>
            {label}{#if value}<span class="unseen">marked</span>{/if}
          </span>
        {/each}
      </span>
      <span class="more row">
        {#each gauges as { label, value, shown }, index (index)}
          <span><span class="dim">{label}</span> {shown || value}</span>
        {/each}
        {#each tags.filter((tag) => tag.kind !== "aspect") as { name, kind }, index (index)}
          <i class={kind === "consequence" ? "bad" : "accent"}>{name}</i>
        {/each}
      </span>
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: 0.4rem 0.9rem;
  }
  li {
    row-gap: 0;
    padding: 0.25rem 0;
  }
  .gone {
    text-decoration: line-through;
  }
  .boxes {
    gap: 0.2rem;
    font-size: 0.8rem;
  }
  .boxes > span {
    width: 1.25rem;
    border: 1px solid var(--line);
    border-radius: 0.2rem;
    color: var(--dim);
    text-align: center;
  }
  .boxes > .marked {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--bg);
  }
  .more {
    flex-basis: 100%;
    gap: 0 0.7rem;
    font-size: 0.85rem;
  }
</style>
