<!-- A roll's one button or, with real dice, a field and a key for each number that they can show. -->
<script module lang="ts">
  import type { Prompt, Reading, Turn } from "../lib/wire";
  import { signed } from "../lib/words";

  export const written = ({ kind }: Reading, number: number): string =>
    kind === "total" && number ? signed(number) : `${number}`;
</script>

<script lang="ts">
  import { keysTaken } from "../lib/keys";
  import { notices } from "../lib/notices.svelte";
  import type { Play } from "../lib/play.svelte";
  import Icon from "../ui/Icon.svelte";

  type Props = { play: Play; prompt: Prompt & { turn: Turn }; reading: Reading };
  let { play, prompt, reading }: Props = $props();
  const { kind, least, most, sides } = $derived(reading);
  const entered = $derived(prompt.turn.entered);
  const numbers = $derived(Array.from({ length: most - least + 1 }, (_, n) => least + n));
  const question = $derived(
    {
      total: "Roll four Fate dice. What do they add up to, without any bonus?",
      face: `Roll a d${sides}. What does it show?`,
      count: `Roll ${most}d${sides}. How many show ${prompt.counts_up_to} or less?`,
    }[kind],
  );

  async function roll(number: number | null) {
    if (await play.send({ type: "Throw", ask: prompt.id, number })) play.correcting = "";
  }

  let field = $state<HTMLInputElement | null>(null);
  let typed = $state("");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (!typed.trim()) return;
    const text = typed.replace(/\s/g, "").replaceAll("−", "-");
    const count = (face: string) => text.split(face).length - 1;
    const faces = kind === "total" && /^[+0-]{4}$/.test(text);
    const number = faces ? count("+") - count("-") : Number(text);
    if (numbers.includes(number)) return void roll(number);
    const [from, to] = [least, most].map((one) => written(reading, one));
    notices.show(`Type a whole number from ${from} to ${to}.`, true);
    field?.select();
  }

  /** A number typed anywhere goes into the field, before a minus can zoom the board. */
  function onkeydown(event: KeyboardEvent) {
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (/^[\d+-]$/.test(event.key) && !shortcut && !keysTaken()) field?.focus();
  }
</script>

<svelte:window onkeydowncapture={onkeydown} />

{#if play.update.you.real_dice || prompt.turn.real_dice || entered !== null}
  <p class="dim">{question}</p>
  <form class="row snug" aria-label="What you rolled" {onsubmit}>
    {#each numbers as number (number)}
      <button
        type="button"
        class={["button square headline key", { primary: number === entered }]}
        onclick={() => roll(number)}
      >
        {written(reading, number)}
      </button>
    {/each}
    <input
      class="typed"
      data-passing
      aria-label={question}
      placeholder="Or type it"
      autocomplete="off"
      enterkeyhint="done"
      bind:this={field}
      bind:value={typed}
    />
    {#if entered === null}
      <button type="button" class="button small quiet" onclick={() => roll(null)}>
        Roll for me
      </button>
    {/if}
  </form>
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
  .key {
    width: 3rem;
  }
  .typed {
    width: 6.35rem;
  }
  @media (max-width: 999px) {
    .roll {
      max-width: none;
    }
  }
</style>
