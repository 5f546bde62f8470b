<!-- Weapons, crew, aspects and the like. An entry opens to its own form. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { FormField } from "../../lib/wire";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { faultsIn, type Editor } from "./editor.svelte";
  import Faults from "./Faults.svelte";
  import Field from "./Field.svelte";
  import Group from "./Group.svelte";

  /** `extra` stands beside the button that adds, and `adder` in its place. */
  type Props = { editor: Editor; list: FormField; extra?: Snippet; adder?: Snippet };
  let { editor, list, extra, adder }: Props = $props();
  const items = $derived(list.fields ?? []);
  let opened = $state<number | null>(null);
  let box: HTMLElement;

  async function add() {
    const before = items.map((one) => one.label);
    if (!(await editor.append(list.path))) return;
    // A character goes in ahead of a deck crew, so the new one is not always the last.
    opened = items.findIndex((one) => !before.includes(one.label));
    if (opened < 0) opened = before.length;
    requestAnimationFrame(() => box?.children[opened!]?.querySelector("input")?.select());
  }

  function remove(item: FormField) {
    opened = null;
    editor.remove(item.path);
  }
</script>

<div class="list" role="group" aria-label={list.label}>
  <header class="strip snug" title={list.help}>
    <h3 class="caption grow">{list.label}</h3>
    {@render extra?.()}
    {#if adder}{@render adder()}{:else}<button
        class="add"
        aria-label="Add to {list.label.toLowerCase()}"
        onclick={add}
      >
        + Add
      </button>{/if}
  </header>
  <Faults faults={list.faults} />
  <ul class="stack snug" bind:this={box}>
    {#each items as item, index (index)}
      {const open = $derived(opened === index || faultsIn(item).length > 0)}
      <li class={{ entry: item.kind === "group" }}>
        {#if item.kind === "group"}
          <button
            class="name strip snug"
            aria-expanded={open}
            onclick={() => (opened = open ? null : index)}
          >
            <Icon name="next" /> <b class="one-line">{item.label}</b>
            <span class="grow dim one-line">{item.value}</span>
          </button>
        {:else}
          <div><Field {editor} field={item} bare /></div>
        {/if}
        {const name = $derived(item.kind === "group" ? item.label : item.value)}
        <IconButton class="small" icon="close" label="Remove {name}" onclick={() => remove(item)} />
        {#if item.kind === "group" && open}<div class="stack snug form">
            <Group {editor} group={item} />
          </div>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  header :global(button) {
    min-height: 2rem;
    padding: 0 0.4rem;
    color: var(--accent);
    font-size: 0.9rem;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    border: 1px solid transparent;
    border-radius: 0.4rem;
  }
  .entry {
    border-color: var(--line);
    background: var(--raised);
  }
  .name {
    min-height: 2.25rem;
    padding-left: 0.4rem;
  }
  .name span {
    font-size: 0.85rem;
    text-align: right;
  }
  li :global(.icon) {
    color: var(--dim);
    font-size: 0.75rem;
  }
  [aria-expanded="true"] :global(svg) {
    transform: rotate(90deg);
  }
  .form {
    grid-column: 1 / -1;
    padding: 0.1rem 0.55rem 0.55rem;
  }
  @media (pointer: coarse) {
    header :global(button) {
      min-width: 2.6rem;
      min-height: 2.6rem;
    }
  }
</style>
