<!-- The roll in hand, the one being considered, or the last one made. -->
<script lang="ts">
  import { more } from "../lib/more";
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Chance, Sum } from "../lib/wire";
  import { signed } from "../lib/words";
  import Die from "../ui/Die.svelte";
  import Odds from "../ui/Odds.svelte";
  import Situation from "./Situation.svelte";

  /** If `brief`, the board needs the room: there is one line, for the dice of whoever is asked. */
  let { play, narrow, brief }: { play: Play; narrow: boolean; brief: boolean } = $props();
  const roll = $derived(play.roll);
  // Stacked over the prompt, a change of height would move the button from under the pointer.
  const considered = $derived(!narrow && play.pointed?.odds.length ? play.pointed : null);
  const many = $derived(!!roll && roll.sums.length > 2);
  /** A title such as "Rolls for position" does not say whose the dice are. */
  const titled = $derived(roll?.sums.some(({ name }) => roll.title.includes(name.split(",")[0])));
  const past = $derived(!play.screen.roll);

  /** Tones come as the roller feels them, and an enemy's success is bad news. */
  const theirs = $derived(play.seat !== null && (roll?.sums[0]?.side ?? play.seat) !== play.seat);
  const REVERSED = {
    bad: "good",
    even: "even",
    good: "bad",
    great: "bad",
    plain: "plain",
  } as const;
  const felt = (tone: Chance["tone"]) => (theirs ? REVERSED[tone] : tone);

  const figure = (sum: Sum) => (sum.die === "fate" || !sum.die ? signed(sum.total) : sum.total);
  /** Where there is room for one party's figures: the ship that is asked, or its side's first. */
  const own = $derived.by(() => {
    const asked = play.screen.cards.find(({ id }) => id === play.prompt?.piece)?.name;
    const ours = roll?.sums.filter(({ side }) => side === (play.prompt?.side ?? play.seat)) ?? [];
    return ours.find(({ name }) => name === asked) ?? ours[0] ?? roll?.sums[0];
  });
  const partsOf = ({ name, parts }: Sum) =>
    parts.length === 1 && parts[0].label === name
      ? ""
      : parts.map((part) => `${part.label} ${signed(part.value)}`).join(", ");
  const spoken = ({ die, faces }: Sum) =>
    faces.map((face) => (die === "fate" || face > 0 ? face : face ? "scores" : "blank")).join(", ");
  const blanks = (sum: Sum) => Array(sum.die === "fate" ? 4 : 1).fill(undefined);
  const explain = ({ name, parts, word, ...sum }: Sum) =>
    (play.sheet = { kind: "why", title: `${name}: ${word || sum.total}`, parts, rule: "" });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long roll scrolls) -->
<section
  class={["scrolls", { past: past || brief, brief, empty: !roll }]}
  aria-label="Roll"
  tabindex="0"
  {@attach more}
