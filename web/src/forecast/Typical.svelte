<!-- One of a forecast's fights, replayed over the whole page. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Frame, Stop, Subject } from "../lib/wire";
  import IconButton from "../ui/IconButton.svelte";
  import { JobRunner } from "./job.svelte";
  import Refused from "./Refused.svelte";
  import Replay from "./Replay.svelte";

  type Props = {
    subject: Subject;
    captains: string[];
    seed: number;
    title: string;
    onclose: () => void;
  };
  let { subject, captains, seed, title, onclose }: Props = $props();
  let dialog: HTMLDialogElement;
  let frames = $state.raw<Frame[]>([]);
  const runner = new JobRunner<"PlayOut">((frame) => (frames = [...frames, frame]));

  const FRAMES_TOLD = 300;

  function stopAt(at: number): Stop {
    const earlier = frames.slice(Math.max(0, at - FRAMES_TOLD), at).flatMap((one) => one.lines);
    const from_the_start = at <= FRAMES_TOLD;
    return { frame: frames[at], first: at, last: at, step: at, earlier, from_the_start };
  }

  onMount(() => {
    dialog.showModal();
    runner.start({ type: "PlayOut", subject, captains, seed });
  });
</script>

<dialog bind:this={dialog} aria-label="A typical fight" {onclose}>
  <header class="topbar apart">
    <div>
      <p class="caption">A typical fight</p>
      <h2 class="headline">{title}</h2>
    </div>
    <IconButton icon="close" label="Close the replay" onclick={() => dialog.close()} />
  </header>
  {#if runner.refusal}
    <div class="note"><Refused refusal={runner.refusal} /></div>
  {:else if runner.running || !frames.length}
    <p class="note dim">Flying it again…</p>
  {:else}
    <Replay opening={stopAt(0)} end={frames.length - 1} {stopAt} />
  {/if}
</dialog>

<style>
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    padding: 0;
    border: 0;
    background: var(--bg);
    color: inherit;
  }
  .note {
    place-self: center;
    padding: 1rem;
  }
</style>
