<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { download, fileName, startScenario } from "../../lib/files";
  import { notices } from "../../lib/notices.svelte";
  import { capital, listed } from "../../lib/words";
  import { SYSTEMS } from "../../systems";
  import Dialog from "../../ui/Dialog.svelte";
  import History from "../../ui/History.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Pick from "../../ui/Pick.svelte";
  import { explain, type Editor } from "./editor.svelte";
  import OtherDrafts from "./OtherDrafts.svelte";

  type Props = { editor: Editor; onopen: () => void; onfault: () => void };
  let { editor, onopen, onfault }: Props = $props();
  const draft = $derived(editor.draft!);
  /** The system to start afresh in, once the GM agrees. */
  let afresh = $state<string | null>(null);
  const families = (system: string) =>
    [editor.editing.family, SYSTEMS[system].editing.family].sort((a, b) => a.localeCompare(b));

  const systems = Object.keys(SYSTEMS);
  const wide = new MediaQuery("min-width: 900px");
  const names = $derived(
    systems.map((one) => SYSTEMS[one].words[wide.current ? "title" : "short"]),
  );

  function pick(system: string) {
    if (system === draft.system) return;
    if (SYSTEMS[system].editing.family === editor.editing.family) editor.switchTo(system);
    else if (editor.ships.length) afresh = system;
    else editor.begin(system);
  }

  function begin(system: string) {
    afresh = null;
    editor.begin(system);
  }

  async function save() {
    await editor.settled();
    download(new Blob([draft.text]), fileName(editor.title, "yaml"));
  }

  async function play() {
    await editor.settled();
    if (draft.sound) return startScenario(draft.text, "draft.yaml").catch(explain);
    notices.fail(editor.fault?.words);
    onfault();
  }
</script>

<div class="bar topbar">
  <input
    class="title headline"
    aria-label="Title"
    placeholder="Title"
    value={editor.title}
    {@attach editor.shows(() => editor.title)}
    onchange={(event) => editor.set(["title"], event.currentTarget.value)}
  />
  <div class="systems strip snug" role="group" aria-label="Rules">
    <Pick {names} bind:at={() => systems.indexOf(draft.system), (at) => pick(systems[at])} />
  </div>
  <div class="files">
    <History
      past={editor.past.length > 0}
      future={editor.undone.length > 0}
      undo={() => editor.travel("past")}
      redo={() => editor.travel("undone")}
    />
    <button class="button quiet" onclick={() => (afresh = draft.system)}>New</button>
    <button class="button quiet" onclick={onopen}>Open</button>
    <button class="button quiet" title="Download it as a scenario file" onclick={save}>Save</button>
  </div>
  <button class={["button play", { primary: draft.sound }]} onclick={play}>
    <Icon name="play" /> Play
  </button>
</div>

{#if afresh}
  <Dialog title="Start a new encounter?" onclose={() => (afresh = null)}>
    <p>
      {#if afresh !== draft.system}{capital(listed(families(afresh)))} do not share their ships.{/if}
      The board will be cleared. Undo brings this draft back.
    </p>
    <div class="row">
      <button class="button primary" onclick={() => begin(afresh!)}>Start afresh</button>
      <button class="button" onclick={() => (afresh = null)}>Keep this one</button>
    </div>
    {const others = $derived(editor.otherDrafts())}
    {#if others.length}<OtherDrafts {editor} texts={others} onpick={() => (afresh = null)} />{/if}
  </Dialog>
{/if}

<style>
  .bar {
    display: grid;
    grid-template: "title systems files play" / minmax(0, 1fr) auto minmax(max-content, 1fr) auto;
    grid-area: toolbar;
    border: 0;
  }
  input.title {
    grid-area: title;
    max-width: 26rem;
  }
  .systems {
    grid-area: systems;
  }
  .files {
    display: flex;
    grid-area: files;
    justify-content: end;
  }
  .play {
    grid-area: play;
  }
  @media (max-width: 899px) {
    .bar {
      grid-template: "title title play" "systems files files" / auto minmax(0, 1fr) auto;
      gap: 0.3rem;
      padding: 0.3rem 0.4rem;
      font-size: 0.9rem;
    }
    .files button {
      padding: 0 0.5rem;
    }
  }
</style>
