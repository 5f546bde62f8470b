<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { notices } from "../lib/notices.svelte";
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Card, Row, Value } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";
  import Portrait from "../ui/Portrait.svelte";
  import Editable from "./Editable.svelte";
  import Offers from "./Offers.svelte";
  import Gallery from "./pictures/Gallery.svelte";
  import Plan from "./Plan.svelte";
  import Schematic from "./Schematic.svelte";
  import Tags from "./Tags.svelte";

  type Props = { play: Play; card: Card; open: boolean; ontoggle: () => void };
  let { play, card, open, ontoggle }: Props = $props();
  let article: HTMLElement;
  const offers = $derived(play.usable(card.offers));
  const subtitle = $derived(card.subtitle === card.name ? "" : card.subtitle);
  const roomy = $derived(open || play.screen.cards.length <= 3);
  /** A shut card has room for its crew or for its standing aspects, but not for both. */
  const aspects = $derived(open || (roomy && !card.crew.some((row) => row.icon)));
  const tags = $derived(
    card.tags.filter((tag) => aspects || tag.kind !== "aspect" || tag.free.length),
  );
  const whole = $derived(open || (roomy && !card.status));
  const glance = $derived(open || card.status ? [] : card.gauges.filter((one) => !one.most));

  $effect(() => {
    const behavior = prefersReducedMotion.current ? "auto" : "smooth";
    if (open) article.scrollIntoView({ block: "nearest", behavior });
  });

  const hit = $derived(
    play.answerable.find((one) => one.topic === "absorb" && one.piece === card.id),
  );
  const absorbs = (box: Value) => hit !== undefined && !box.value;

  function mark(box: Value, index: number) {
    const way = hit?.options.find((one) => one.boxes.includes(index));
    if (!hit || !absorbs(box)) {
      play.command({ type: "Edit", ship: card.id, path: box.path, value: !box.value });
    } else if (way?.answer != null) {
      play.answer(way.answer, hit.id);
    } else {
      play.pick(hit.id);
      notices.show(`${hit.text}. Choose: ${hit.options.map((one) => one.label).join("; ")}.`);
    }
  }
</script>

{#snippet values(list: Value[])}
  {#each list as value, index (index)}
    <span class="value">{value.label} <Editable {play} ship={card.id} {value} /></span>
  {/each}
{/snippet}

{#snippet rows(title: string, list: Row[])}
  {#if list.length}
    <ul aria-label={title}>
      {#each list as row, index (index)}
        <li
          class={{ spent: row.spent }}
          data-character={list === card.crew && index < card.characters ? index : null}
        >
          <span class="what">
            <b>{row.name}</b>
            {[row.note, row.state].filter(Boolean).join(" · ")}{#if row.spent}<span class="unseen">
                , used
              </span>{/if}
          </span>
          <span class="values">{@render values(row.values)}</span>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<article
  class={{ open, gone: card.status, acting: card.id === play.screen.acting }}
  bind:this={article}
  style:--side={colorOf(card.side)}
  aria-label={card.name}
  data-ship={card.id}
>
  <header>
    <button class="name" aria-expanded={open} onclick={ontoggle}>
      <Portrait address={card.picture} size={1.8} />
      {#if card.hull && !whole && !card.picture}
        <span class="thumb"><Plan {card} hull={card.hull} /></span>
      {:else}<Mark side={card.side} />{/if}
      <strong>{card.name}</strong>
      <span class="dim one-line">{card.status || subtitle}</span>
    </button>
    <div class="boxes" role="group" aria-label="Stress">
      {#each card.boxes as box, index (index)}
        <button
          class={[
            "box",
            { absorbs: !box.value && hit?.options.some((one) => one.boxes.includes(index)) },
          ]}
          role="checkbox"
          aria-checked={!!box.value}
          aria-label="Stress box {box.label}"
          disabled={!absorbs(box) && (!play.gm || !box.path.length)}
          onclick={() => mark(box, index)}
        >
          {box.label}
        </button>
      {/each}
    </div>
  </header>

  {#if whole}<Schematic {play} {card} whole {open} />{/if}
  {#each card.gauges.filter((value) => open || value.most) as value, index (index)}
    <div class="gauge">
      <span class="value">{value.label} <Editable {play} ship={card.id} {value} /></span>
      {#if value.most}
        <span class="track">
          <span style:width="{Math.min(100, (100 * +value.value) / value.most)}%"></span>
        </span>
      {/if}
    </div>
  {/each}
  <Tags {play} {tags} ship={card.id}>
    {#if !whole && !card.status}<Schematic {play} {card} />{/if}
    {@render values(glance)}
  </Tags>

  {#if open}
    {@render rows("Weapons", card.weapons)}
    {@render rows("Crew", card.crew)}
    {#if card.stats.length}<p class="values stats">{@render values(card.stats)}</p>{/if}
    <Gallery {play} {card} />
    {#if play.gm}
      <div class="row">
        <button
          class="button small"
          onclick={() => (play.sheet = { kind: "form", name: card.name, ship: card.id })}
        >
          Edit its sheet…
        </button>
      </div>
    {/if}
    {#if offers.length > 2}
      <details>
        <summary class="caption">{play.gm ? "The GM's hand" : "Out of turn"}</summary>
        <div class="row"><Offers {play} {offers} /></div>
      </details>
    {:else if offers.length}
      <div class="row"><Offers {play} {offers} /></div>
    {/if}
  {/if}
</article>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.1rem;
    padding: 0.1rem 0.6rem 0.15rem;
    scroll-margin: 2.2rem 0 0.5rem;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--bg);
    font-size: 0.9rem;
  }
  .open {
    border-color: var(--side);
  }
  .acting {
    box-shadow: inset 3px 0 0 var(--side);
  }
  .gone strong {
    color: var(--dim);
  }
  header,
  .boxes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem;
  }
  .name {
    display: flex;
    flex: 1 1 8rem;
    align-items: center;
    gap: 0.1rem;
    min-width: 0;
    min-height: 2rem;
  }
  .thumb {
    flex: none;
    width: 2.9rem;
  }
  .name :global(img) {
    margin-right: 0.3rem;
  }
  .name .dim {
    flex: 1 1 0;
  }
  strong {
    margin: 0 0.2rem;
    font: 600 1.3rem/1.1 var(--display);
  }
  .box {
    width: 1.55rem;
    height: 1.55rem;
    border: 1px solid var(--dim);
    border-radius: 0.25rem;
    color: var(--dim);
    font: 600 0.95rem var(--display);
    text-align: center;
    transition: background 300ms;
  }
  .absorbs {
    border-color: var(--accent);
    color: var(--accent);
  }
  .box[aria-checked="true"] {
    border-color: var(--bad);
    background: var(--bad);
    color: var(--panel);
    text-decoration: line-through;
  }
  .gauge {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6rem;
  }
  .track {
    flex: 0 0 50%;
    height: 0.4rem;
    border-radius: 1rem;
    background: var(--line);
  }
  .track span {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--side);
    transition: width var(--glide);
  }
  ul,
  .stats,
  details {
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  li,
  .values {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.55rem;
  }
  li .values {
    margin-left: auto;
  }
  .what,
  .value {
    color: var(--dim);
  }
  li:not(.spent) b {
    color: var(--text);
  }
  .spent b::after {
    content: " ✓" / "";
  }
  summary {
    padding: 0.3rem 0;
    cursor: pointer;
  }
  .row {
    gap: 0.3rem;
  }
</style>
