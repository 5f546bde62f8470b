<script lang="ts">
  import Refused from "../forecast/Refused.svelte";
  import Welcome from "../guide/Welcome.svelte";
  import { ask, Refusal } from "../lib/table";
  import { enclosed, handed, sorted, startScenario } from "../lib/files";
  import { notices } from "../lib/notices.svelte";
  import { light } from "../lib/settings.svelte";
  import { aboutToChange } from "../lib/taps";
  import type { PartyPage, Shelf } from "../lib/wire";
  import { noteBackup } from "../site/backups";
  import { site } from "../site/site";
  import Update from "../site/Update.svelte";
  import PartyList from "../tools/party/PartyList.svelte";
  import About from "../ui/About.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import FileDrop from "../ui/FileDrop.svelte";
  import Icon from "../ui/Icon.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Logo from "../ui/Logo.svelte";
  import Message from "../ui/Message.svelte";
  import { backUp, restore } from "./backup";
  import Examples from "./Examples.svelte";
  import SavedList from "./SavedList.svelte";
  import { TOOLS } from "./tools";

  let shelf = $state.raw<Shelf | null>(site && { examples: [], saved: [] });
  let parties = $state.raw<PartyPage[]>([]);
  let trouble = $state("");
  let about = $state(false);
  let faulty = $state.raw<{ file: File; refusal: Refusal; mendable: boolean } | null>(null);
  let picker = $state<HTMLInputElement>();

  function refresh() {
    Promise.all([
      ask({ type: "ShowShelf", with_examples: !site }),
      ask({ type: "ListParties" }),
    ]).then(
      (found) => (aboutToChange(), ([shelf, parties] = found)),
      (error) => (trouble = error.message),
    );
  }
  refresh();

  async function open(file: File | undefined) {
    if (!file) return;
    let kind;
    try {
      kind = await sorted(file);
      if (kind === "scenario") await play(file);
      if (kind === "sheet") edit(file);
      if (kind === "backup") await restore(file).finally(refresh);
    } catch (error) {
      if (error instanceof Refusal && error.faults.length)
        faulty = { file, refusal: error, mendable: !!kind };
      else notices.fail(error);
    }
    if (picker) picker.value = ""; // Else the mended file could not be chosen again.
  }

  async function play(file: File) {
    await startScenario(file, file.name);
    const warnings = await ask({ type: "ListWarnings", subject: await enclosed(file, file.name) });
    if (warnings.length) notices.show(warnings.join(" "));
  }

  function edit(file: File) {
    handed.file = file;
    location.hash = "tool=editor";
  }
</script>

<svelte:head><title>Farway</title></svelte:head>
<FileDrop onfile={open} />

{#if trouble}
  <Message title="The table is closed to this page">{trouble}</Message>
{:else if shelf}
  <main class="stack">
    <header class="row apart">
      <div>
        <h1 class="strip"><Logo /> Farway</h1>
        <p class="dim">A referee for space combat at your gaming table.</p>
      </div>
      <div class="row">
        <a class="button primary" href="#tool=editor"><Icon name="ships" /> Build an encounter</a>
        <a class="button" href="#tool=setting">Make a setting</a>
        <button
          class="button"
          title="A scenario, an exported encounter or party, or a character sheet"
          onclick={() => picker?.click()}
        >
          <Icon name="file" /> Open a file
        </button>
        <IconButton
          icon="sun"
          label="Light theme"
          aria-pressed={light.on}
          onclick={() => (light.on = !light.on)}
        />
        <button class="button quiet" onclick={() => (about = true)}>About</button>
        <input hidden type="file" bind:this={picker} onchange={() => open(picker?.files?.[0])} />
      </div>
    </header>

    {#if site}<Update />{/if}
    <Welcome banner />

    {#if parties.length}
      <section class="stack">
        <h2 class="caption">Parties</h2>
        <PartyList {parties} />
      </section>
    {/if}

    {#if shelf.saved.length}
      <section class="stack">
        <h2 class="caption">Carry on</h2>
        <SavedList saved={shelf.saved} onchange={refresh} />
      </section>
    {/if}

    <section class="stack">
      <h2 class="caption">Start a fight</h2>
      <Examples examples={site?.examples ?? shelf.examples} />
      <Welcome banner={false} />
    </section>

    <section class="stack">
      <h2 class="caption">Before and after the game</h2>
      <div class="cards">
        {#each TOOLS as { name, title, blurb } (name)}
          <a class="panel lined" href="#tool={name}">
            <strong class="headline">{title}</strong><span class="dim">{blurb}</span>
          </a>
        {/each}
      </div>
      <div class="row">
        <button class="button" onclick={() => backUp().then(noteBackup).catch(notices.fail)}>
          Back up everything
        </button>
        <button class="button" onclick={() => picker?.click()}>Restore</button>
        <span class="dim">
          Fights, parties, ships, settings, pictures and drafts. Restoring overwrites nothing.
          {#if site}Until you back them up, they are in this browser alone.{/if}
        </span>
      </div>
    </section>
  </main>
{/if}

{#if about}<About onclose={() => (about = false)} />{/if}
{#if faulty}
  <Dialog title="{faulty.file.name} cannot be played yet" wide onclose={() => (faulty = null)}>
    <Refused refusal={faulty.refusal} />
    {#if faulty.mendable}
      <p>
        <button class="button" onclick={() => edit(faulty!.file)}>Open it in the editor</button>
      </p>
    {/if}
  </Dialog>
{/if}

<style>
  main {
    gap: 1.5rem;
    max-width: 78rem;
    margin: auto;
    padding: clamp(1rem, 3vw, 2rem);
  }
  h1 {
    gap: 0.8rem;
    margin-bottom: 0.5rem;
    font-size: 2.4rem;
    letter-spacing: 0.22em;
    text-transform: uppercase;
  }
  h1 :global(svg) {
    font-size: 0.7em;
  }
</style>
