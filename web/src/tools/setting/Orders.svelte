<!-- Each order as the button that a player will see. A tap opens its form. -->
<script lang="ts">
  import { buttonFor } from "../../lib/menu";
  import type { FormField, Sample } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import Choice from "../../play/Choice.svelte";
  import Dialog from "../../ui/Dialog.svelte";
  import { faultsIn, part, type Editor } from "../editor/editor.svelte";
  import Faults from "../editor/Faults.svelte";
  import Group from "../editor/Group.svelte";

  type Props = { editor: Editor; list: FormField; sample: Sample | null };
  let { editor, list, sample }: Props = $props();
  const entries = $derived(list.fields ?? []);
  const buttons = $derived(sample?.buttons ?? []);
  const stations = $derived([...new Set(buttons.map(({ station }) => station))]);
  const alike = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
  const placeOf = (name: string) => entries.findIndex(({ label }) => alike(label, name));
  const buttonOf = (entry: FormField) => buttons.find(({ name }) => alike(name, entry.label));
  /** Those that are removed, or have a fault. */
  const idle = $derived(entries.filter((entry) => !buttonOf(entry) || faultsIn(entry).length));

  let place = $state(-1);
  const entry = $derived(entries[place]);
  /** The draft with a usual order's entry, while that changes nothing. */
  let untouched: string | undefined;
  let opening = false;

  async function open(name?: string) {
    if (opening) return;
    [opening, untouched] = [true, undefined];
    await editor.settled();
    if (name && placeOf(name) >= 0) place = placeOf(name);
    else if (await editor.append(list.path, name ? { name } : undefined)) {
      place = entries.length - 1;
      if (name) untouched = editor.draft?.text;
    }
    opening = false;
  }

  async function close() {
    await editor.settled();
    if (entry && editor.draft?.text === untouched) editor.travel("past");
    place = -1;
  }

  function remove() {
    editor.remove(entry.path);
    place = -1;
  }

  function bar(name: string, barred: boolean) {
    if (barred) editor.append(list.path, { name, remove: true });
    else editor.remove(entries[placeOf(name)].path);
  }
</script>

<header class="row apart">
  <p class="grow dim fine">
    <b class="caption">Orders</b> as a crew of Good (+3) sees them. Tap one to change it.
  </p>
  <button class="button small" onclick={() => open()}>+ New order</button>
</header>
<Faults faults={list.faults} />
{#each idle.filter((entry) => faultsIn(entry).length) as faulty (faulty)}
  <button class="bad fine" onclick={() => (place = entries.indexOf(faulty))}>
    <b>{faulty.label}:</b>
    {faultsIn(faulty)[0]}
  </button>
{/each}
{#each stations as station (station)}
  <h3 class="caption">{capital(station || "anyone")}</h3>
  <div class="buttons">
    {#each buttons.filter((button) => button.station === station) as { name, option } (name)}
      <div class={{ own: placeOf(name) >= 0 }}>
        <Choice button={buttonFor(option)} onclick={() => open(name)} />
      </div>
    {/each}
  </div>
{/each}
<h3 class="caption">Also in play</h3>
<div class="row">
  {#each new Set([...(sample?.unchangeable ?? []), ...idle
      .filter((entry) => part(entry, "remove")?.value)
      .map(({ label }) => label)]) as name (name)}
    {const used = $derived(!part(entries[placeOf(name)], "remove")?.value)}
    <label class="strip snug">
      <input
        type="checkbox"
        checked={used}
        disabled={editor.waiting > 0}
        onchange={() => bar(name, used)}
      />
      {name}
    </label>
  {/each}
</div>

{#if entry}
  {const shown = $derived(buttonOf(entry))}
  <Dialog title={entry.label} kept onclose={close}>
    {#if shown}
      <div class={["preview", { stale: !editor.draft?.sound }]} inert>
        <Choice button={buttonFor(shown.option)} onclick={() => {}} />
      </div>
    {/if}
    {#if !part(entry, "skill")?.value && shown}
      <p class="fine dim">
        What you leave empty stays as usual. Effects here replace the usual ones.
      </p>
    {/if}
    <Group {editor} group={entry} />
    <div class="row">
      <button class="button primary" onclick={close}>Done</button>
      <button class="button" onclick={remove}>
        {part(entry, "skill")?.value ? "Delete" : "Back to the usual"}
      </button>
    </div>
  </Dialog>
{/if}

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13.5rem, 1fr));
    gap: 0.4rem;
  }
  .buttons > div,
  .preview {
    display: grid;
  }
  .own :global(.choice) {
    box-shadow: inset 3px 0 0 var(--accent);
  }
  .preview {
    position: sticky;
    top: 0;
    z-index: 1;
  }
</style>
