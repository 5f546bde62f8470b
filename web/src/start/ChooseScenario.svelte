<!-- The controls that choose a scenario: one of the examples, or a file. -->
<script lang="ts">
  import { enclosed, SCENARIO_LIMIT } from "../lib/files";
  import { notices } from "../lib/notices.svelte";
  import { ask } from "../lib/table";
  import type { Example, Subject } from "../lib/wire";
  import { systemName } from "../systems";
  import Icon from "../ui/Icon.svelte";
  import { inManualOrder } from "./examples";

  type Props = { subject: Subject | null; primary?: boolean; onchoose: (next: Subject) => void };
  let { subject, primary = false, onchoose }: Props = $props();
  let examples = $state.raw<Example[]>([]);
  let picker: HTMLInputElement;

  ask({ type: "ShowShelf" }).then((all) => (examples = inManualOrder(all.examples)), notices.fail);

  export function open(file: File | undefined) {
    if (file) enclosed(file, file.name, SCENARIO_LIMIT).then(onchoose, notices.fail);
    picker.value = "";
  }
</script>

<select
  aria-label="Scenario"
  value={subject?.example ?? ""}
  onchange={(event) => onchoose({ example: event.currentTarget.value })}
>
  <option value="" disabled>{subject?.name ?? "Choose an example"}</option>
  {#each new Set(examples.map((example) => example.system)) as system (system)}
    <optgroup label={systemName(system)}>
      {#each examples.filter((example) => example.system === system) as { id, title } (id)}
        <option value={id}>{title}</option>
      {/each}
    </optgroup>
  {/each}
</select>
<button class={["button", { primary }]} onclick={() => picker.click()}>
  <Icon name="file" /> Open a file
</button>
<input hidden type="file" bind:this={picker} onchange={() => open(picker.files?.[0])} />
