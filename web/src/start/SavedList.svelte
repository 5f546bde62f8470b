<script lang="ts">
  import { ask } from "../lib/table";
  import { notices } from "../lib/notices.svelte";
  import type { Saved } from "../lib/wire";
  import { ago } from "../lib/words";
  import { systemName } from "../systems";
  import Confirm from "../ui/Confirm.svelte";
  import IconButton from "../ui/IconButton.svelte";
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

<ul class="panel">
  {#each all ? saved : saved.slice(0, FEW) as one (one.id)}
    <li class="strip">
      <a class="row grow" href="#at={encodeURIComponent(one.id)}">
        <h3 class="headline">{one.title}</h3>
        <span class={{ bad: one.fault }}>{one.fault || one.result || one.moment}</span>
        <span class="dim">{one.fault ? "" : `${systemName(one.system)} · `}{ago(one.played)}</span>
      </a>
      {#if !one.fault}
        <a
          class="button small quiet"
          href="#tool=after&of={encodeURIComponent(one.id)}"
          aria-label="Replay, report or export {one.title}"
        >
          Replay
        </a>
        <IconButton icon="pencil" label="Rename {one.title}" onclick={() => (renaming = one)} />
      {/if}
      <IconButton icon="bin" label="Delete {one.title}" onclick={() => (doomed = one)} />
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
  <Confirm
    title="Delete {doomed.title}?"
    verb="Delete"
    onyes={() => remove(doomed!.id)}
    onclose={() => (doomed = null)}
  >
    Its log and all its steps go too. This cannot be undone.
  </Confirm>
{/if}

<style>
  ul {
    padding: 0;
  }
  li {
    padding-right: 0.4rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .row {
    align-items: baseline;
    gap: 0.1rem 1rem;
    padding: 0.8rem 1rem;
    color: inherit;
    text-decoration: none;
  }
  .button,
  a:hover h3 {
    color: var(--accent);
  }
  span:first-of-type {
    flex: 1 1 auto;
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
