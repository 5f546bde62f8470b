<!-- A note over the board for each new thing that the first fight asks. -->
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
    <div class="note callout">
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
    z-index: 2;
    grid-area: board;
    place-self: end start;
    max-width: 34rem;
    background: none;
  }
  .note {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.15rem 1rem;
    margin: 0.75rem;
  }
  p {
    grid-column: 1 / -1;
  }
  @media (max-width: 999px) {
    .guide {
      align-self: start;
    }
    .note {
      margin: 0.4rem;
      font-size: 0.9rem;
    }
  }
</style>
