<!-- A block of keys: its values, then its lists, then all that is seldom wanted. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { FormField } from "../../lib/wire";
  import { faultsIn, type Editor } from "./editor.svelte";
  import Faults from "./Faults.svelte";
  import Field from "./Field.svelte";
  import Group from "./Group.svelte";
  import List from "./List.svelte";

  type Props = { editor: Editor; group: FormField; without?: string[]; crewing?: Snippet };
  let { editor, group, without = [], crewing }: Props = $props();
  const fields = $derived(
    group.fields?.filter((one) => !without.includes(`${one.path.at(-1)}`)) ?? [],
  );
  const rare = $derived(fields.filter((one) => one.rare));
  const hints = $derived(rare.map((one) => one.label.toLowerCase()));
  const nests = (field: FormField) => ["group", "list", "skills"].includes(field.kind);

  let open = $state(false);
  $effect(() => {
    void editor.sought;
    if (rare.some((one) => faultsIn(one).length)) open = true;
  });

  function addSkill(input: HTMLInputElement, skills: FormField) {
    if (input.value.trim()) editor.set([...skills.path, input.value.trim()], 1);
    input.value = "";
  }
</script>

{#snippet block(some: FormField[])}
  {#if !some.every(nests)}
    <div class="values">
      {#each some.filter((one) => !nests(one)) as field (`${field.path.at(-1)} ${field.label}`)}
        <Field {editor} {field} />
      {/each}
    </div>
  {/if}
  {#each some.filter(nests) as field (field.path.at(-1))}
    {#if field.kind === "list"}
      <List {editor} list={field} extra={field.path.at(-1) === "crew" ? crewing : undefined} />
    {:else}
      <div class="stack snug" role="group" aria-label={field.label}>
        <div class="head strip apart">
          <h3 class="caption">{field.label}</h3>
          {#if field.kind === "skills"}
            <input
              aria-label="Another skill"
              placeholder="+ Another skill"
              onchange={(event) => addSkill(event.currentTarget, field)}
            />
          {/if}
        </div>
        <Group {editor} group={field} />
      </div>
    {/if}
  {/each}
{/snippet}

<Faults faults={group.faults} />
{@render block(fields.filter((one) => !one.rare))}
{#if rare.length}
  <details bind:open>
    <summary class="fine dim">
      More: {hints.slice(0, 3).join(", ")}{hints.length > 3 ? "…" : ""}
    </summary>
    {#if open}<div class="stack">{@render block(rare)}</div>{/if}
  </details>
{/if}

<style>
  .values {
    --wide: 2;
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 0.45rem;
  }
  div.head input {
    width: 8rem;
    min-height: 2rem;
    padding: 0 0.4rem;
    border-color: transparent;
    background: none;
    font-size: 0.9rem;
    text-align: right;
  }
  input::placeholder {
    color: var(--accent);
  }
</style>
