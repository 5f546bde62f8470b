<!-- A roll's one button or, with real dice, a key for each number that they can show. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Reading } from "../lib/wire";
  import { signed } from "../lib/words";
  import Icon from "../ui/Icon.svelte";

  let { play, ask, reading }: { play: Play; ask: string; reading: Reading } = $props();
  const real = $derived(play.update.you.real_dice);
  const numbers = $derived(
    Array.from({ length: reading.most - reading.least + 1 }, (_, n) => reading.least + n),
  );
  const QUESTIONS = {
    total: "What do your four dice add up to?",
    face: "What does your die show?",
    count: "How many of your dice count?",
  };
  const roll = (number: number | null) => play.send({ type: "Throw", ask, number });
</script>

{#if real}
  <p class="dim">
    {reading.kind === "count" ? `Roll ${reading.most} dice. ` : ""}{QUESTIONS[reading.kind]}
  </p>
  <div class="keys" role="group" aria-label="What you rolled">
    {#each numbers as number (number)}
      <button class="button key" onclick={() => roll(number)}>
        {reading.kind === "total" && number ? signed(number) : number}
      </button>
    {/each}
    <button class="button small quiet" onclick={() => roll(null)}>Roll for me</button>
  </div>
{:else}
  <button class="button primary choice roll" onclick={() => roll(null)}>
    <Icon name="dice" /> Roll
  </button>
{/if}

<style>
  .roll {
    max-width: 24rem;
    min-height: 3.8rem;
    font: 600 1.7rem var(--display);
  }
  .keys {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .key {
    width: 3rem;
    padding: 0;
    font: 600 1.3rem var(--display);
  }
  @media (max-width: 999px) {
    .roll {
      max-width: none;
    }
  }
</style>
