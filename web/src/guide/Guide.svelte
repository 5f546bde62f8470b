<!-- A note over the board for each new thing that the first fight asks. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Play } from "../lib/play.svelte";
  import { guiding } from "../lib/settings.svelte";
  import { LESSONS, type Lesson } from "./lessons";

  let { play }: { play: Play } = $props();
  const topic = $derived(play.screen.result ? "over" : play.prompt?.topic);
  const asked = $derived(play.screen.result || play.prompt?.id);
  let ahead = LESSONS;
  let lesson = $state.raw<Lesson | undefined>();

  $effect(() => {
    void asked;
    untrack(() => {
      lesson = ahead.find((one) => one.topic === topic);
      ahead = ahead.filter((one) => one !== lesson);
    });
  });
</script>

<div class="guide" role="status">
  {#if lesson}
    <div class="note">
      <b>{lesson.title}</b>
      <button onclick={() => (guiding.on = false)}>
        {topic === "over" ? "Done" : "Skip the guide"}
      </button>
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
  }
  .note {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0.15rem 1rem;
    margin: 0.75rem;
    padding: 0.6rem 0.9rem 0.75rem;
    border: 1px solid var(--accent);
    border-radius: 0.6rem;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  b {
    color: var(--accent);
    font: 600 1.25rem var(--display);
  }
  p {
    grid-column: 1 / -1;
  }
  button {
    color: var(--dim);
    text-decoration: underline;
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
