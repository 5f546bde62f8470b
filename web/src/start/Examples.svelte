<!-- The example scenarios, in a column for each rule system, in the manual's order.
  The first of each is the one to begin with, and only that is shown in full. -->
<script lang="ts">
  import { start } from "../lib/table";
  import { notices } from "../lib/notices.svelte";
  import type { Example } from "../lib/wire";
  import { SYSTEMS } from "../systems";
  import Icon from "../ui/Icon.svelte";
  import Mark from "../ui/Mark.svelte";
  import { inManualOrder } from "./examples";

  let { examples }: { examples: Example[] } = $props();
  const listed = $derived(inManualOrder(examples));
</script>

<div class="cards">
  {#each Object.entries(SYSTEMS) as [system, { Emblem, words }] (system)}
    <section class="panel fine">
      <Emblem />
      <header>
        <h3 class="caption accent">{words.title}</h3>
        <span class="dim">{words.blurb}</span>
      </header>
      {#each listed.filter((example) => example.system === system) as example, rank (example.id)}
        <div class={["entry", { brief: rank > 0 }]}>
          <button
            class="example lined"
            onclick={() => start({ example: example.id }).catch(notices.fail)}
          >
            <strong class={["strip apart", rank ? "lead" : "headline"]}>
              {example.title}
              {#if !rank}<Icon name="next" />{/if}
            </strong>
            <span class={rank ? "dim" : "first"}>{example.reason}.</span>
            {#if !rank}
              <span class="dim">{example.intro}</span>
              <span class="row">
                {#each example.sides as name, side (side)}<span><Mark {side} /> {name}</span>{/each}
              </span>
            {/if}
          </button>
          <span class="links">
            <a
              class="button small quiet"
              href="#tool=editor&example={example.id}"
              aria-label="Edit {example.title}"
              title="Edit"
            >
              {#if rank}<Icon name="pencil" />{:else}Edit{/if}
            </a>
            <a
              class="button small quiet"
              href="#tool=forecast&example={example.id}"
              aria-label="Forecast {example.title}"
              title="Forecast"
            >
              <Icon name="chart" />{rank ? "" : "Forecast"}
            </a>
          </span>
        </div>
      {/each}
    </section>
  {/each}
</div>

<style>
  section {
    overflow: hidden;
    padding: 0;
  }
  header {
    padding: 0.3rem 1rem 0.7rem;
    background: var(--plot);
  }
  h3 {
    font-size: 1.1rem;
  }
  .example {
    width: 100%;
    padding: 0.7rem 1rem 0.8rem;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  .example:hover {
    background: var(--raised);
  }
  strong :global(svg) {
    color: var(--accent);
    font-size: 1rem;
  }
  .first {
    color: var(--accent);
    font-weight: 600;
  }
  .entry {
    position: relative;
  }
  .links {
    position: absolute;
    display: flex;
    right: 0.4rem;
    bottom: 0.35rem;
  }
  .brief .example {
    padding: 0.4rem 6rem 0.45rem 1rem;
    line-height: 1.2;
  }
  .brief .links {
    inset-block: 0;
    align-items: center;
  }
  a {
    color: var(--accent);
  }
  .row {
    gap: 0 0.9rem;
    margin-right: 9rem;
  }
</style>
