<!-- One slider: the GM names a chance, and is offered the smallest changes that give it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { colorOf } from "../lib/sides";
  import type { Findings, Prediction, Subject } from "../lib/wire";
  import { percent } from "../lib/words";
  import { JobRunner } from "./job.svelte";
  import Meter from "./Meter.svelte";
  import Proposal from "./Proposal.svelte";
  import { note, recall } from "./recall";
  import Refused from "./Refused.svelte";
  import { counted, ourSide } from "./words";

  type Props = { subject: Subject; outlook: Prediction; onuse?: (file: Blob) => void };
  let { subject, outlook, onuse }: Props = $props();
  const [LEAST, MOST] = [5, 95];

  type Tuned = { side: number; target: number; found: Findings };
  const captains = $derived(outlook.sides.map((one) => one.captain).join());
  const before = untrack(() => recall<Tuned>("tuned", [subject, captains]));
  let side = $state(before?.side ?? untrack(() => ourSide(outlook)));
  let target = $state(before?.target ?? 70);
  let found = $state.raw(before?.found ?? null);
  let settling = 0;
  const runner = new JobRunner<"Tune">((latest) => {
    found = latest;
    if (found.proposals.length || found.done)
      note("tuned", [subject, captains], { side, target, found });
  });
  const now = $derived(outlook.sides[side].wins.p);
  const name = $derived(subject.name ?? `${subject.example}.yaml`);
  const obvious = $derived(outlook.sides.filter((one) => one.players).length === 1);

  function forget() {
    clearTimeout(settling);
    runner.stop();
    found = null;
  }

  function search() {
    forget();
    const aim = { side, target: target / 100 };
    runner.start({ type: "Tune", subject, captains: captains.split(","), ...aim });
  }

  // Offers hold only for what they were found for.
  $effect(() => {
    void [subject, captains, side];
    return forget;
  });
</script>

<section class="panel stack" aria-label="Tune" data-running={runner.running}>
  <h3 class="caption">Tune it</h3>
  <h2 class="headline">
    I want
    {#if obvious}
      <span style:color={colorOf(side)}>{outlook.sides[side].name}</span>
    {:else}
      <select aria-label="Side" bind:value={side}>
        {#each outlook.sides as one, index (index)}<option value={index}>{one.name}</option>{/each}
      </select>
    {/if}
    to win <b class="accent">{target}%</b> of the time
  </h2>
  <div class="slider">
    <input
      type="range"
      aria-label="Chance to win"
      aria-valuetext="{target}%"
      min={LEAST}
      max={MOST}
      step="5"
      bind:value={target}
      oninput={forget}
      onchange={() => (settling = window.setTimeout(search, 500))}
    />
    {#if outlook.runs}
      {const along = $derived(Math.max(0, Math.min(1, (now * 100 - LEAST) / (MOST - LEAST))))}
      <small class="now dim" style:--along={along}><span>now {percent(now)}</span></small>
    {/if}
  </div>

  {#if runner.running}
    <Meter share={found?.progress ?? 0} running label="Search" />
    <div class="strip apart">
      <p class="dim grow">
        {found?.doing || "Starting"}…<br /><small>
          {counted(found?.runs ?? 0, "fight")} so far
        </small>
      </p>
      <button class="button small" onclick={() => runner.stop()}>Stop</button>
    </div>
  {:else if !found?.done}
    <button class={["button", { primary: !found?.proposals.length }]} onclick={search}>
      Find the smallest change
    </button>
    {#if !found}
      <p class="dim">
        It tries what you would: the enemy's numbers, skills and ammo, and the scene's distances and
        time limits, such as the way to Safety. The players' skills and weapons stay as they are.
      </p>
    {/if}
  {/if}
  <Refused refusal={runner.refusal} />

  <div class="stack" aria-live="polite">
    {#each found?.proposals ?? [] as proposal, index (proposal.changes.join())}
      {const best = $derived(proposal.changes.length ? "The smallest change" : "Right as it is")}
      <Proposal
        {proposal}
        {side}
        {name}
        {onuse}
        first={!index}
        label={index ? "Another way" : best}
      />
    {/each}
    {#if found?.done && !found.proposals.length}
      <p>
        <b>Nothing reaches {target}%</b>
        <span class="dim">among {counted(found.tried, "change")} that it tried.</span>
      </p>
      {#if found.nearest}
        <Proposal proposal={found.nearest} {side} {name} {onuse} label="The nearest" />
      {/if}
    {/if}
  </div>
</section>

<style>
  .slider {
    position: relative;
    padding-bottom: 1.3rem;
  }
  input {
    display: block;
    width: 100%;
    height: 2.2rem;
    margin: 0;
  }
  /* The thumb's middle stops half its width short of each end. */
  .now {
    position: absolute;
    top: 1.7rem;
    left: calc(8px + var(--along) * (100% - 16px));
    width: 0;
    height: 0.45rem;
    border-left: 1px solid;
    pointer-events: none;
  }
  .now span {
    position: absolute;
    top: 100%;
    transform: translate(calc(var(--along) * -100%));
    white-space: nowrap;
  }
</style>
