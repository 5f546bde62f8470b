<!-- Veterans play the setting, and the GM sees which orders they choose. -->
<script lang="ts">
  import { JobRunner } from "../../forecast/job.svelte";
  import { enclosed } from "../../lib/files";
  import { sentences } from "../../lib/table";
  import type { Verdict } from "../../lib/wire";
  import { capital, percent } from "../../lib/words";
  import Gauge from "../../ui/Gauge.svelte";
  import type { Editor } from "../editor/editor.svelte";
  import Faults from "../editor/Faults.svelte";

  let { editor }: { editor: Editor } = $props();
  let verdict = $state.raw<Verdict | null>(null);
  let checked = $state("");
  const job = new JobRunner<"CheckSetting">((report) => (verdict = report));

  async function start() {
    await editor.settled();
    [verdict, checked] = [null, editor.draft!.text];
    job.start({ type: "CheckSetting", subject: await enclosed(checked, "The setting") });
  }
</script>

<header class="strip apart">
  <h2 class="caption">Check</h2>
  {#if job.running}
    <button class="button small" onclick={() => job.stop()}>Stop</button>
  {:else}
    <button class="button small" disabled={!editor.draft?.sound} onclick={start}>Check it</button>
  {/if}
</header>
<Faults faults={job.refusal ? sentences(job.refusal) : []} />
{#if verdict}
  <div class={["stack", { stale: checked !== editor.draft?.text }]} aria-busy={job.running}>
    <p class="dim fine">
      Veterans {job.running ? "have played" : "played"}
      {verdict.fights} of its fights.
    </p>
    {#if !job.running}
      {#each verdict.warnings as warning (warning)}<p class="accent">{warning}</p>{:else}
        <p class="good">
          Of the orders that you added or changed, none was ignored or chosen most of the time.
        </p>
      {/each}
    {/if}
    {#each Object.entries(verdict.shares) as [station, shares] (station)}
      <h3 class="caption">{capital(station)}</h3>
      <div class="shares fine">
        {#each Object.entries(shares) as [order, share] (order)}
          <span>{order}</span><Gauge {share} color="var(--dim)" /><span>{percent(share)}</span>
        {/each}
      </div>
    {/each}
  </div>
{:else}
  <p class="dim fine">
    {job.running
      ? "The veterans are taking their seats…"
      : "Veteran crews fly your hulls against each other. You are warned if they never choose an order that you added or changed, or choose it most of the time."}
  </p>
{/if}

<style>
  .shares {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 4.5rem 2.4rem;
    align-items: center;
    gap: 0 0.5rem;
  }
</style>
