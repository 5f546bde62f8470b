<!-- Just the sides' chances, for beside something that changes. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Prediction, Subject } from "../lib/wire";
  import { JobRunner } from "./job.svelte";
  import Meter from "./Meter.svelte";
  import Refused from "./Refused.svelte";
  import Wins from "./Wins.svelte";
  import { counted, verdict } from "./words";

  let { subject }: { subject: Subject } = $props();
  let outlook = $state.raw<Prediction | null>(null);
  let stale = $state(true);

  const runner = new JobRunner<"Forecast">(({ outlook: latest }) => {
    if (!outlook || latest.runs >= Math.min(20, latest.planned)) [outlook, stale] = [latest, false];
  });

  $effect(() => {
    void subject;
    stale = true;
    // The same seed each time, so that a change shows through the luck.
    untrack(() => runner.start({ type: "Forecast", subject, seed: 1 }));
  });
</script>

<div class="stack" data-running={runner.running}>
  <Meter
    share={outlook && !stale ? outlook.runs / outlook.planned : 0}
    running={runner.running}
    label="Fights flown"
  />
  <Refused refusal={runner.refusal} />
  {#if outlook && !runner.refusal}
    <div class={["stack", { stale }]}>
      <h3>{verdict(outlook, runner.running)}</h3>
      <Wins {outlook} />
      <small class="dim">
        {counted(outlook.runs, "fight")}: {outlook.sides
          .map((side) => side.captain)
          .join(" against ")}
      </small>
    </div>
  {/if}
</div>
