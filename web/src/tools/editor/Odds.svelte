<!-- The forecast beside the draft, and the whole of it, with tuning, on request. -->
<script lang="ts">
  import Forecast from "../../forecast/Forecast.svelte";
  import Glance from "../../forecast/Glance.svelte";
  import Tune from "../../forecast/Tune.svelte";
  import { enclosed } from "../../lib/files";
  import type { Prediction, Subject } from "../../lib/wire";
  import Dialog from "../../ui/Dialog.svelte";
  import type { Editor } from "./editor.svelte";

  let { editor }: { editor: Editor } = $props();
  const text = $derived(editor.draft?.sound ? editor.draft.text : "");
  let subject = $state.raw<Subject | null>(null);
  let outlook = $state.raw<Prediction | null>(null);
  let whole = $state(false);

  // Each forecast starts a process, so it waits for a pause in the editing.
  $effect(() => {
    const draft = text;
    const timer = setTimeout(
      async () => (subject = draft ? await enclosed(draft, "draft.yaml") : null),
      700,
    );
    return () => clearTimeout(timer);
  });

  async function use(file: Blob) {
    whole = false;
    editor.take(await file.text());
  }
</script>

<div class="odds">
  <header class="strip apart">
    <h2 class="caption">Forecast</h2>
    {#if subject && text}
      <button class="fine accent" onclick={() => ([whole, outlook] = [true, null])}>
        Details and tuning
      </button>
    {/if}
  </header>
  {#if !subject || !text}
    <p class="dim">
      Once each side has a ship and every fault is mended, captains fly this fight over and over,
      and you see who wins.
    </p>
  {:else if !whole}
    <Glance {subject} />
  {/if}
</div>

{#if whole && subject}
  <Dialog title="Forecast" wide onclose={() => (whole = false)}>
    <Forecast {subject} onnews={(found) => (outlook = found?.outlook ?? null)} />
    {#if outlook}<Tune {subject} {outlook} onuse={use} />{/if}
  </Dialog>
{/if}

<style>
  .odds {
    padding: 0.2rem 0.9rem 0.6rem;
  }
  header {
    min-height: 2.3rem;
  }
  .odds > :global(.stack),
  .odds > :global(.stack > .stack) {
    gap: 0.35rem;
  }
</style>
