<!-- One saved fight: its replay through any eyes, and all that can be made of it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Replay from "../../forecast/Replay.svelte";
  import { ask } from "../../lib/table";
  import { editScenario, saveAs } from "../../lib/files";
  import { notices } from "../../lib/notices.svelte";
  import { colorOf } from "../../lib/sides";
  import type { Retold, Saved } from "../../lib/wire";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Mark from "../../ui/Mark.svelte";
  import Pick from "../../ui/Pick.svelte";
  import Keep from "../party/Keep.svelte";

  let { saved, children }: { saved: Saved; children: Snippet } = $props();
  let eyes = $state<number | null>(null);
  let told = $state.raw<(Retold & { seat: number | null }) | null>(null);
  let step = 0;
  let reporting = $state(false);
  let keeping = $state(new URLSearchParams(location.hash.slice(1)).has("keep"));

  const encounter = $derived(saved.id);
  const sides = $derived(told?.sides ?? []);
  const teller = $derived(eyes === null ? "the GM" : sides[eyes]);

  $effect(() => {
    const seat = eyes;
    // The same moment, as near as the other eyes saw it.
    ask({ type: "OpenReplay", encounter, side: seat, step }).then((found) => {
      if (seat === eyes) told = { ...found, seat };
    }, notices.fail);
  });

  const stopAt = (position: number) =>
    ask({ type: "ShowFrame", encounter, side: told?.seat, position });
  const report = (kind: "html" | "md") =>
    saveAs({ type: "WriteReport", encounter, side: eyes, kind }, `${saved.title} ${teller}`, kind);

  async function copy() {
    await navigator.clipboard.writeText(told?.for_chat ?? "");
    notices.show(`The tale is copied, as ${teller} saw it.`);
  }

  function carryOn() {
    ask({ type: "WriteSequel", encounter }).then((made) => editScenario(...made), notices.fail);
  }
</script>

<div class="debrief" aria-busy={told?.seat !== eyes}>
  <header class="topbar row">
    <div class="which">{@render children()}</div>
    <div class="row snug eyes" role="group" aria-label="As seen by">
      <span class="strip dim"><Icon name="eye" /></span>
      <button class="button small" aria-pressed={eyes === null} onclick={() => (eyes = null)}>
        GM
      </button>
      <Pick sides names={sides} bind:at={() => eyes ?? -1, (side) => (eyes = side)} />
    </div>
    <div class="row acts">
      <button class="button" onclick={() => (reporting = true)}><Icon name="log" /> Report</button>
      <button
        class="button"
        title="The whole encounter as one file, which opens on any machine"
        onclick={() => saveAs({ type: "ExportEncounter", encounter }, saved.title, "farway")}
      >
        <Icon name="file" /> Export
      </button>
      <button
        class="button"
        title="This fight again in the editor, with every side's survivors as they are"
        onclick={carryOn}
      >
        Next encounter
      </button>
      <button class="button primary" onclick={() => (keeping = true)}>Keep the party</button>
    </div>
  </header>
  {#if told}
    {#key told}
      <div class="replay">
        <Replay
          opening={told.stop}
          end={told.end}
          seat={told.seat}
          {stopAt}
          onstep={(one) => (step = one)}
        />
      </div>
    {/key}
  {:else}
    <p class="dim" role="status">Opening the fight…</p>
  {/if}
</div>

{#if keeping}<Keep encounter={saved.id} onclose={() => (keeping = false)} />{/if}
{#if reporting && told}
  <Dialog title="After-action report" onclose={() => (reporting = false)}>
    <p class="headline accent">{saved.result || `Not over yet: ${saved.moment}`}</p>
    {#each told.tale as { lead, sentences } (lead)}
      <section class="tale stack snug">
        <h3 class="caption">{lead}</h3>
        {#each sentences as sentence, at (at)}<p>{sentence}</p>{/each}
      </section>
    {/each}
    <p class="dim">
      The report tells each exchange with a diagram, as <b>{teller}</b> saw it.
      {eyes === null
        ? "It holds every secret: for the players, look through their eyes first."
        : "It holds nothing that they did not know."}
    </p>
    <div class="row">
      <button class="button primary" onclick={copy}>Copy for chat</button>
      <button class="button" onclick={() => report("html")}>Save as a web page</button>
      <button class="button" onclick={() => report("md")}>Save as Markdown</button>
    </div>
    {#each told.luck as { side, name, rank, cells } (side)}
      <div class="row snug apart" style:--side={colorOf(side)}>
        <b><Mark {side} /> {name}</b>
        <span>{cells[3]}</span>
        <span class="scale" aria-hidden="true"><i style:left="{100 * rank}%"></i></span>
        <small class="dim">{cells[0]} rolls gave {cells[1]}, against an expected {cells[2]}</small>
      </div>
    {/each}
  </Dialog>
{/if}

<style>
  .debrief {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  header {
    gap: 0.35rem 1.2rem;
  }
  .which {
    flex: 0 1 21rem;
  }
  .eyes {
    flex: 1 1 auto;
  }
  .replay {
    position: relative;
    min-height: 0;
  }
  .tale {
    overflow-wrap: anywhere;
  }
  .scale {
    position: relative;
    width: 100%;
    height: 0.4rem;
    margin: 0.2rem 0;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--bad), var(--line) 35% 65%, var(--good));
  }
  i {
    position: absolute;
    top: 50%;
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--panel);
    border-radius: 50%;
    background: var(--side);
    transform: translate(-50%, -50%);
  }
  @media (max-width: 699px) {
    .which,
    .acts,
    .acts button {
      flex: 1 1 auto;
    }
    .acts {
      gap: 0.35rem;
      font-size: 0.9rem;
    }
  }
</style>
