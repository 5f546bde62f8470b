<script module lang="ts">
  export const title = "Build an encounter";
  export const blurb = "Drag ships onto the board, bring your characters, and see who would win.";
  export const order = 1;
</script>

<script lang="ts">
  import { restore } from "../../start/backup";
  import { tick, untrack } from "svelte";
  import { enclosed, handed, sorted } from "../../lib/files";
  import FileDrop from "../../ui/FileDrop.svelte";
  import { Editor, explain, type Path } from "./editor.svelte";
  import Hulls from "./Hulls.svelte";
  import Import from "./Import.svelte";
  import Inspector from "./Inspector.svelte";
  import Odds from "./Odds.svelte";
  import Plot from "./Plot.svelte";
  import { shipUnder } from "./ships";
  import Sides from "./Sides.svelte";
  import Toolbar from "./Toolbar.svelte";

  const editor = new Editor();
  const TABS = ["Library", "Sides", "Details", "Forecast"] as const;
  let tab = $state<(typeof TABS)[number]>("Library");
  let sheet = $state.raw<File | null>(null);
  /** The ship that the sheet was dropped on, or asked for from. */
  let onto = $state.raw<Path | null>(null);
  let picker = $state<HTMLInputElement>();

  async function open(file: File | undefined) {
    const kind = file && (await sorted(file).catch(explain));
    if (file && kind === "sheet") sheet = file;
    if (file && kind === "backup") restore(file).catch(explain);
    if (file && kind === "scenario") editor.open(await enclosed(file, file.name));
    if (picker) picker.value = "";
  }

  async function toFault() {
    if (!editor.fault) return;
    const { field, piece, said } = editor.fault;
    const ofASide = !piece && field.path[0] === "sides" && field.path.at(-1) !== "briefing";
    [editor.chosen, tab] = [piece?.path ?? null, ofASide ? "Sides" : "Details"];
    editor.sought++;
    await tick();
    const alerts = document.querySelectorAll(`.editor > .${tab.toLowerCase()} [role="alert"]`);
    const alert = [...alerts].find((one) => one.textContent.includes(said));
    document.querySelector<HTMLElement>(`[aria-describedby="${alert?.id}"]`)?.focus();
    alert?.scrollIntoView({ block: "center" });
  }

  function pick(forShip: boolean) {
    onto = forShip ? editor.chosen : null;
    picker?.click();
  }

  untrack(() => {
    const example = new URLSearchParams(location.hash.slice(1)).get("example");
    history.replaceState(null, "", "#tool=editor"); // A reload must find the draft.
    if (example) editor.open({ example });
    if (handed.scenario) editor.take(handed.scenario);
    open(handed.file);
    handed.file = handed.scenario = undefined;
  });

  function dropped(file: File, event: DragEvent) {
    onto = shipUnder(editor, event);
    open(file);
  }
</script>

<FileDrop onfile={dropped} />
<input hidden type="file" bind:this={picker} onchange={() => open(picker?.files?.[0])} />

{#if editor.draft}
  <div class="editor ruled" data-tab={tab} aria-busy={editor.waiting > 0}>
    <Toolbar {editor} onopen={() => pick(false)} onfault={toFault} />
    <section class="library" aria-label="Library"><Hulls {editor} /></section>
    <section class="plot" aria-label="Board"><Plot {editor} onfault={toFault} /></section>
    <nav class="panel-tabs" aria-label="Panels">
      {#each TABS as name (name)}
        <button aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
      {/each}
    </nav>
    <section class="sides" aria-label="Sides">
      <Sides {editor} onchoose={() => (tab = "Details")} onadd={() => (tab = "Library")} />
    </section>
    <section class="details" aria-label="Details" inert={editor.adding > 0}>
      <Inspector {editor} onimport={() => pick(true)} />
    </section>
    <section class="odds" aria-label="Forecast"><Odds {editor} /></section>
  </div>
  {#if sheet}{#key sheet}<Import
        {editor}
        {onto}
        file={sheet}
        onclose={() => (sheet = null)}
      />{/key}{/if}
{/if}

<style>
  .editor {
    grid-template:
      "toolbar toolbar toolbar" auto
      "library plot details" minmax(0, 1fr)
      "library sides details" clamp(0rem, 54rem - 100dvh, 4rem)
      "library sides odds" clamp(8.5rem, 100dvh - 40rem, 15.5rem) / 16.5rem minmax(0, 1fr) 23rem;
    height: 100%;
  }
  section {
    overflow: hidden auto;
  }
  .library {
    grid-area: library;
  }
  .plot {
    isolation: isolate;
    grid-area: plot;
    overflow: hidden;
    background: var(--plot);
  }
  .sides {
    grid-area: sides;
    background: var(--bg);
  }
  .details {
    grid-area: details;
  }
  .odds {
    grid-area: odds;
  }
  @media (max-width: 1099px) {
    .editor {
      grid-template:
        "toolbar" auto "plot" minmax(0, 1.15fr) "panel" minmax(0, 1fr)
        "tabs" auto / minmax(0, 1fr);
    }
    .editor > :is(.library, .sides, .details, .odds) {
      grid-area: panel;
      display: none;
    }
    .editor[data-tab="Library"] > .library,
    .editor[data-tab="Sides"] > .sides,
    .editor[data-tab="Details"] > .details,
    .editor[data-tab="Forecast"] > .odds {
      display: block;
    }
    /* A form needs the room more than the board does. */
    .editor:is([data-tab="Details"], [data-tab="Sides"]) > :is(.details, .sides) {
      grid-row: 2 / 4;
    }
    .editor:is([data-tab="Details"], [data-tab="Sides"]) > .plot {
      visibility: hidden;
    }
    nav {
      display: flex;
    }
  }
</style>
