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

<style>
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
  @media (max-width: 699px) {
    .chase {
      grid-template: max-content max-content minmax(8.5rem, 1fr) / minmax(0, 1fr);
      gap: 0.45rem;
      padding: 0.4rem;
    }
  }
</style>
