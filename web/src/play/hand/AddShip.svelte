<!-- A ship from the library, for a side or a new one. A tap on the board then places it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../../lib/table";
  import { notices } from "../../lib/notices.svelte";
  import type { Play } from "../../lib/play.svelte";
  import { colorOf } from "../../lib/sides";
  import type { Library, LibraryHull } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import Dialog from "../../ui/Dialog.svelte";
  import HullName from "../../ui/HullName.svelte";
  import Pick from "../../ui/Pick.svelte";

  type Props = { play: Play; first: number; onclose: () => void };
  let { play, first, onclose }: Props = $props();
  const sides = $derived(play.screen.sides);
  let side = $state(untrack(() => first));
  const founding = $derived(side === sides.length);
  let newcomers = $state("Newcomers");
  let training = $state("");
  let reserve = $state(false);

  let library = $state.raw<Library | null>(null);
  ask({ type: "ShowLibrary" }).then((found) => (library = found), notices.fail);
  const hulls = $derived(
    (library?.hulls ?? [])
      .filter((one) => one.systems.includes(play.board.system))
      .toSorted((a, b) => +b.own - +a.own),
  );

  function pick(hull: LibraryHull) {
    const name = newcomers.trim();
    if (founding && !name) return notices.fail("Give the new side a name.");
    const { hand } = play;
    const ship = { side: founding ? name : side, hull: hull.name, training, reserve };
    hand.drop();
    hand.held = {
      name: hull.name,
      put: (spot) => hand.give({ type: "LaunchShip", ...ship, spot }),
      ship: play.places ? { hull, side } : undefined,
    };
    onclose();
  }
</script>

<Dialog title="Add a ship" wide {onclose}>
  <div class="row" role="group" aria-label="It joins">
    <Pick sides names={[...sides.map((one) => one.name), "A new side"]} bind:at={side} />
  </div>
  <div class="row">
    {#if founding}
      <input aria-label="The new side's name" maxlength="200" bind:value={newcomers} />
    {/if}
    <select aria-label="Its crew" bind:value={training}>
      <option value="">Its usual crew</option>
      {#each library?.trainings ?? [] as level (level)}
        <option value={level}>{capital(level)} crew</option>
      {/each}
    </select>
    <label class="strip"><input type="checkbox" bind:checked={reserve} /> Hold it in reserve</label>
  </div>
  <ul class="tiled" style:--side={colorOf(side)} aria-busy={!library}>
    {#each hulls as hull, index (index)}
      <li>
        <button class="strip" title={hull.about} onclick={() => pick(hull)}>
          <HullName {hull} />
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    align-content: start;
    min-height: 16rem;
  }
  li button {
    width: 100%;
    height: 100%;
    padding: 0.3rem 0.4rem;
    border-radius: 0.4rem;
  }
  li button:hover {
    background: var(--raised);
  }
  @media (max-width: 600px) {
    li :global(small) {
      display: none;
    }
  }
</style>
