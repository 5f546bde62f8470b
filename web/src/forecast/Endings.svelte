<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Ending, Worded } from "../lib/wire";
  import { capital, percent } from "../lib/words";
  import Icon from "../ui/Icon.svelte";
  import Mark from "../ui/Mark.svelte";

  type Props = { found: Worded; onwatch: (ending: Ending, title: string) => void };
  let { found, onwatch }: Props = $props();
</script>

<ul aria-label="Endings">
  {#each found.outlook.endings as one (`${one.winner} ${one.ending}`)}
    {const who = $derived(one.winner === null ? "A draw" : found.outlook.sides[one.winner].name)}
    {const how = $derived(found.endings[one.ending])}
    <li>
      <strong style:color={colorOf(one.winner)}>{percent(one.p)}</strong>
      <span class="what">
        <b>
          {#if one.winner !== null}<Mark side={one.winner} />{/if}
          {who}
        </b>
        <span class="dim">{capital(how)}</span>
        <span class="bar" style:width="{one.p * 100}%" style:background={colorOf(one.winner)}
        ></span>
      </span>
      <button
        class="button small"
        aria-label="Watch a typical fight. {who}: {how}"
        onclick={() => onwatch(one, `${who}: ${how}`)}
      >
        <Icon name="play" /> Watch
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.6rem;
  }
  li {
    display: grid;
    grid-template-columns: 3rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
  }
  strong {
    font: 600 1.5rem/1 var(--display);
    text-align: right;
    white-space: nowrap;
  }
  .what {
    display: grid;
    font-size: 0.92rem;
    line-height: 1.2;
  }
  .bar {
    min-width: 2px;
    height: 0.3rem;
    margin-top: 0.2rem;
    border-radius: 1rem;
    transition: width 250ms linear;
  }
</style>
