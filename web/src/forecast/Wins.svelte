<script lang="ts">
  import type { Snippet } from "svelte";
  import { colorOf } from "../lib/sides";
  import type { Estimate, Prediction } from "../lib/wire";
  import { percent } from "../lib/words";
  import Mark from "../ui/Mark.svelte";
  import Split from "./Split.svelte";
  import { between } from "./words";

  let { outlook, under }: { outlook: Prediction; under?: Snippet<[number]> } = $props();
  /** An ally shares its chance with an earlier side, and so takes none of the bar. */
  const own = (chance: Estimate, side: number) =>
    outlook.sides[side].wins_with === null ? chance : { ...chance, p: 0 };
  const rookies = $derived(outlook.sides.flatMap((side) => side.with_rookies ?? []).map(own));
</script>

<div class="wins stack snug">
  <ul class="row apart" aria-label="Chance to win">
    {#each outlook.sides as { name, wins, wins_with }, side (side)}
      <li>
        <b><Mark {side} /> {name}</b>
        <span class="figure">
          <strong style:color={colorOf(side)}>{outlook.runs ? percent(wins.p) : "–"}</strong>
          {#if wins_with !== null}
            <span class="fine dim">with {outlook.sides[wins_with].name}</span>
          {:else if outlook.runs}
            <span class="fine dim" title="The 95% interval: more fights narrow it">
              {between(wins)}
            </span>
          {/if}
        </span>
        {@render under?.(side)}
      </li>
    {/each}
  </ul>
  <Split chances={outlook.sides.map((side) => side.wins).map(own)} />
  {#if rookies.length}<Split chances={rookies} thin />{/if}
  <p class="row apart dim">
    {#each outlook.sides as { name, players, with_rookies }, side (side)}
      {#if players && with_rookies}
        <span>
          Chance for {name} if they fly like rookies:
          <b style:color={colorOf(side)}>{percent(with_rookies.p)}</b>
        </span>
      {/if}
    {/each}
    {#if outlook.draws}<span>A draw: <b>{percent(outlook.draws)}</b></span>{/if}
    {#if outlook.left_out.length}
      <span>Left out, as they wait for your cue: {outlook.left_out.join(", ")}.</span>
    {/if}
  </p>
</div>

<style>
  .wins {
    container-type: inline-size;
  }
  ul {
    align-items: stretch;
    margin-bottom: 0.3rem;
  }
  p {
    min-height: 1.35em;
  }
  li {
    display: grid;
    flex: 1 1 7rem;
    align-content: space-between;
    justify-items: start;
  }
  li:last-child:nth-child(2) {
    justify-items: end;
    text-align: right;
  }
  .figure {
    margin-bottom: 0.2rem;
    white-space: nowrap;
  }
  strong {
    font: 600 clamp(2.2rem, 11cqw, 3.6rem) / 1.05 var(--display);
    font-variant-numeric: tabular-nums;
  }
</style>
