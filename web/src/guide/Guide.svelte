<!-- A note beside the board for each new thing that the first fight asks. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Play } from "../lib/play.svelte";
  import { guiding } from "../lib/settings.svelte";
  import { inBrowser } from "../lib/storage";
  import { LESSONS } from "./lessons";

  let { play }: { play: Play } = $props();
  const over = $derived(!!play.screen.result);
  const topic = $derived(play.prompt?.topic);
  const moment = $derived(`${play.screen.moment} ${topic}`);

  /** The titles of the lessons given, and the moment of the last. They outlast a reload. */
  type Progress = { encounter: string; titles: string[]; moment: string };
  const kept = inBrowser.read<Progress>("lessons");
  const encounter = untrack(() => play.desk!.encounter);
  let given = $state.raw(
    kept?.encounter === encounter ? kept : { encounter, titles: [] as string[], moment: "" },
  );
  const ahead = $derived(LESSONS.filter(({ title }) => !given.titles.includes(title)));
  const lesson = $derived.by(() => {
    if (over) return ahead[0]; // Whatever the fight did not come to is told at its end.
    if (given.moment === moment) return LESSONS.find(({ title }) => title === given.titles.at(-1));
    return ahead.find((one) => one.topic === topic);
  });

  function give(title: string) {
    given = { encounter, titles: [...given.titles, title], moment };
    inBrowser.write("lessons", given);
  }
  $effect(() => {
    if (lesson && !over && ahead.includes(lesson)) give(lesson.title);
  });
</script>

<div class="guide" role="status">
  {#if lesson}
    <div class="row apart fine">
      <b class="lead accent">{lesson.title}</b>
      {#if over && ahead.length > 1}
        <button class="link dim" onclick={() => give(lesson.title)}>Next</button>
      {:else}
        <button class="link dim" onclick={() => (guiding.on = false)}>
          {over ? "Done" : "Skip the guide"}
        </button>
      {/if}
      <p>{lesson.text}</p>
    </div>
  {/if}
</div>

<style>
  .guide {
    flex: none;
    grid-area: guide;
  }
  .row {
    gap: 0;
    padding: 0.3rem 0.7rem 0.5rem;
    border-left: 3px solid var(--accent);
    background: var(--raised);
    line-height: 1.2;
  }
</style>
