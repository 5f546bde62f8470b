<!-- One value. Clearing it gives back the default. -->
<script lang="ts">
  import type { FormField } from "../../lib/wire";
  import { numeric, type Editor } from "./editor.svelte";
  import Faults from "./Faults.svelte";
  import Row from "./Row.svelte";

  type Props = { editor: Editor; field: FormField; bare?: boolean };
  let { editor, field, bare = false }: Props = $props();
  const id = $props.id();
  const { kind, label, value = "", choices = [], faults } = $derived(field);
  const marks = $derived({
    id,
    "aria-invalid": !!faults,
    "aria-describedby": faults && `${id}-faults`,
  });
  const long = $derived(kind === "row" && value.split(",").length > 2);

  function put(input: HTMLInputElement | HTMLTextAreaElement) {
    const [{ path, wrap }, typed] = [field, input.value];
    const given = kind === "text" && !choices.length ? typed : numeric(typed);
    if (typed.trim()) editor.set(path, wrap ? { [wrap]: given } : given);
    else editor.remove(path);
  }

  function putTicks(boxes: Element) {
    const ticked = [...boxes.querySelectorAll("input")].filter((one) => one.checked);
    editor.set(
      field.path,
      ticked.map((one) => one.value),
    );
  }
</script>

<div
  class={["field lined", kind === "row" ? "numbers" : kind, field.path.at(-1), { long }]}
  title={field.help}
>
  <label for={id} class={{ unseen: bare }}>{label}</label>
  {#if kind === "stray"}
    <button
      class="button small"
      {id}
      aria-label="Remove {label}"
      onclick={() => editor.remove(field.path)}
    >
      Remove it
    </button>
  {:else if kind === "flag"}
    <input
      type="checkbox"
      {...marks}
      checked={!!value}
      {@attach editor.shows(() => !!value)}
      onchange={(event) => editor.set(field.path, event.currentTarget.checked)}
    />
  {:else if kind === "ticks"}
    <div class="tick-boxes row" role="group" {id} aria-label={label}>
      {#each choices as choice (choice.value)}
        {const ticked = $derived(value.split(",").includes(`${choice.value}`))}
        <label class="strip snug">
          <input
            type="checkbox"
            value={choice.value}
            checked={ticked}
            {@attach editor.shows(() => ticked)}
            onchange={(event) => putTicks(event.currentTarget.closest(".tick-boxes")!)}
          />
          {choice.label}
        </label>
      {/each}
    </div>
  {:else if kind === "choice"}
    <select
      {...marks}
      {value}
      {@attach editor.shows(() => value)}
      onchange={({ currentTarget }) => {
        const chosen = choices.find((one) => one.label === currentTarget.value);
        if (chosen) editor.set(field.path, chosen.value);
        else editor.remove(field.path);
      }}
    >
      {#if !choices.some((one) => one.label === value)}
        <option {value}>{value || "–"}</option>
      {:else if field.optional}
        <option value="">–</option>
      {/if}
      {#each choices as { label }, index (`${index} ${label}`)}<option value={label}>
          {label}
        </option>{/each}
    </select>
  {:else if kind === "row"}
    <Row {editor} {field} {marks} />
  {:else if ["intro", "about", "briefing", "notes"].includes(`${field.path.at(-1)}`)}
    <textarea
      {...marks}
      rows={field.path.at(-1) === "about" ? 2 : 3}
      {value}
      {@attach editor.shows(() => value)}
      onchange={(event) => put(event.currentTarget)}></textarea>
  {:else}
    <input
      {...marks}
      type={kind === "number" && !Number.isNaN(+value) ? "number" : "text"}
      step="any"
      list={choices.length ? `${id}-list` : undefined}
      placeholder={field.example ?? (bare ? label : kind === "number" ? "–" : "")}
      {value}
      {@attach editor.shows(() => value)}
      onchange={(event) => put(event.currentTarget)}
    />
    {#if choices.length}
      <datalist id="{id}-list">
        {#each choices as choice, index (index)}<option>{choice.label}</option>{/each}
      </datalist>
    {/if}
  {/if}
</div>
<Faults {faults} id="{id}-faults" />

<style>
  .field {
    align-content: end;
  }
  .field:is(.text, .choice, .numbers, .flag, .stray) {
    grid-column: span var(--wide, 1);
  }
  .field.arrives {
    grid-column: span 1;
  }
  .field:is(.intro, .about, .notes, .ticks, .long) {
    grid-column: 1 / -1;
  }
  label {
    color: var(--dim);
    font-size: 0.82rem;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .field :global(:is(input:not([type="checkbox"]), select, textarea)) {
    width: 100%;
    min-height: 2.25rem;
    padding: 0 0.45rem;
  }
  .field.choice select {
    padding-right: 0;
    text-overflow: ellipsis;
  }
  .field textarea {
    padding-block: 0.3rem;
    resize: vertical;
  }
  .field :global([aria-invalid="true"]) {
    border-color: var(--bad) !important;
  }
  .tick-boxes {
    gap: 0 0.9rem;
  }
  .tick-boxes label,
  .flag label {
    color: inherit;
    font-size: 0.95rem;
  }
  .flag {
    display: flex;
    flex-direction: row-reverse;
    align-items: center;
    align-self: end;
    gap: 0.45rem;
    min-height: 2.25rem;
    justify-content: flex-end;
  }
  @media (pointer: coarse) {
    .field :global(:is(input:not([type="checkbox"]), select)) {
      min-height: 2.6rem;
    }
  }
  .strip {
    min-height: 2.25rem;
  }
</style>
