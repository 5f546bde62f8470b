<script module lang="ts">
  export const title = "Make a setting";
  export const blurb = "Your table's own game: shields, heat, house orders and hulls.";
  export const order = 1.5;
</script>

<script lang="ts">
  import { untrack } from "svelte";
  import { download, enclosed, fileName, handed } from "../../lib/files";
  import { notices } from "../../lib/notices.svelte";
  import { ask } from "../../lib/table";
  import type { SettingDraft } from "../../lib/wire";
  import Boxes from "../../ui/Boxes.svelte";
  import Confirm from "../../ui/Confirm.svelte";
  import FileDrop from "../../ui/FileDrop.svelte";
  import History from "../../ui/History.svelte";
  import { Editor, explain, faultsIn, part } from "../editor/editor.svelte";
  import Faults from "../editor/Faults.svelte";
  import Group from "../editor/Group.svelte";
  import List from "../editor/List.svelte";
  import Check from "./Check.svelte";
  import Orders from "./Orders.svelte";
  import Shelf from "./Shelf.svelte";

  const editor = new Editor("setting draft", ({ text, change }) =>
    ask({ type: "EditSetting", text, change }),
  );
  const draft = $derived(editor.draft as SettingDraft | null);
  const setting = $derived(part(draft?.form, "setting"));
  const options = $derived(part(setting, "options"));
  const hulls = $derived(part(draft?.form, "ships"));
  const name = $derived(part(setting, "name")?.value ?? "");

  /** The last that could be made, which stays while a fault is mended. */
  let sample = $state.raw<SettingDraft["sample"]>(null);
  $effect(() => {
    if (draft?.sample) sample = draft.sample;
  });

  let shelf = $state(false);
  let replacing = $state(false);

  function open(file: File | undefined) {
    shelf = false;
    if (file)
      editor.replace(async () =>
        ask({ type: "EditSetting", ...(await enclosed(file, file.name)) }),
      );
  }
  untrack(() => open(handed.file));
  handed.file = undefined;

  async function keep(replace: boolean) {
    replacing = false;
    await editor.settled();
    if (!draft?.sound) return notices.fail(editor.fault?.words);
    await ask({ type: "KeepSetting", text: draft.text, replace }).then((kept) => {
      if (kept) notices.show(`${name} is in your library. Choose it in an encounter's scene.`);
      else replacing = true;
    }, explain);
  }

  async function save() {
    await editor.settled();
    download(new Blob([draft!.text]), fileName(name, "yaml"));
  }
</script>

<FileDrop onfile={open} />

{#snippet library()}
  <select
    aria-label="Add a hull"
    onchange={({ currentTarget }) => {
      editor.append(hulls!.path, { name: currentTarget.value });
      currentTarget.value = "";
    }}
  >
    <option value="">+ Add a copy of…</option>
    {#each editor.library?.hulls.filter( (hull) => hull.systems.includes(draft!.system) ) ?? [] as hull, index (index)}
      <option>{hull.name}</option>
    {/each}
  </select>
{/snippet}

{#if draft && setting && options && hulls}
  <div class="editor" aria-busy={editor.waiting > 0}>
    <div class="topbar row snug">
      <button class="button" onclick={() => (shelf = true)}>Start from…</button>
      <History
        past={editor.past.length > 0}
        future={editor.undone.length > 0}
        undo={() => editor.travel("past")}
        redo={() => editor.travel("undone")}
      />
      <span class="grow"></span>
      <button class="button quiet" title="One file, to give to a friend" onclick={save}>
        Download
      </button>
      <button class={["button", { primary: draft.sound }]} onclick={() => keep(false)}>
        Keep in my library
      </button>
    </div>
    <div class="columns">
      <section class="stack" aria-label="Tracks and hulls">
        <Faults faults={draft.form.faults} />
        <Group {editor} group={setting} without={["options"]} />
        <List {editor} list={part(options, "tracks")!} />
        {#each sample?.tracks ?? [] as track (track.name)}
          <p class="fine dim"><b>{track.name}</b> <Boxes {track} /> {track.note}</p>
        {:else}<p class="fine dim">
            A track is a row of boxes on every ship, such as Shields or Heat.
          </p>{/each}
        <List {editor} list={hulls} adder={library} />
        <details
          open={options.fields?.some(
            (field) =>
              !["tracks", "orders"].includes(`${field.path.at(-1)}`) && faultsIn(field).length > 0,
          ) ||
            !!options.faults ||
            undefined}
        >
          <summary class="caption">Skill names and options</summary>
          <div class="stack"><Group {editor} group={options} without={["tracks", "orders"]} /></div>
        </details>
      </section>
      <section class="stack" aria-label="Orders">
        <Orders {editor} list={part(options, "orders")!} {sample} />
      </section>
      <section class="stack" aria-label="Check"><Check {editor} /></section>
    </div>
  </div>
{/if}

{#if shelf}<Shelf {editor} onfile={open} onclose={() => (shelf = false)} />{/if}
{#if replacing}
  <Confirm
    title="Replace {name} in your library?"
    verb="Replace it"
    onyes={() => keep(true)}
    onclose={() => (replacing = false)}
  >
    Encounters that you built with it keep their own copy. To keep both, rename this one.
  </Confirm>
{/if}

<style>
  .topbar {
    position: sticky;
    top: 0;
    z-index: 2;
    padding: 0.3rem 0.6rem;
  }
  .columns {
    display: grid;
    align-items: start;
    gap: 1.5rem;
    padding: 1rem;
  }
  select {
    width: 10.5rem;
    min-height: 2rem;
    margin-bottom: 0.3rem;
  }
  @media (min-width: 1100px) {
    .columns {
      grid-template-columns: 24rem minmax(0, 1fr) 18rem;
    }
  }
  @media (max-width: 600px) {
    .topbar {
      position: static;
    }
  }
</style>
