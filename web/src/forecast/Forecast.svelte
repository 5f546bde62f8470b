<!-- A whole forecast, which fills in as the fights arrive. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Subject, Worded } from "../lib/wire";
  import { capital } from "../lib/words";
  import Endings from "./Endings.svelte";
  import { JobRunner } from "./job.svelte";
  import Lengths from "./Lengths.svelte";
  import Meter from "./Meter.svelte";
  import { note, recall } from "./recall";
  import Refused from "./Refused.svelte";
  import Risks from "./Risks.svelte";
  import Typical from "./Typical.svelte";
  import Wins from "./Wins.svelte";
  import { counted, verdict } from "./words";

  type Props = { subject: Subject; onnews?: (found: Worded | null) => void };
  let { subject, onnews }: Props = $props();
  const MOST_RUNS = 100_000;

  let found = $state.raw<Worded | null>(null);
  let share = $state(0);
  let watched = $state.raw<{ seed: number; title: string } | null>(null);
  /** More fights repeat the first ones, so the figures stay up until they are overtaken. */
  let atLeast = 0;
  const captains = $derived(found?.outlook.sides.map((side) => side.captain) ?? []);

  const runner = new JobRunner<"Forecast">((latest) => {
    share = latest.outlook.runs / latest.outlook.planned;
    if (latest.outlook.runs < atLeast) return;
    found = latest;
    onnews?.(latest);
  });

  function fly(more: { captains?: string[]; runs?: number; seed?: number } = {}) {
    [share, atLeast] = [0, more.runs ? (found?.outlook.runs ?? 0) : 0];
    if (more.captains) note("captains", subject, more.captains);
    // The figures of one captain must not stand under the name of another.
    if (!more.runs) onnews?.((found = null));
    runner.start({ type: "Forecast", subject, captains: recall("captains", subject), ...more });
  }

  $effect(() => {
    void subject;
    untrack(fly);
  });
</script>

<div class="forecast" data-running={runner.running}>
  <Refused refusal={runner.refusal} />
  {#if found}
    {const { outlook, levels } = $derived(found)}
    <section class="panel wide">
      <header class="row apart">
        <h2>{verdict(outlook, runner.running)}</h2>
        <span class="row dim">
          {counted(outlook.runs, "fight")}
          {#if runner.running}
            <button class="button small" onclick={() => runner.stop()}>Stop</button>
          {:else if outlook.runs < MOST_RUNS}
            {const runs = $derived(Math.min(MOST_RUNS, Math.max(20, outlook.runs * 4)))}
            <button
              class="button small"
              onclick={() => fly({ captains, runs, seed: outlook.seed })}
            >
              Fly more
            </button>
          {/if}
        </span>
      </header>
      <Meter {share} running={runner.running} label="Fights flown" />
      <Wins {outlook}>
        {#snippet under(side)}
          <select
            aria-label="Who flies {outlook.sides[side].name}"
            value={captains[side]}
            onchange={(event) => fly({ captains: captains.with(side, event.currentTarget.value) })}
          >
            {#each levels as level (level)}
              <option value={level}>{capital(level)} captain</option>
            {/each}
          </select>
        {/snippet}
      </Wins>
    </section>
    <section class="panel">
      <h3 class="caption">How it ends</h3>
      <Endings {found} onwatch={({ seed }, title) => (watched = { seed, title })} />
    </section>
    <section class="panel">
      <h3 class="caption">How long it lasts</h3>
      <Lengths {outlook} more={!!subject.encounter} />
    </section>
    <section class="panel wide"><Risks {outlook} /></section>
  {:else if runner.running}
    <section class="panel wide waiting">
      <h2>The captains are flying…</h2>
      <Meter share={0} running label="Fights flown" />
    </section>
  {/if}
</div>

{#if watched}
  <Typical {subject} {captains} {...watched} onclose={() => (watched = null)} />
{/if}

<style>
  .forecast {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
  }
  section {
    display: flex;
    flex: 1 1 19rem;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }
  .wide {
    flex-basis: 100%;
  }
  .waiting {
    min-height: 15rem;
  }
  h2 {
    flex: 1 1 9rem;
    font-size: clamp(1.4rem, 4cqw, 1.8rem);
  }
  section select {
    min-height: 2.1rem;
    padding: 0 0.4rem;
    font-size: 0.9rem;
  }
</style>
