<script module lang="ts">
  export const title = "Set up a chase";
  export const blurb = "Answer three questions, and see the exact odds as you type.";
  export const order = 2;
</script>

<script lang="ts">
  import { ask, sentences } from "../../../lib/table";
  import { startScenario } from "../../../lib/files";
  import { Work } from "../../../lib/storage";
  import type { ChaseProspect } from "../../../lib/wire";
  import { percent } from "../../../lib/words";
  import { blankForm, scenario, type Form } from "./form";
  import Prospect from "./Prospect.svelte";
  import Questions from "./Questions.svelte";
  import Ships from "./Ships.svelte";

  const work = new Work<Form>("chase 1");
  let form = $state({ ...blankForm(), ...work.value });
  $effect(() => void work.keep(form));
  const written = $derived(scenario(form));
  let prospect = $state.raw<ChaseProspect | null>(null);
  let faults = $state<string[]>([]);
  /** The scenario that `prospect` and `faults` are about. */
  let answered = $state("");
  let asking = false;

  const complain = (error: Error) => (faults = sentences(error));

  // One question at a time, and then only the latest: typing outruns the answers.
  async function catchUp() {
    if (asking) return;
    asking = true;
    while (answered !== written) {
      const asked = written;
      const weighed = ask({ type: "WeighChase", scenario: asked });
      await weighed.then((found) => ([prospect, faults] = [found, []]), complain);
      answered = asked;
    }
    asking = false;
  }

  $effect(() => {
    void written;
    queueMicrotask(catchUp);
  });
</script>

<!-- Enter ends a number, and must not start the chase. -->
<form class="ruled" onsubmit={(event) => event.preventDefault()} novalidate>
  <div class="asked stack scrolls">
    <Questions bind:form paces={faults.length ? [] : (prospect?.paces ?? [])} />
    <Ships bind:form />
  </div>
  <section class="odds scrolls" aria-label="Exact odds" aria-busy={answered !== written}>
    {#if prospect}<div class={{ stale: faults.length }}><Prospect {prospect} /></div>{/if}
  </section>
  <footer class="pinned strip apart">
    <div aria-live="polite">
      {#each faults.slice(0, 2) as fault, index (index)}
        <p class="fine bad">{fault}</p>
      {:else}
        {#if prospect}
          <p>
            <b class="headline">{percent(prospect.capture)}</b> caught ·
            <b class="headline">{Math.round(prospect.mean_turns)}</b> turns
          </p>
        {/if}
      {/each}
    </div>
    <button
      type="button"
      class="button primary"
      onclick={() => startScenario(written, title).catch(complain)}
    >
      Start the chase
    </button>
  </footer>
</form>

<style>
  form {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1.25fr) minmax(0, 1fr);
    height: 100%;
  }
  .asked {
    grid-row: 1 / -1;
    align-content: start;
    gap: 1.1rem;
    background: var(--bg);
  }
  .asked,
  .odds,
  footer {
    padding: 0.7rem clamp(0.8rem, 2vw, 1.6rem);
  }
  .odds {
    background: var(--plot);
  }
  button {
    flex: none;
  }
  @media (max-width: 899px) {
    form {
      display: block;
      height: auto;
    }
  }
</style>
