<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { FormField } from "../../lib/wire";
  import IconButton from "../../ui/IconButton.svelte";
  import Mark from "../../ui/Mark.svelte";
  import { faultsIn, part, same, type Editor } from "./editor.svelte";
  import Faults from "./Faults.svelte";
  import Field from "./Field.svelte";
  import Group from "./Group.svelte";

  type Props = { editor: Editor; onchoose: () => void; onadd: () => void };
  let { editor, onchoose, onadd }: Props = $props();

  const WANTS = ["nerve", "guards", "targets"];
  const settings = (side: FormField) =>
    side.fields?.filter(
      (field) => !["name", "ships", "briefing", ...WANTS].includes(`${field.path.at(-1)}`),
    ) ?? [];
  /** A group folds away what is rare, and opens it for a fault. */
  const wants = (side: FormField): FormField => ({
    ...side,
    faults: [],
    fields: WANTS.flatMap((key) => part(side, key) ?? []).map((want) => ({ ...want, rare: true })),
  });
</script>

<div class="sides">
  {#each editor.sides as side, index (index)}
    {const [name, ships] = $derived([part(side, "name"), part(side, "ships")])}
    <article
      class="panel stack"
      style:--side={colorOf(index)}
      aria-label={side.label}
      data-takes-ships={index}
    >
      <header class="strip snug">
        <Mark side={index} />
        <input
          class="grow headline"
          aria-label="Name of side {index + 1}"
          value={name?.value ?? ""}
          {@attach editor.shows(() => name?.value ?? "")}
          onchange={(event) => editor.set([...side.path, "name"], event.currentTarget.value)}
        />
        {#if editor.sides.length > 2}
          <IconButton
            icon="bin"
            label="Remove {side.label}"
            onclick={() => editor.remove(side.path)}
          />
        {/if}
      </header>
      <Faults faults={[...(side.faults ?? []), ...(name?.faults ?? [])]} />
      <div class="settings row">
        {#each settings(side) as field (field.label)}<Field {editor} {field} />{/each}
      </div>
      <div class="row">
        {#each ships?.fields ?? [] as ship, place (place)}
          {const count = $derived(part(ship, "count")?.value)}
          {const arrives = $derived(part(ship, "arrives")?.value)}
          {const host = $derived(part(ship, "part_of")?.value || part(ship, "aboard")?.value)}
          <button
            class={["button small ship", { faulty: faultsIn(ship).length }]}
            data-place={place}
            aria-pressed={same(ship.path, editor.chosen)}
            onclick={() => ((editor.chosen = ship.path), onchoose())}
          >
            {ship.label}{count === "1" ? "" : ` ×${count}`}{faultsIn(ship).length ? " (!)" : ""}
            {#if arrives}<small class="dim" aria-hidden="true">comes late</small>{/if}
            {#if host}<small class="dim" aria-hidden="true">on {host}</small>{/if}
          </button>
        {:else}
          <button class="button hollow grow" onclick={() => ((editor.joining = index), onadd())}>
            {editor.joining === index ? "Pick its first ship from the library" : "No ships yet"}
          </button>
        {/each}
      </div>
      {#if ships?.fields}<Faults faults={ships.faults} />{/if}
      <Group {editor} group={wants(side)} />
    </article>
  {/each}
  <p>
    <button class="button quiet small" onclick={() => editor.append(["sides"])}>
      + Another side
    </button>
  </p>
  <Faults faults={part(editor.draft?.form, "sides")?.faults} />
</div>

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: 0.4rem 0.7rem;
    padding: 0.7rem 0.7rem 0.3rem;
  }
  article {
    align-content: start;
    min-height: 11.8rem;
    border-top: 3px solid var(--side);
  }
  article header input {
    min-height: 2.3rem;
    padding: 0 0.3rem;
    border-color: transparent;
    background: none;
    color: var(--side);
  }
  article header input:hover {
    border-color: var(--line);
  }
  .settings > :global(.field) {
    flex: 1 1 7rem;
  }
  .settings > :global(.field.goal) {
    flex: 2 1 9.5rem;
  }
  .settings > :global(.field.fate) {
    flex: 0 1 3.8rem;
  }
  .ship {
    --accent: var(--side);
    overflow-wrap: anywhere;
  }
  .ship.faulty {
    border-color: var(--bad);
    color: var(--bad);
  }
  p {
    grid-column: 1 / -1;
  }
</style>
