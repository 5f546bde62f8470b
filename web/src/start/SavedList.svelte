<script lang="ts">
  import { ask } from "../lib/table";
  import { notices } from "../lib/notices.svelte";
  import type { Saved } from "../lib/wire";
  import { ago } from "../lib/words";
  import { systemName } from "../systems";
  import Dialog from "../ui/Dialog.svelte";
  import Icon from "../ui/Icon.svelte";
  import Rename from "../ui/Rename.svelte";

  let { saved, onchange }: { saved: Saved[]; onchange: () => void } = $props();
  let all = $state(false);
  let doomed = $state<Saved | null>(null);
  let renaming = $state<Saved | null>(null);
  const FEW = 3;

  const rename = (encounter: string, title: string) =>
    ask({ type: "RenameEncounter", encounter, title }).then(onchange, notices.fail);

  async function remove(encounter: string) {
    doomed = null;
    await ask({ type: "DeleteEncounter", encounter }).catch(notices.fail);
    onchange();
  }
</script>

<ul>
  {#each all ? saved : saved.slice(0, FEW) as one (one.id)}
    <li>
      <a href="#at={encodeURIComponent(one.id)}">
        <h3>{one.title}</h3>
        <span class={{ fault: one.fault }}>{one.fault || one.result || one.moment}</span>
        <span class="dim">{one.fault ? "" : `${systemName(one.system)} · `}{ago(one.played)}</span>
      </a>
      {#if !one.fault}
        <a
          class="button small quiet after"
          href="#tool=after&of={encodeURIComponent(one.id)}"
          aria-label="Replay, report or export {one.title}"
        >
          Replay
        </a>
        <button
          class="button quiet"
          aria-label="Rename {one.title}"
          onclick={() => (renaming = one)}
        >
          <Icon name="pencil" />
        </button>
      {/if}
      <button class="button quiet" aria-label="Delete {one.title}" onclick={() => (doomed = one)}>
        <Icon name="bin" />
      </button>
    </li>
  {/each}
</ul>
{#if saved.length > FEW && !all}
  <p><button class="button small" onclick={() => (all = true)}>Show all {saved.length}</button></p>
{/if}

{#if renaming}
  <Rename
    name={renaming.title}
    onrename={(title) => rename(renaming!.id, title)}
    onclose={() => (renaming = null)}
  />
{/if}
{#if doomed}
  <Dialog title="Delete {doomed.title}?" onclose={() => (doomed = null)}>
    <p>Its log and all its steps go too. This cannot be undone.</p>
    <div class="row">
      <button class="button primary" onclick={() => remove(doomed!.id)}>Delete</button>
      <button class="button" onclick={() => (doomed = null)}>Keep it</button>
    </div>
  </Dialog>
{/if}

<style>
  ul {
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
  }
  li {
    display: flex;
    align-items: center;
    padding-right: 0.4rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.1rem 1rem;
    padding: 0.8rem 1rem;
    color: inherit;
    text-decoration: none;
  }
  .after {
    flex: none;
    align-items: center;
    padding: 0.15rem 0.65rem;
    color: var(--accent);
  }
  a:hover h3 {
    color: var(--accent);
  }
  h3 {
    font-size: 1.3rem;
  }
  span:first-of-type {
    flex: 1 1 auto;
  }
  .fault {
    color: var(--bad);
  }
  @media (max-width: 600px) {
    li {
      flex-wrap: wrap;
      justify-content: end;
    }
    a:first-child {
      flex-basis: 100%;
      padding-bottom: 0;
    }
  }
</style>
