<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { notices } from "../lib/notices.svelte";
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Card, Row, Value } from "../lib/wire";
  import Boxes from "../ui/Boxes.svelte";
  import Gauge from "../ui/Gauge.svelte";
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

  const edit = (path: Value["path"], value: unknown) =>
    play.command({ type: "Edit", ship: card.id, path, value });

  function mark(box: Value, index: number) {
    const way = hit?.options.find((one) => one.boxes.includes(index));
    if (!hit || !absorbs(box)) {
      edit(box.path, !box.value);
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
    <span class="dim">{value.label} <Editable {play} ship={card.id} {value} /></span>
  {/each}
{/snippet}

{#snippet rows(title: string, list: Row[])}
  {#if list.length}
    <ul aria-label={title}>
      {#each list as row, index (index)}
        <li
          class={["row", { spent: row.spent }]}
          data-character={list === card.crew && index < card.characters ? index : null}
        >
          <span class="dim">
            <b>{row.name}</b>
            {[row.note, row.state].filter(Boolean).join(" · ")}{#if row.spent}<span class="unseen">
                , used
              </span>{/if}
          </span>
          <span class="values row">{@render values(row.values)}</span>
        </li>
      {/each}
    </ul>
  {/if}
{/snippet}

<article
  class={["panel lined fine", { open, acting: card.id === play.screen.acting }]}
  bind:this={article}
  style:--side={colorOf(card.side)}
  aria-label={card.name}
  data-ship={card.id}
  data-about={card.id}
>
  <header class="row snug">
    <button class="name strip" aria-expanded={open} onclick={ontoggle}>
      <Portrait address={card.picture} size={1.8} />
      {#if card.hull && !whole && !card.picture}
        <span class="thumb"><Plan {card} hull={card.hull} /></span>
      {:else}<Mark side={card.side} />{/if}
      <strong class={["headline", { dim: card.status }]}>{card.name}</strong>
      <span class="grow dim one-line">{card.status || subtitle}</span>
    </button>
    <div class="row snug boxes" role="group" aria-label="Stress" data-about="{card.id} {hit?.id}">
      {#each card.boxes as box, index (index)}
        <button
          class={[
            "box legend",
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

  {#if card.hull?.tracks.length && (open || !card.status)}
    <div class="values row">
      {#each card.hull.tracks as track (track.name)}
        {const { name, boxes, path } = $derived(track)}
        <span class="dim" title={track.note}>
          {name}
          <Boxes {track} onmark={play.gm ? (value) => edit(path, value) : undefined} />
          {#if open && play.gm}
            {const most = $derived([...path.slice(0, -1), "boxes"])}
            of <Editable
              {play}
              ship={card.id}
              value={{ label: `${name} boxes`, value: boxes, shown: "", most: 0, path: most }}
            />
          {/if}
        </span>
      {/each}
    </div>
  {/if}
  {#if whole}<Schematic {play} {card} whole {open} />{/if}
  {#each card.gauges.filter((value) => open || value.most) as value, index (index)}
    <div class="gauge stack">
      <span class="dim">{value.label} <Editable {play} ship={card.id} {value} /></span>
      {#if value.most}<Gauge share={+value.value / value.most} />{/if}
    </div>
  {/each}
  <Tags {play} {tags} ship={card.id}>
    {#if !whole && !card.status}<Schematic {play} {card} />{/if}
    {@render values(glance)}
  </Tags>

  {#if open}
    {@render rows("Weapons", card.weapons)}
    {@render rows("Crew", card.crew)}
    {#if card.stats.length}<p class="values row stats">{@render values(card.stats)}</p>{/if}
    <Gallery {play} {card} />
    {#if play.gm}
      <div class="row snug">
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
        <div class="row snug"><Offers {play} {offers} /></div>
      </details>
    {:else if offers.length}
      <div class="row snug"><Offers {play} {offers} /></div>
    {/if}
  {/if}
</article>

<style>
  article {
    padding: 0.1rem 0.6rem 0.15rem;
    scroll-margin: 2.2rem 0 0.5rem;
    background: var(--bg);
  }
  .open {
    border-color: var(--side);
  }
  .acting {
    box-shadow: inset 3px 0 0 var(--side);
  }
  .name {
    flex: 1 1 8rem;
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
  strong {
    margin: 0 0.2rem;
  }
  .box {
    width: 1.55rem;
    height: 1.55rem;
    border: 1px solid var(--dim);
    border-radius: 0.25rem;
    color: var(--dim);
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
  ul,
  .stats,
  details {
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  li .values {
    margin-left: auto;
  }
  li:not(.spent) b {
    color: var(--text);
  }
  .spent b::after {
    content: " ✓" / "";
  }
  .boxes {
    gap: 0.2rem;
  }
  li,
  .values {
    gap: 0 0.55rem;
  }
  .gauge {
    grid-template-columns: 1fr 1fr;
    align-items: center;
  }
</style>
