<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Ending, Worded } from "../lib/wire";
  import { capital, percent } from "../lib/words";
  import Gauge from "../ui/Gauge.svelte";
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
      {#each endings.filter((one) => one.winner === winner) as one (one.seed)}
        {const how = $derived(found.endings[endings.indexOf(one)])}
        <li>
          <strong class="headline">{percent(one.p)}</strong>
          <span class="lined fine">
            {capital(how)}
            <Gauge share={one.p} />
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
    text-align: right;
    white-space: nowrap;
  }
  .button {
    margin-right: -0.6rem;
    color: var(--accent);
  }
</style>
