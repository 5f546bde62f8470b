<!-- The chase: the track, each ship's turn and clocks, and the range so far. -->
<script lang="ts">
  import type { Table } from "../../lib/board";
  import type { ChaseBoard } from "../../lib/wire";
  import Plot from "./Plot.svelte";
  import { considered } from "./sliders.svelte";
  import Strip from "./Strip.svelte";
  import Track from "./Track.svelte";

  let { table }: { table: Table<ChaseBoard> } = $props();
  const board = $derived(table.board);
  const preview = $derived(considered(table));
  const gain = (ship: number) => (preview && board.dial?.ship === ship ? preview.values[1] : 0);
</script>

<div class="room layer">
  <div class="chase layer scrolls">
    <Track {table} landings={preview?.landings ?? []} />
    <ul class="stack snug" aria-label="Ships this turn">
      {#each board.runners.filter((one) => one.known) as runner (runner.id)}
        <Strip
          {runner}
          gain={gain(runner.id)}
          onstop={() => table.command({ type: "TakeTheHelm", ship: runner.id })}
        />
      {/each}
    </ul>
    <Plot {board} />
  </div>
</div>

<style>
  .room {
    container-type: inline-size;
  }
  .chase {
    display: grid;
    grid-template: minmax(min-content, 1fr) minmax(min-content, 0.8fr) / minmax(0, 1.15fr) minmax(
        0,
        1fr
      );
    gap: 0.8rem 1.2rem;
    padding: 0.8rem 1rem;
  }
  .chase > :global(:first-child) {
    grid-column: 1 / -1;
  }
  ul {
    align-content: start;
  }
  @media (max-height: 850px) {
    .chase {
      grid-template-rows: minmax(min-content, 1fr) min-content;
      row-gap: 0.45rem;
      padding-block: 0.4rem;
    }
  }
  /* On a laptop the ships stand beside the track, as there is no room under it. */
  @media (min-width: 1000px) and (max-height: 759px) {
    .chase {
      grid-template: min-content minmax(0, 1fr) / minmax(0, 1.3fr) minmax(0, 1fr);
    }
    .chase > :global(:first-child) {
      grid-area: 1 / 1 / 3;
      min-height: min-content;
    }
  }
  @container (max-width: 699px) {
    .chase {
      grid-template: max-content max-content minmax(8.5rem, 1fr) / minmax(0, 1fr);
      gap: 0.45rem;
      padding: 0.4rem;
    }
    .chase > :global(:first-child) {
      grid-area: auto;
    }
  }
</style>
