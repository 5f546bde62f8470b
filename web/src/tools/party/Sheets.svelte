<!-- A party's ships in the editor's own form, in any system. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../../lib/table";
  import type { PartyPage, PartyPlaced } from "../../lib/wire";
  import { SYSTEMS, systemName } from "../../systems";
  import Dialog from "../../ui/Dialog.svelte";
  import { Editor, explain } from "../editor/editor.svelte";
  import Group from "../editor/Group.svelte";
  import Sheet from "../editor/Sheet.svelte";

  type Props = {
    party: PartyPage;
    onsave: (text: string) => Promise<unknown>;
    onclose: () => void;
  };
  let { party, onsave, onclose }: Props = $props();
  const editor = new Editor("party draft");
  let system = $state(untrack(() => party.ships[0].system));
  let opened = $state.raw<PartyPlaced | null>(null);
  let at = $state(0);
  const ships = $derived(editor.ships.filter((one) => one.path[1] === opened?.side));
  const ship = $derived(ships.at(at));
  const edited = $derived(!!opened && editor.draft?.text !== opened.text);

  $effect(() => {
    opened = null;
    ask({ type: "OpenPartySheets", party: party.id, system }).then(async (found) => {
      await editor.take(found.text);
      opened = found;
    }, explain);
  });

  async function save() {
    await editor.settled();
    if (edited) await onsave(editor.draft!.text).then(onclose, explain);
    else onclose();
  }
</script>

<Dialog title="Edit {party.name}" {edited} {onclose}>
  <div class="strip">
    <select class="grow" aria-label="Ship" bind:value={at}>
      {#each ships as { label }, index (index)}<option value={index}>{label}</option>{/each}
    </select>
    <select
      class="grow"
      aria-label="Its sheet for"
      disabled={edited || !opened}
      bind:value={system}
    >
      {#each Object.keys(SYSTEMS) as one (one)}<option value={one}>{systemName(one)}</option>{/each}
    </select>
  </div>
  {#if opened?.notes.length}<p class="dim">{opened.notes.join(" ")}</p>{/if}
  <Sheet ready={!!opened} waiting={editor.waiting > 0} onsave={save} oncancel={onclose}>
    {#if ship && opened}
      {#key `${ship.path}`}<Group {editor} group={ship} without={opened.hidden} />{/key}
    {/if}
    {#snippet more()}
      {#if ship && ships.length > 1}
        <button class="button quiet" onclick={() => (editor.remove(ship.path), (at = 0))}>
          Remove {ship.label}
        </button>
      {/if}
    {/snippet}
  </Sheet>
</Dialog>
