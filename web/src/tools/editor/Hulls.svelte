<!-- The library. A hull is tapped to add it, or dragged to a place on the board. -->
<script lang="ts">
  import { ask } from "../../lib/table";
  import { Carry } from "../../lib/carry.svelte";
  import { spotAt } from "../../lib/drop";
  import { colorOf } from "../../lib/sides";
  import type { LibraryHull } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import Dialog from "../../ui/Dialog.svelte";
  import HullName from "../../ui/HullName.svelte";
  import Icon from "../../ui/Icon.svelte";
  import Silhouette from "../../ui/Silhouette.svelte";
  import Mark from "../../ui/Mark.svelte";
  import Palette from "../../ui/Palette.svelte";
  import { explain, part, type Editor } from "./editor.svelte";

  let { editor }: { editor: Editor } = $props();
  const hulls = $derived(
    (editor.library?.hulls ?? [])
      .filter((one) => one.fault || one.systems.includes(editor.draft!.system))
      .toSorted((a, b) => +b.own - +a.own),
  );
  let training = $state("");
  let doomed = $state<string | null>(null);

  const carry = new Carry<LibraryHull>(({ item, x, y }) => {
    const over = document.elementFromPoint(x, y)?.closest("[data-takes-ships]");
    if (!(over instanceof HTMLElement)) return;
    if (over.dataset.takesShips) editor.joining = +over.dataset.takesShips;
    editor.launch(item.name, training, spotAt(x, y) ?? {});
  });

  async function forget(name: string) {
    doomed = null;
    await ask({ type: "ForgetShip", name }).catch(explain);
    editor.stock();
  }
</script>

{#snippet shape(hull: { name: string; size: number })}
  <svg viewBox="-26 -14 52 28" aria-hidden="true"><Silhouette {hull} /></svg>
{/snippet}

<svelte:window
  onpointermove={carry.move}
  onpointerup={carry.release}
  onpointercancel={carry.cancel}
/>

<div class="hulls" style:--side={colorOf(editor.joining)}>
  <header>
    <div class="joins" role="group" aria-label="New ships join">
      <span class="caption">Add to</span>
      {#each editor.sides as side, index (index)}
        <button
          class="button small"
          style:--accent={colorOf(index)}
          aria-pressed={editor.joining === index}
          onclick={() => (editor.joining = index)}
        >
          <Mark side={index} /> <span class="one-line">{side.label}</span>
        </button>
      {/each}
    </div>
    <select aria-label="Crew of new ships" bind:value={training}>
      <option value="">Its usual crew</option>
      {#each editor.library?.trainings ?? [] as level (level)}
        <option value={level}>{capital(level)} crew</option>
      {/each}
    </select>
  </header>
  <ul>
    {#each hulls as hull, index (index)}
      <li>
        <button
          class="hull"
          title={hull.fault || hull.about}
          disabled={!!hull.fault}
          onpointerdown={(event) => carry.grab(event, hull)}
          onclick={(event) => carry.isTap(event) && editor.launch(hull.name, training)}
        >
          <span class="shape">{@render shape(hull)}</span>
          <span>
            <span class="unseen">Add</span>
            <HullName {hull} />
          </span>
        </button>
        {#if hull.own}
          <button
            class="button quiet small"
            aria-label="Delete {hull.name}"
            onclick={() => (doomed = hull.name)}
          >
            <Icon name="bin" />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if part(editor.draft?.form, "places")}
    <footer><Palette onadd={(kind, spot) => editor.lay({ kind, ...spot })} /></footer>
  {/if}
  {#if carry.held}
    <span class="ghost" style:left="{carry.held.x}px" style:top="{carry.held.y}px">
      {@render shape(carry.held.item)}
    </span>
  {/if}
</div>

{#if doomed}
  <Dialog title="Delete {doomed} from your library?" onclose={() => (doomed = null)}>
    <p>A scenario file that names it as a hull will no longer open. This cannot be undone.</p>
    <div class="row">
      <button class="button primary" onclick={() => forget(doomed!)}>Delete</button>
      <button class="button" onclick={() => (doomed = null)}>Keep it</button>
    </div>
  </Dialog>
{/if}

<style>
  svg {
    flex: none;
    width: 3.4rem;
  }
  header {
    position: sticky;
    z-index: 1;
    top: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.45rem;
    padding: 0.6rem 0.7rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  footer {
    position: sticky;
    bottom: 0;
    padding: 0.3rem 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  .joins {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .caption {
    width: 100%;
  }
  .joins button {
    flex: 1 1 auto;
    max-width: 100%;
  }
  header select {
    min-height: 2.1rem;
  }
  ul {
    padding: 0.3rem;
    list-style: none;
  }
  li,
  .hull {
    display: flex;
    align-items: center;
  }
  .hull {
    position: relative;
    flex: 1;
    gap: 0.6rem;
    min-height: 3.25rem;
    padding: 0.15rem 0.4rem;
    border-radius: 0.4rem;
    cursor: grab;
    user-select: none;
  }
  .hull:hover {
    background: var(--raised);
  }
  /* A finger drags by the picture, and scrolls by the words. */
  .shape {
    display: flex;
    padding: 0.5rem 0;
    color: var(--side);
    touch-action: none;
  }
  .ghost {
    position: fixed;
    z-index: 9;
    transform: translate(-50%, -50%) scale(1.4);
    color: var(--side);
    pointer-events: none;
  }
  @media (max-width: 1099px) {
    header {
      grid-template-columns: minmax(0, 1fr) auto;
      padding: 0.35rem 0.4rem;
      font-size: 0.9rem;
    }
    .caption,
    .hull:enabled :global(small) {
      display: none;
    }
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    }
    .hull {
      min-height: 2.75rem;
      padding-block: 0;
    }
  }
</style>
