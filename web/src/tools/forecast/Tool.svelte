<script module lang="ts">
  export const title = "Forecast a fight";
  export const blurb = "See who will win before the players arrive, and tune the odds.";
  export const order = 3;
</script>

<script lang="ts">
  import Forecast from "../../forecast/Forecast.svelte";
  import Tune from "../../forecast/Tune.svelte";
  import { enter } from "../../lib/table";
  import { notices } from "../../lib/notices.svelte";
  import { inTab } from "../../lib/storage";
  import type { Prediction, Subject } from "../../lib/wire";
  import ChooseScenario from "../../start/ChooseScenario.svelte";
  import FileDrop from "../../ui/FileDrop.svelte";
  import Icon from "../../ui/Icon.svelte";

  const linked = (): Subject | null => {
    const link = new URLSearchParams(location.hash.slice(1));
    const example = link.get("example");
    return example ? { example } : link.has("file") ? inTab.read("forecast file") : null;
  };
  let subject = $state.raw(linked());
  let outlook = $state.raw<Prediction | null>(null);
  let chooser: ChooseScenario;

  function show(chosen: Subject | null) {
    [subject, outlook] = [chosen, null];
    const example = chosen?.example ? `&example=${encodeURIComponent(chosen.example)}` : "";
    if (chosen?.file) inTab.write("forecast file", chosen);
    history.replaceState(null, "", `#tool=forecast${chosen?.file ? "&file" : example}`);
  }

  function play() {
    const captains = outlook?.sides.map((side) => side.captain);
    enter({ type: "StartEncounter", subject: subject!, captains }).catch(notices.fail);
  }
</script>

<FileDrop onfile={(file) => chooser.open(file)} />
<svelte:window onhashchange={() => location.hash.includes("tool=forecast") && show(linked())} />

<div class="tool">
  <div class="row choose">
    <ChooseScenario bind:this={chooser} {subject} primary={!subject} onchoose={show} />
    {#if subject && outlook}
      <button class="button" onclick={play}>
        <Icon name="play" /> Play it as it is
      </button>
    {/if}
  </div>
  {#if subject}
    {#key subject}
      <Forecast {subject} onnews={(found) => (outlook = found?.outlook ?? null)} />
      {#if outlook}<Tune {subject} {outlook} />{/if}
    {/key}
  {:else}
    <div class="stack empty">
      <h2>A scare, or a massacre?</h2>
      <p class="dim">
        Choose an example, or drop a scenario file here. Computer captains fly it hundreds of times
        by the real rules, and you see who wins, how it ends and what it costs each ship.
      </p>
    </div>
  {/if}
</div>

<style>
  .tool {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 24rem;
    align-items: start;
    gap: 0.8rem;
    max-width: 80rem;
    margin: auto;
    padding: 0.8rem;
  }
  .choose,
  .empty {
    grid-column: 1 / -1;
  }
  .choose :global(select) {
    font: 600 1.4rem var(--display);
  }
  .empty {
    max-width: 32rem;
    margin: 18dvh auto;
    text-align: center;
  }
  h2 {
    font-size: 2.2rem;
  }
  @media (max-width: 999px) {
    .tool {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @media (max-width: 600px) {
    .choose :global(select) {
      width: 100%;
    }
    .choose :global(.button) {
      flex: 1;
      white-space: nowrap;
    }
  }
</style>
