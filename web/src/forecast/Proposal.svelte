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

<article class="stack" aria-label={label}>
  <header>
    <strong style:color={colorOf(side)}>{percent(proposal.chance.p)}</strong>
    <span>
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
    {#if onuse}<button
        class={["button small", { primary: first }]}
        onclick={() => onuse(blobOf(proposal.file))}
      >
        Use this
      </button>{:else}
      <button class={["button small", { primary: first }]} onclick={play}> Play this </button>
      {#if proposal.changes.length}
        <button class="button small" onclick={() => download(blobOf(proposal.file), tunedName)}>
          Download
        </button>
      {/if}
    {/if}
  </div>
</article>

<style>
  article {
    gap: 0.4rem;
    padding: 0.6rem 0.8rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--plot);
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.7rem;
  }
  header > span {
    display: grid;
  }
  strong {
    font: 600 2.1rem/1 var(--display);
    white-space: nowrap;
  }
  ul {
    padding-left: 1rem;
  }
  .button {
    flex: 1;
  }
</style>
