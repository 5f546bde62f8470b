<!-- The form for the chosen ship, place or zone or, with none, for the encounter. -->
<script lang="ts">
  import { ask } from "../../lib/table";
  import { notices } from "../../lib/notices.svelte";
  import { colorOf } from "../../lib/sides";
  import Confirm from "../../ui/Confirm.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Mark from "../../ui/Mark.svelte";
  import { explain, part, type Editor } from "./editor.svelte";
  import Faults from "./Faults.svelte";
  import Field from "./Field.svelte";
  import Group from "./Group.svelte";

  let { editor, onimport }: { editor: Editor; onimport: () => void } = $props();
  const ship = $derived(editor.ship);
  const spot = $derived(editor.place ?? editor.zone);
  const name = $derived(part(ship, "name")?.value ?? "");
  const side = $derived(Number(ship?.path[1]));

  async function transfer(to: number) {
    if (!ship || !(await editor.change({ type: "transfer", path: ship.path, side: to }))) return;
    editor.chosen = editor.ships.findLast((one) => one.path[1] === to)?.path ?? null;
  }

  /** The library has a ship of this one's name, and the GM is asked about it. */
  let replacing = $state(false);

  async function keep(replace: boolean) {
    replacing = false;
    await editor.settled();
    if (!editor.draft || !ship) return;
    await ask({ type: "KeepShip", text: editor.draft.text, path: ship.path, replace }).then(
      (told) => (told ? notices.show(told.join(" ")) : (replacing = true)),
      explain,
    );
    editor.stock();
  }

  function remove() {
    editor.remove(editor.chosen!);
    editor.chosen = null;
  }
</script>

{#snippet crewing()}
  {#if !editor.editing.sheetRefusal}
    <button title="A character from Fari or Foundry" onclick={onimport}>Import a sheet</button>
  {/if}
{/snippet}

{#snippet tools(label: string)}
  <IconButton icon="bin" label="Remove {label}" onclick={remove} />
  <button
    class="button small"
    title="The scene, its places and its options"
    onclick={() => (editor.chosen = null)}
  >
    Scene
  </button>
{/snippet}

<div class="stack inspector">
  {#if ship}
    {#key `${ship.path}`}
      <header class="topbar pinned" style:--side={colorOf(side)}>
        <h2 class="unseen">{ship.label}</h2>
        <Mark {side} />
        <input
          class="grow headline"
          aria-label="Ship's name"
          value={name}
          {@attach editor.shows(() => name)}
          onchange={(event) => editor.set([...ship.path, "name"], event.currentTarget.value)}
        />
        {@render tools(ship.label)}
      </header>
      <Faults faults={part(ship, "name")?.faults} />
      <Group {editor} group={ship} without={["name"]} {crewing} />
      <div class="row">
        <button class="button small" onclick={() => keep(false)}>Keep in my library</button>
        {#each editor.sides as other, index (index)}
          {#if index !== side}
            <button class="button small" onclick={() => transfer(index)}>
              Give to <Mark side={index} />
              {other.label}
            </button>
          {/if}
        {/each}
      </div>
    {/key}
  {:else if spot}
    {#key `${spot.path}`}
      <header class="topbar pinned">
        <h2 class="grow headline one-line">{spot.label}</h2>
        {@render tools(spot.label)}
      </header>
      <Group {editor} group={spot} />
    {/key}
  {:else if editor.draft}
    <header class="topbar pinned"><h2 class="headline">The scene</h2></header>
    <Faults faults={part(editor.draft.form, "title")?.faults} />
    <Group {editor} group={editor.draft.form} without={["title", "sides"]} />
    {#each editor.sides as one, index (index)}
      {const briefing = $derived(part(one, "briefing"))}
      {#if briefing}
        <Field {editor} field={{ ...briefing, label: `${briefing.label} for ${one.label}` }} />
      {/if}
    {/each}
  {/if}
</div>

{#if replacing}
  <Confirm
    title="Replace {name} in your library?"
    verb="Replace it"
    onyes={() => keep(true)}
    onclose={() => (replacing = false)}
  >
    You already keep a ship of that name. To keep both, give this one another name first.
  </Confirm>
{/if}

<style>
  .inspector {
    padding: 0 0.9rem 1rem;
  }
  header {
    min-height: 3.3rem;
    margin: 0 -0.9rem;
    padding: 0 0.9rem;
    white-space: nowrap;
  }
  .inspector header input {
    min-height: 2.4rem;
    color: var(--side);
  }
</style>
