<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Ending, Worded } from "../lib/wire";
  import { capital, percent } from "../lib/words";
  import Icon from "../ui/Icon.svelte";
  import Mark from "../ui/Mark.svelte";

  type Props = { found: Worded; onwatch: (ending: Ending, title: string) => void };
  let { found, onwatch }: Props = $props();
  const { sides, endings } = $derived(found.outlook);
  const winners = $derived(
    [...sides.keys(), null].filter((winner) => endings.some((one) => one.winner === winner)),
  );
</script>

{#each winners as winner (winner)}
  {const who = $derived(winner === null ? "A draw" : `Victory for ${sides[winner].name}`)}
  <div>
    <b>
      {#if winner !== null}<Mark side={winner} />{/if}
      {who}
    </b>
    <ul aria-label={who} style:--side={colorOf(winner)}>
      {#each endings.filter((one) => one.winner === winner) as one (one.ending)}
        {const how = $derived((winner === null ? found.draws : found.endings)[one.ending])}
        <li>
          <strong>{percent(one.p)}</strong>
          <span class="what">
            {capital(how)}
            <span class="track"><span style:width="{one.p * 100}%"></span></span>
          </span>
          <button
            class="button small quiet"
            aria-label="Watch a typical fight. {who}: {how}"
            onclick={() => onwatch(one, `${who}: ${how}`)}
          >
            <Icon name="play" /> Watch
          </button>
        </li>
      {/each}
    </ul>
  </div>
{/each}

<style>
  li {
    display: grid;
    grid-template-columns: 2.7rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 0.6rem;
    padding-top: 0.1rem;
  }
  strong {
    color: var(--side);
    font: 600 1.35rem/1 var(--display);
    text-align: right;
    white-space: nowrap;
  }
  .what {
    font-size: 0.92rem;
    line-height: 1.2;
  }
  .track {
    display: flex;
    height: 0.3rem;
    margin-top: 0.15rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--grid);
  }
  .track span {
    background: var(--side);
    transition: width 250ms linear;
  }
  .button {
    margin-right: -0.6rem;
    color: var(--accent);
  }
</style>
