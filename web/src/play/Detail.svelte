<!-- One line of the log in full: its dice, its rule, and for the GM the captain's reason. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { LogEntry, Span } from "../lib/wire";
  import { textOf } from "../lib/words";

  let { play, entry, number }: { play: Play; entry: LogEntry; number: number } = $props();
  const { line, why } = $derived(entry);
  const rewinds = $derived(play.gm && !!line.rewinds?.length);

  function clickByKey(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.click();
  }

  function explain(span?: Span) {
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

{#each line.spans as span, at (at)}
  {#if span.parts?.length}
    <!-- Not a button element, which would let a full stop wrap away from it. -->
    <b
      class={["number link", { aside: span.aside }]}
      role="button"
      tabindex="0"
      onclick={() => explain(span)}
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
    onclick={() => explain()}
  >
    {line.rule}{rewinds ? " ⋯" : ""}
  </button>
{/if}
{#if why}<small class="dim">{why}</small>{/if}

<style>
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
  .rule:hover {
    color: var(--accent);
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
</style>
