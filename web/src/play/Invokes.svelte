<!-- Invokes to tick and take together. Those that a veteran would take start ticked. -->
<script lang="ts">
  import { buttonFor } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import type { Option, Prompt, Ticks } from "../lib/wire";
  import Choice from "./Choice.svelte";
  import Choices from "./Choices.svelte";

  let { play, prompt, ticks }: { play: Play; prompt: Prompt; ticks: Ticks } = $props();
  const advised = $derived(play.suggestion?.value);
  let byHand = $state<number[] | null>(null);
  // A point that is withdrawn may leave too few for what is ticked.
  $effect(() => {
    if (left < 0) byHand = ticked.filter((one) => one !== paid.at(-1));
  });
  const ticked = $derived(
    byHand ??
      (Array.isArray(advised) ? (advised as number[]) : advised == null ? ticks.suggested : []),
  );
  const paid = $derived(ticked.filter((one) => ticks.paid.includes(one)));
  const left = $derived(ticks.points - paid.length);

  /** Crewmates' points are spent first, in the order of the ticks. */
  function costOf({ answer, detail }: Option) {
    if (!ticks.paid.includes(answer!)) return detail;
    return ticks.costs[[...paid, answer].indexOf(answer)] ?? ticks.costs.at(-1);
  }

  const tickable = ({ answer }: Option) => ticks.answers.includes(answer!);
  const invokes = $derived(prompt.options.filter(tickable));
  const apart = $derived(invokes.filter((one) => one.menu.length > 1));
  const rest = $derived({ ...prompt, options: prompt.options.filter((one) => !tickable(one)) });
  const together = $derived({
    ...invokes[0],
    label: ["Invoke it", "Invoke both"][ticked.length - 1] ?? `Invoke all ${ticked.length}`,
    detail: ticks.outcomes[ticked.length - 1],
  });

  function toggle(answer: number) {
    byHand = ticked.includes(answer) ? ticked.filter((one) => one !== answer) : [...ticked, answer];
  }
</script>

{#snippet tick(option: Option)}
  {const { answer, label } = $derived(option)}
  {const on = $derived(ticked.includes(answer!))}
  {const barred = $derived(!on && left < 1 && ticks.paid.includes(answer!))}
  <label class={["button", { on, hollow: barred }]}>
    <input type="checkbox" checked={on} disabled={barred} onchange={() => toggle(answer!)} />
    <span class="lined">
      <strong class="lead">{label}</strong>
      <small class="dim">
        {barred ? "No fate point left" : costOf(option)}
        {#if !on && !barred}→ {ticks.outcomes[ticked.length]}{/if}
      </small>
    </span>
  </label>
{/snippet}

<div class="stack snug">
  {#if !play.path.length}
    <div class="tiled">
      {#each invokes.filter((one) => !apart.includes(one)) as option (option.answer)}
        {@render tick(option)}
      {/each}
    </div>
  {/if}
  <Choices {play} prompt={rest} led={ticked.length > 0 && !play.path.length}>
    <Choice {play} button={buttonFor(together)} primary onclick={() => play.answer([...ticked])} />
  </Choices>
  {#if apart.length && !play.path.length}
    <details>
      <summary class="dim">{apart[0].menu[1]}</summary>
      <p class="fine dim">
        These do not fit this roll by themselves: say how, and the GM may object.
      </p>
      <div class="tiled">
        {#each apart as option (option.answer)}{@render tick(option)}{/each}
      </div>
    </details>
  {/if}
</div>

<style>
  label {
    justify-content: start;
    padding: 0.2rem 0.55rem;
    background: none;
    line-height: 1.1;
  }
  small {
    font-weight: 400;
  }
  .on {
    border-color: var(--accent);
  }
  /* Room for whose point it would be, so that a crewmate's offer pushes no button down. */
  @media (max-width: 999px) {
    .hollow small {
      display: block;
      min-height: 2.2em;
    }
  }
  /* A small phone may have to scroll, and then not to reach the answer. */
  @media (max-width: 999px) and (max-height: 799px) {
    .tiled,
    details {
      order: 1;
    }
  }
</style>
