<script lang="ts">
  import { tick } from "svelte";
  import { SvelteSet } from "svelte/reactivity";
  import { folds } from "../lib/folds";
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Line, Span } from "../lib/wire";
  import { textOf } from "../lib/words";
  import Remark from "./Remark.svelte";
  import Situation from "./Situation.svelte";

  let { play }: { play: Play } = $props();
  const log = $derived(play.link.log);
  const under = $derived(folds(log.entries.map((entry) => entry.line)));
  /** The numbers of the headings whose routine lines are shown. */
  const opened = new SvelteSet<number>();

  function toggle(heading: number) {
    if (!opened.delete(heading)) opened.add(heading);
  }

  /** Null once the log is off the page, which a resize or a reply may yet follow. */
  let scroller: HTMLElement | null = null;
  let following = true;

  let scrolledTo = 0;

  function follow() {
    if (!following || !scroller) return;
    scroller.scrollTo(0, scroller.scrollHeight);
    scrolledTo = scroller.scrollTop;
  }

  /** Only going up stops the following: the log may have grown since it scrolled itself. */
  function onscroll({ currentTarget: box }: { currentTarget: HTMLElement }) {
    const atTheEnd = box.scrollHeight - box.scrollTop - box.clientHeight < 40;
    following = atTheEnd || (following && box.scrollTop >= scrolledTo);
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

  function clickByKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.click();
  }

  function explain(line: Line, number: number, span?: Span) {
    play.sheet = {
      kind: "why",
      title: span?.text ?? textOf(line),
      parts: span?.parts ?? [],
      rule: line.rule ?? "",
      rewinds: play.gm ? line.rewinds : [],
      at: { line: number, epoch: play.desk?.epoch ?? 0 },
    };
  }
</script>

{#snippet saidAfter(lines: number)}
  {#each play.link.words.filter(({ after }) => after === lines) as { id, line }, at (at)}
    {const strike = () => play.link.ask({ type: "StrikeOut", remark: id })}
    <div data-about={id}><Remark {line} strike={id ? strike : undefined} /></div>
  {/each}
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
    {@render saidAfter(0)}
  {/if}
  {#each log.entries as { line, why }, index (log.start + index)}
    {const number = $derived(log.start + index)}
    {const rewinds = $derived(play.gm && !!line.rewinds?.length)}
    {const heading = $derived(under[index])}
    {#if heading === null || opened.has(log.start + heading)}
      <p
        class={[
          "line",
          line.kind ?? "plain",
          { "caption strip": line.kind === "heading", dim: heading !== null },
        ]}
      >
        {#each line.spans as span, at (at)}
          {#if span.parts?.length}
            <!-- Not a button element, which would let a full stop wrap away from it. -->
            <b
              class={["number link", { aside: span.aside }]}
              role="button"
              tabindex="0"
              onclick={() => explain(line, number, span)}
              onkeydown={clickByKey}
            >
              {span.text}
            </b>
          {:else if span.side != null}
            <b class={{ aside: span.aside }} style:color={colorOf(span.side)}>{span.text}</b>
          {:else}<span class={{ aside: span.aside }}>{span.text}</span>{/if}
        {/each}
        {#if line.rule || rewinds}
          <button
            class={["rule", { rewinds }]}
            aria-label="Rule {line.rule ?? ''}{rewinds ? ', or overrule' : ''}"
            onclick={() => explain(line, number)}
          >
            {line.rule}{rewinds ? " ⋯" : ""}
          </button>
        {/if}
        {#if line.kind === "heading" && under.includes(index)}
          <button class="fold" aria-expanded={opened.has(number)} onclick={() => toggle(number)}>
            {opened.has(number) ? "Hide the rolls" : "Show the rolls"}
          </button>
        {/if}
        {#if why}<small class="dim">{why}</small>{/if}
      </p>
    {/if}
    {@render saidAfter(number + 1)}
  {/each}
</div>

<style>
  .lines {
    padding: 0.6rem 0.9rem 0.8rem;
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
    margin-block: -0.5rem;
    padding: 0.5rem 0 0.5rem 0.2rem;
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
  .aside {
    color: var(--dim);
    font: 500 0.9rem var(--display);
  }
  .rule {
    padding: 0 0.3rem;
    color: var(--dim);
    font: 500 0.8rem/1.3rem var(--display);
    letter-spacing: 0.05em;
    white-space: nowrap;
  }
  small {
    display: block;
    margin-top: 0.1rem;
    padding-left: 0.5rem;
    border-left: 1px dotted var(--dim);
    font-size: 0.85rem;
    font-style: italic;
    white-space: pre-line;
  }
  @keyframes arrive {
    from {
      transform: translateX(0.6rem);
    }
  }
  .fold:hover,
  .rule:hover {
    color: var(--accent);
  }
</style>
