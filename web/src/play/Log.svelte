<script lang="ts">
  import { tick, untrack } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import type { Play } from "../lib/play.svelte";
  import { everyRoll } from "../lib/settings.svelte";
  import Words from "../ui/Words.svelte";
  import Detail from "./Detail.svelte";
  import Remark from "./Remark.svelte";
  import Situation from "./Situation.svelte";

  let { play }: { play: Play } = $props();
  const log = $derived(play.link.log);
  /** The first lines of the passages that are open, and the headings that are not as usual. */
  const flipped = new SvelteSet<number>();

  $effect(() => {
    void everyRoll.on;
    untrack(() => flipped.clear());
  });

  function flip(number: number) {
    if (!flipped.delete(number)) flipped.add(number);
  }

  /** Each exchange: its heading's number if it has one, and the numbers of its other lines. */
  const exchanges = $derived.by(() => {
    const found: { heading?: number; lines: number[] }[] = [{ lines: [] }];
    log.entries.forEach(({ line }, index) => {
      if (line.kind === "heading") found.push({ heading: log.start + index, lines: [] });
      else found[found.length - 1].lines.push(log.start + index);
    });
    return found;
  });
  const entry = (number: number) => log.entries[number - log.start];

  /** Null once the log is off the page, which a resize or a reply may yet follow. */
  let scroller: HTMLElement | null = null;
  let following = true;

  let scrolledTo = 0;
  /** How long the log was when its end was last in view. */
  let seen = 0;
  let behind = $state(false);

  function follow() {
    const length = log.start + log.entries.length + play.link.words.length;
    if (following) seen = length;
    behind = length !== seen;
    if (!following || !scroller) return;
    scroller.scrollTo(0, scroller.scrollHeight);
    scrolledTo = scroller.scrollTop;
  }

  /** Only going up stops the following: the log may have grown since it scrolled itself. */
  function onscroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    const atTheEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
    following = atTheEnd || (following && box.scrollTop >= scrolledTo);
    if (following && behind) follow();
  }

  function catchUp() {
    following = true;
    follow();
  }

  // Whoever plays on has done with reading back.
  $effect(() => {
    following ||= play.busy;
    void [log, play.link.words];
    follow();
  });

  async function older() {
    if (!scroller) return;
    const fromTheEnd = scroller.scrollHeight - scroller.scrollTop;
    following = false;
    await play.link.loadOlder();
    await tick();
    scroller?.scrollTo(0, scroller.scrollHeight - fromTheEnd);
  }
</script>

<!-- What was said after any of the lines from `first` up to, and not with, `next`. -->
{#snippet said(first: number, next: number)}
  {#each play.link.words.filter(({ after }) => after > first && after <= next) as { id, line }, at (at)}
    {const strike = () => play.link.ask({ type: "StrikeOut", remark: id })}
    <div data-about={id}><Remark {line} strike={id ? strike : undefined} /></div>
  {/each}
{/snippet}

{#snippet inFull(number: number)}
  <p class="line {entry(number).line.kind ?? 'plain'}">
    <Detail {play} entry={entry(number)} {number} />
  </p>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="lines scrolls"
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={null, follow}
  {onscroll}
>
  {#if log.start > 0}
    <button class="button small" onclick={older}>Earlier lines</button>
  {:else}
    <i class="stack snug"><Situation intro={play.screen.intro} sides={play.screen.sides} /></i>
    {@render said(-1, 0)}
  {/if}
  {#each exchanges as { heading, lines } (heading ?? -1)}
    {const first = $derived(heading ?? log.start)}
    {const end = $derived(first + lines.length + (heading === undefined ? 0 : 1))}
    {const whole = $derived(everyRoll.on !== flipped.has(heading ?? -1))}
    {const told = $derived(
      log.told.filter(({ kind, lines: [at] }) => kind !== "heading" && at >= first && at < end),
    )}
    {#if heading !== undefined || lines.length}
      <p class="line heading caption strip">
        {#if heading !== undefined}<Words spans={entry(heading).line.spans} />{/if}
        {#if lines.length}
          <button class="fold" aria-expanded={whole} onclick={() => flip(heading ?? -1)}>
            {whole ? "Hide the rolls" : "Show the rolls"}
          </button>
        {/if}
      </p>
    {/if}
    {@render said(first, (whole ? lines[0] : told[0]?.lines[0]) ?? end)}
    {#if whole}
      {#each lines as number (number)}
        {@render inFull(number)}
        {@render said(number, number + 1)}
      {/each}
    {:else}
      {#each told as { spans, kind, lines: numbers }, at (numbers[0])}
        {const open = $derived(flipped.has(numbers[0]))}
        <button class="line told {kind}" aria-expanded={open} onclick={() => flip(numbers[0])}>
          <Words {spans} />
        </button>
        {#if open}
          <div class="working fine" {@attach (box) => box.scrollIntoView({ block: "nearest" })}>
            {#each numbers as number (number)}{@render inFull(number)}{/each}
          </div>
        {/if}
        {@render said(numbers[0], told[at + 1]?.lines[0] ?? end)}
      {/each}
    {/if}
  {/each}
  {#if behind}
    <div class="newer">
      <button class="button small primary" onclick={catchUp}>Newer lines</button>
    </div>
  {/if}
</div>

<style>
  .lines {
    padding: 0.6rem 0.9rem 0.8rem;
  }
  .newer {
    position: sticky;
    bottom: 0;
  }
  .newer button {
    position: absolute;
    right: 0;
    bottom: 0;
  }
  .line {
    padding: 0.22rem 0;
    animation: arrive 400ms;
  }
  .heading {
    margin-top: 0.6rem;
    color: var(--accent);
  }
  .heading::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: "";
  }
  .fold {
    order: 1;
    margin-block: -0.7rem -0.2rem;
    padding: 0.7rem 0 0.2rem 0.2rem;
    color: var(--dim);
    font: 400 0.8rem var(--body);
    letter-spacing: 0;
  }
  .harm,
  .gm,
  .result {
    margin: 0.2rem 0 0.2rem -0.6rem;
    padding-left: calc(0.6rem - 2px);
    border-left: 2px solid var(--accent);
  }
  .harm {
    border-color: var(--bad);
  }
  .result {
    color: var(--accent);
    font: 600 1.25rem/1.2 var(--display);
  }
  .told {
    display: block;
    width: 100%;
    text-align: start;
  }
  .told::after {
    padding-left: 0.3rem;
    color: var(--dim);
    content: "›" / "";
  }
  .told[aria-expanded="true"]::after {
    display: inline-block;
    transform: rotate(90deg);
  }
  .working {
    margin-bottom: 0.3rem;
    padding: 0.2rem 0.5rem 0.2rem 0.9rem;
    border-radius: 0.3rem;
    background: var(--raised);
  }
  @keyframes arrive {
    from {
      transform: translateX(0.6rem);
    }
  }
  .fold:hover,
  .told:hover::after {
    color: var(--accent);
  }
</style>