>
  {#if considered}
    <h2 class="caption">If you choose this</h2>
    <p class="verdict headline">{[...considered.menu, considered.label].join(" › ")}</p>
    <Odds odds={considered.odds} />
    <p class="dim">{considered.detail}</p>
  {:else if roll}
    <h2 class={{ "one-line": brief }}>
      {#if past && !brief}<span class="caption">Last roll</span>{/if}
      {roll.title}
    </h2>
    <div class={["sums stack snug", { many, titled: brief || (titled && !many) }]}>
      {#each brief && own ? [own] : roll.sums as sum, index (index)}
        <div class="stack snug" data-die={sum.die ?? "none"} style:--side={colorOf(sum.side)}>
          <button class="party strip" onclick={() => explain(sum)}>
            <span class="who">
              <b class={{ "one-line": many }} style:color="var(--side)">{sum.name}</b>
              <small class={{ "one-line": many }}>{partsOf(sum)}</small>
            </span>
            {#if sum.die}
              {#key `${roll.title} ${sum.faces}`}
                <span class="dice row" role="img" aria-label="Dice: {spoken(sum) || 'not rolled'}">
                  {#if sum.die === "fate" && sum.faces.length === 1}
                    <b class="typed">Rolled {signed(sum.faces[0])}</b>
                  {:else}
                    {#each sum.faces.length ? sum.faces : blanks(sum) as face, order (order)}
                      <Die kind={sum.die} {face} {order} />
                    {/each}
                  {/if}
                </span>
              {/key}
            {/if}
            <span class="total"><b>{figure(sum)}</b><small>{sum.word}</small></span>
          </button>
          {#if sum.odds.length && !brief}<Odds odds={sum.odds} bare={sum !== own} />{/if}
        </div>
      {/each}
    </div>
    {#if roll.odds.length && !brief}<Odds
        odds={roll.odds.map((one) => ({ ...one, tone: felt(one.tone) }))}
      />{/if}
    {#if roll.verdict}
      <div class="strip apart">
        <p
          class={["verdict headline", { unseen: brief }]}
          style:color={roll.tone === "plain" ? undefined : `var(--${felt(roll.tone)})`}
        >
          {roll.verdict}
        </p>
        {#if play.update.can_reopen}
          <button
            class="link fine dim reopen"
            title="No invoke could change the outcome, so you were not asked"
            onclick={() => play.send({ type: "Reopen" })}
          >
            {!past && play.update.reopens_finished ? "Reopen the roll before" : "Reopen to invoke"}
          </button>
        {/if}
      </div>
    {/if}
    <!-- Whoever is asked has it on a button. -->
    {#if roll.hint && !play.prompt}<p class="fine dim">{roll.hint}</p>{/if}
  {:else}
    <h2 class="caption">The situation</h2>
    <Situation
      intro={play.screen.intro || "No dice have been rolled yet."}
      sides={play.screen.sides}
    />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.4rem;
    width: min(23.5rem, 36%);
    padding: 0.8rem 1rem;
    border-left: 1px solid var(--line);
    background: var(--bg);
  }
  h2:not(.caption) {
    font-size: 1.15rem;
  }
  .party {
    padding-left: 0.55rem;
    border-left: 3px solid var(--side);
  }
  .who {
    display: grid;
    flex: 1 1 6rem;
    min-width: 0;
    line-height: 1.15;
  }
  small {
    color: var(--dim);
    font-size: 0.82rem;
  }
  .dice {
    justify-content: end;
    gap: 0.1rem;
    max-width: 55%;
  }
  .typed {
    width: calc(4 * var(--die, 1.9rem) + 0.2rem);
    border-radius: 0.3rem;
    background: var(--side);
    color: var(--panel);
    font: 600 1.05rem / calc(0.9 * var(--die, 1.9rem)) var(--display);
    text-align: center;
  }
  .total {
    display: grid;
    flex: none;
    min-width: 3.4rem;
    line-height: 1;
    text-align: center;
  }
  .total b {
    font: 600 1.9rem/1 var(--display);
  }
  .many {
    --die: 1.4rem;
  }
  .many .total b {
    font-size: 1.25rem;
  }
  .reopen {
    flex: none;
  }
  @media (min-width: 1000px) {
    /* The prompt alone decides how high the dock is. */
    section {
      contain: size;
    }
  }
  @media (max-width: 999px) {
    section {
      --die: 1.5rem;
      gap: 0.25rem;
      width: auto;
      max-height: 24dvh;
      padding: 0.45rem 0.7rem;
      border-bottom: 1px solid var(--line);
      border-left: 0;
    }
    .empty {
      display: none;
    }
    h2:not(.caption) {
      font-size: 1rem;
    }
    .total b {
      font-size: 1.35rem;
    }
    .verdict {
      font-size: 1.15rem;
    }
    /* The last roll makes room for the board: just the dice, side by side. */
    .past .sums {
      display: flex;
      flex-wrap: wrap;
      gap: 0.2rem 0.8rem;
    }
    .past .who small,
    .past .titled [data-die="fate"] .who,
    .past [data-die="fate"] .total small,
    .past [data-die="none"] .total small {
      position: absolute;
      clip-path: inset(50%);
    }
    .past .party {
      position: relative;
      gap: 0.2rem;
      min-height: 1.6rem;
      overflow: hidden;
    }
    .past .dice {
      max-width: none;
    }
    .past .who {
      flex: 0 1 auto;
      margin-right: 0.2rem;
    }
    .past .total {
      display: flex;
      flex-direction: row-reverse;
      align-items: baseline;
      gap: 0.25rem;
      min-width: 0;
      margin-left: 0.2rem;
    }
    .brief {
      --die: 1.25rem;
      flex-direction: row;
      align-items: center;
      gap: 0.5rem;
      padding-block: 0.1rem;
    }
    .brief h2 {
      flex: 1;
    }
    .brief > div {
      flex: none;
    }
  }
</style>
