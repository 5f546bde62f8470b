<!-- One way to reach the GM's target, ready to play or to keep. -->
<script lang="ts">
  import { start } from "../lib/table";
  import { blobOf, download } from "../lib/files";
  import { notices } from "../lib/notices.svelte";
  import { colorOf } from "../lib/sides";
  import type { Proposal } from "../lib/wire";
  import { percent } from "../lib/words";
  import { between, counted } from "./words";

  type Props = {
    proposal: Proposal;
    side: number;
    name: string;
    label: string;
    first?: boolean;
    /** If given, the changed file is handed over in place of being played or downloaded. */
    onuse?: (file: Blob) => void;
  };
  let { proposal, side, name, label, first = false, onuse }: Props = $props();

  const play = () => start({ file: proposal.file, name }).catch(notices.fail);
  const tunedName = $derived(name.replace(/(\.\w+)?$/, (ending) => `-tuned${ending || ".yaml"}`));
</script>

<article class="panel stack snug" aria-label={label}>
  <header class="strip">
    <strong style:color={colorOf(side)}>{percent(proposal.chance.p)}</strong>
    <span class="lined">
      <span class="caption">{label}</span>
      <small class="dim">
        {between(proposal.chance)} in {counted(proposal.runs, "fresh fight")}
      </small>
    </span>
  </header>
  <ul>
    {#each proposal.changes as change, index (index)}<li>{change}</li>{/each}
  </ul>
  <div class="row">
    {#if onuse}
      <button
        class={["button small grow", { primary: first }]}
        onclick={() => onuse(blobOf(proposal.file))}
      >
        Use this
      </button>
    {:else}
      <button class={["button small grow", { primary: first }]} onclick={play}> Play this </button>
      {#if proposal.changes.length}
        <button
          class="button small grow"
          onclick={() => download(blobOf(proposal.file), tunedName)}
        >
          Download
        </button>
      {/if}
    {/if}
  </div>
</article>

<style>
  article {
    background: var(--plot);
  }
  strong {
    font: 600 2.1rem/1 var(--display);
    white-space: nowrap;
  }
  ul {
    padding-left: 1rem;
  }
</style>
