<!-- The library. A hull is tapped to add it, or dragged to a place on the board. -->
<script lang="ts">
  import { ask } from "../../lib/table";
  import { Carry } from "../../lib/carry.svelte";
  import { berthAt, spotAt } from "../../lib/drop";
  import { colorOf } from "../../lib/sides";
  import type { LibraryHull } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import Confirm from "../../ui/Confirm.svelte";
  import HullName from "../../ui/HullName.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Silhouette from "../../ui/Silhouette.svelte";
  import Palette from "../../ui/Palette.svelte";
  import Pick from "../../ui/Pick.svelte";
  import { explain, part, type Editor } from "./editor.svelte";

  let { editor }: { editor: Editor } = $props();
  const hulls = $derived(
    [...editor.draft!.hulls, ...(editor.library?.hulls ?? []).toSorted((a, b) => +b.own - +a.own)]
      .filter((one) => one.fault || one.systems.includes(editor.draft!.system))
      .filter((hull, at, all) => all.findIndex(({ name }) => name === hull.name) === at),
  );
  let training = $state("");
  let doomed = $state<string | null>(null);

  const carry = new Carry<LibraryHull>(({ item, x, y }) => {
    const over = document.elementFromPoint(x, y)?.closest("[data-takes-ships]");
    if (!(over instanceof HTMLElement)) return;
    if (over.dataset.takesShips) editor.joining = +over.dataset.takesShips;
    if (berth) editor.joining = berth.side;
    editor.launch(item.name, training, berth?.spot ?? spotAt(x, y) ?? {});
  });
  const berth: ReturnType<typeof berthAt> = $derived.by(() => {
    const [held, screen] = [carry.held, editor.drawn?.screen];
    if (!held || !screen || !editor.editing.hasMap) return null;
    return berthAt(held.x, held.y, held.item, screen.cards);
  });

  async function forget(name: string) {
    doomed = null;
    await ask({ type: "ForgetShip", name }).catch(explain);
    editor.stock();
  }
</script>

<div class="hulls" style:--side={colorOf(editor.joining)}>
  <header class="topbar pinned stack snug">
    <div class="row snug" role="group" aria-label="New ships join">
      <span class="caption">Add to</span>
      <Pick sides names={editor.sides.map((side) => side.label)} bind:at={editor.joining} />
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
      <li class="strip">
        <button
          class="hull strip grow"
          title={hull.fault || hull.about}
          disabled={!!hull.fault}
          onpointerdown={(event) => carry.grab(event, hull)}
          onclick={(event) => carry.isTap(event) && editor.launch(hull.name, training)}
        >
          <span class="unseen">Add</span>
          <HullName {hull} />
        </button>
        {#if hull.own}
          <IconButton icon="bin" label="Delete {hull.name}" onclick={() => (doomed = hull.name)} />
        {/if}
      </li>
    {/each}
  </ul>
  {#if part(editor.draft?.form, "places")}
    <footer class="pinned">
      <Palette onadd={(kind, spot) => editor.lay({ kind, ...spot })} />
    </footer>
  {/if}
  {#if carry.held}
    {const { item, x, y } = $derived(carry.held)}
    <svg viewBox="-26 -14 52 28" aria-hidden="true" style:left="{x}px" style:top="{y}px">
      <Silhouette hull={item} />
    </svg>
    {#if berth}<b class="badge" style:left="{x}px" style:top="{y}px">{berth.words}</b>{/if}
  {/if}
</div>

{#if doomed}
  <Confirm
    title="Delete {doomed} from your library?"
    verb="Delete"
    onyes={() => forget(doomed!)}
    onclose={() => (doomed = null)}
  >
    A scenario file that names it as a hull will no longer open. This cannot be undone.
  </Confirm>
{/if}

<style>
  footer {
    padding: 0.3rem 0.5rem;
    border-top: 1px solid var(--line);
  }
  .caption {
    width: 100%;
  }
  ul {
    padding: 0.3rem;
  }
  .hull {
    position: relative;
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
  .hull :global(svg) {
    touch-action: none;
  }
  svg {
    position: fixed;
    z-index: 9;
    color: var(--side);
    pointer-events: none;
    width: 4.8rem;
    transform: translate(-50%, -50%);
  }
  .badge {
    position: fixed;
    z-index: 9;
    white-space: nowrap;
    pointer-events: none;
    transform: translate(-50%, -3.2rem);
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
