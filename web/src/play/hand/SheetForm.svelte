<!-- A ship's sheet, or a place, in the editor's own form. Play may go on behind it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Hand } from "../../lib/hand.svelte";
  import { ask } from "../../lib/table";
  import type { FormField, SheetDraft } from "../../lib/wire";
  import { Editor, explain, same } from "../../tools/editor/editor.svelte";
  import Group from "../../tools/editor/Group.svelte";
  import Sheet from "../../tools/editor/Sheet.svelte";
  import Dialog from "../../ui/Dialog.svelte";

  type Props = { hand: Hand; name: string; ship?: number; onclose: () => void };
  let { hand, name, ship, onclose }: Props = $props();
  const subject = untrack(() => (ship ? { ship } : { place: name }));
  const editor = new Editor("sheet draft");
  let opened = $state.raw<SheetDraft | null>(null);
  const within = (one: FormField): FormField[] => [one, ...(one.fields ?? []).flatMap(within)];
  const group = $derived(
    opened && editor.draft && within(editor.draft.form).find((one) => same(one.path, opened?.path)),
  );
  const edited = $derived(!!opened && editor.draft?.text !== opened.text);

  ask({ type: "OpenSheet", ...subject }).then(
    async (found) => {
      await editor.take(found.text);
      opened = found;
    },
    (error) => (explain(error), onclose()),
  );

  async function save() {
    await editor.settled();
    const sheets = { opened: opened?.text, text: editor.draft?.text };
    if (!edited || (await hand.give({ type: "SaveSheet", ...subject, ...sheets }))) onclose();
  }
</script>

<Dialog title={name} {edited} {onclose}>
  <Sheet ready={!!opened} waiting={editor.waiting > 0} onsave={save} oncancel={onclose}>
    {#if group}<Group {editor} {group} without={opened?.hidden} />{/if}
  </Sheet>
</Dialog>
