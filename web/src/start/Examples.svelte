<!-- The example scenarios, in a column for each rule system, in the manual's order. -->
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

<div class="systems">
  {#each Object.entries(SYSTEMS) as [system, { Emblem, words }] (system)}
    <section>
      <Emblem />
      <header>
        <h3 class="caption">{words.title}</h3>
        <span class="dim">{words.blurb}</span>
      </header>
      {#each listed.filter((example) => example.system === system) as example, rank (example.id)}
        <div class="entry">
          <button
            class="example"
            onclick={() => start({ example: example.id }).catch(notices.fail)}
          >
            <strong>{example.title} <Icon name="next" /></strong>
            <span class={{ first: rank === 0 }}>{example.reason}.</span>
            {#if example.intro}<span class="dim">{example.intro}</span>{/if}
            <span class="row">
              {#each example.sides as name, side (side)}<span><Mark {side} /> {name}</span>{/each}
            </span>
          </button>
          <span class="links">
            <a
              class="button small quiet"
              href="#tool=editor&example={example.id}"
              aria-label="Edit {example.title}"
            >
              Edit
            </a>
            <a
              class="button small quiet"
              href="#tool=forecast&example={example.id}"
              aria-label="Forecast {example.title}"
            >
              <Icon name="chart" /> Forecast
            </a>
          </span>
        </div>
      {/each}
    </section>
  {/each}
</div>

<style>
  .systems {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 1rem;
  }
  section {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    background: var(--panel);
    font-size: 0.92rem;
  }
  header {
    padding: 0.3rem 1rem 0.7rem;
    background: var(--plot);
  }
  h3 {
    color: var(--accent);
    font-size: 1.1rem;
  }
  .example {
    display: grid;
    gap: 0.15rem;
    width: 100%;
    padding: 0.7rem 1rem 0.8rem;
    border-top: 1px solid var(--line);
    outline-offset: -2px;
  }
  .example:hover {
    background: var(--raised);
  }
  strong {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font: 600 1.4rem/1.1 var(--display);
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
  a {
    color: var(--accent);
  }
  .row {
    gap: 0 0.9rem;
    margin-right: 9rem;
  }
</style>
