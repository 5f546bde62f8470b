<!-- A ship, a torpedo, or the mark where a ship was last seen. -->
<script lang="ts">
  import type { Table } from "../../lib/board";
  import type { Box } from "../../lib/box";
  import type { Carry } from "../../lib/carry.svelte";
  import { isRound, pieceName } from "../../lib/hulls";
  import { pictureAt } from "../../lib/pictures.svelte";
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { Token, ZoneBoard } from "../../lib/wire";
  import { percent } from "../../lib/words";
  import Glyph from "../../ui/Glyph.svelte";
  import Mark from "../../ui/Mark.svelte";
  import Medallion from "../../ui/Medallion.svelte";
  import Rings from "../../ui/Rings.svelte";
  import Silhouette from "../../ui/Silhouette.svelte";
  import { typeToFit } from "./layout";

  type Props = {
    table: Table<ZoneBoard>;
    token: Token;
    box: Box;
    tight: boolean;
    /** Degrees clockwise from up. */
    facing: number;
    dragged: boolean;
    /** The name of its zone. */
    where: string;
    carry: Carry<Token>;
  };
  let { table, token, box, tight, facing, dragged, where, carry }: Props = $props();

  const real = $derived(token.kind !== "last_seen");
  const aim = $derived(real ? table.aimedAt(token.id) : undefined);
  const open = $derived(aim !== undefined && aim.answer !== null);
  const acting = $derived(real && (table.prompt?.piece ?? table.screen.acting) === token.id);
  const selected = $derived(real && table.selected === token.id);
  const card = $derived(real ? table.screen.cards.find((one) => one.id === token.id) : undefined);
  const harm = $derived(card?.tags.filter((tag) => tag.kind === "consequence") ?? []);
  const lost = $derived(token.hull ? token.hull.squadron - token.hull.craft : 0);
  const marked = $derived(card?.boxes.filter((box) => box.value).length ?? 0);
  const wounds = $derived(harm.length + marked + lost * ((card?.boxes.length ?? 0) + 1));
  const movable = $derived(table.gm && token.kind === "ship" && token.host === null);
  const note = $derived(aim && !open ? aim.detail : token.note);
  const round = $derived(!!token.hull && isRound(token.hull));
  const size = $derived(token.hull?.squadron ? 0 : Math.min(round ? 0 : 2, token.size));
  const scale = $derived(1 + Math.max(-2, size) * 0.16);
  const low = $derived(box.height < 72);
  /** On one line, all of a name must fit as one word would. */
  const fit = $derived(typeToFit(pieceName(token).replaceAll(" ", low ? "_" : " "), box.width));

  let button: HTMLElement;
  $effect(() => {
    if (acting) button.scrollIntoView({ block: "nearest", inline: "nearest" });
  });
</script>

<button
  bind:this={button}
  class={[
    "piece",
    token.kind,
    {
      tight,
      low,
      part: token.host !== null,
      cramped: box.height < 46,
      acting,
      open,
      dragged,
      barred: aim && !open,
      selected,
      movable,
      shielded: token.hull?.tracks.some(({ look }) => look === "shield"),
    },
  ]}
  data-piece={real ? token.id : undefined}
  disabled={!real}
  title={note ? `${token.name}: ${note}` : token.name}
  style:--side={colorOf(token.side)}
  style:--room="{box.height}px"
  style:grid-template-columns="{box.width}px"
  style:transform="translate(calc({box.x}px - 50%), calc({box.y}px - var(--glyph) / 2 -
  var(--lift)))"
  onpointerdown={(event) => carry.grab(event, movable && token)}
  onclick={(event) => carry.isTap(event) && table.tap(token.id)}
>
  <span class="glyph">
    <Glyph harm={wounds} {selected} {acting} aimed={open} faint={token.hidden || !real}>
      <Rings tracks={token.hull?.tracks} r={13.6 * Math.max(1, scale)} />
      <Medallion {card} r={12} faint={token.hidden}>
        <g style:transform="rotate({round ? 0 : facing}deg) scale({scale})">
          {#if token.hull}
            <g transform="rotate(-90)" style:color="var(--side)">
              <Silhouette hull={token.hull} span={27} hollow={token.hidden || !real} />
            </g>
          {:else}
            <path
              class="hull"
              d={token.kind === "torpedo" ? "M0-9 2.5-5V4L5 8H-5l2.5-4V-5Z" : shapeOf(token.side)}
            />
          {/if}
        </g>
      </Medallion>
    </Glyph>
    {#if token.hull && token.host === null && !pictureAt(card?.picture)}<span class="flag">
        <Mark side={token.side} />
      </span>{/if}
    {#if open}<b class="chance badge headline">
        {aim?.chance == null ? "Choose" : percent(aim.chance)}
      </b>{/if}
    <span class="pips" aria-hidden="true">
      {#each card?.boxes.slice(0, 6) ?? [] as { value }, index (index)}<i class={{ marked: value }}
        ></i>{/each}
      {#each harm as tag, index (index)}<i class="marked harm" title={tag.name}></i>{/each}
    </span>
  </span>
  <span class="name" style:--fit="{fit}px">{pieceName(token)}</span>
  <span class="unseen">in {where}</span>
  {#if note}<small>{note}</small>{/if}
</button>

<style>
  .piece {
    --glyph: 4.2rem;
    --lift: 0.8rem;
    position: absolute;
    top: 0;
    left: 0;
    display: grid;
    justify-items: center;
    border-radius: 0.5rem;
    outline-offset: -2px;
    text-align: center;
    transition: transform var(--glide);
    user-select: none;
    justify-content: center;
    width: var(--glyph);
    height: var(--glyph);
    scroll-margin: var(--in-sight, 2rem);
    grid-auto-rows: max-content;
  }
  .part {
    --glyph: 2.9rem;
  }
  .tight {
    --glyph: min(2.3rem, var(--room) - 0.9rem);
    --lift: 0.5rem;
  }
  .movable .glyph {
    touch-action: none;
  }
  .dragged {
    z-index: 3;
    transition: none;
    cursor: grabbing;
  }
  .glyph {
    position: relative;
    width: var(--glyph);
    height: var(--glyph);
  }
  g {
    transition: transform var(--glide);
  }
  :is(.last_seen, .barred) :global(svg) {
    opacity: 0.45;
  }
  /* Sides must differ by more than color. */
  .flag {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    font-size: calc(0.3rem + var(--glyph) / 9);
  }
  .chance {
    position: absolute;
    top: -0.35rem;
    left: 62%;
    z-index: 1;
    white-space: nowrap;
  }
  .tight .chance {
    inset: 0.4rem auto auto 95%;
    font-size: 1rem;
  }
  .pips {
    position: absolute;
    top: 50%;
    right: 100%;
    display: grid;
    gap: 2px;
    transform: translate(-2px, -50%);
  }
  i {
    width: 0.42rem;
    height: 0.42rem;
    border: 1px solid var(--dim);
    opacity: 0.6;
  }
  .tight i {
    width: 0.3rem;
    height: 0.3rem;
  }
  .marked {
    border-color: var(--bad);
    background: var(--bad);
    opacity: 1;
  }
  .harm {
    border-radius: 50%;
  }
  .name,
  small {
    display: -webkit-box;
    max-width: 100%;
    padding: 0 0.15rem;
    /* Lines of fire pass behind the words. */
    --halo: 0 0 3px var(--plot);
    text-shadow: var(--halo), var(--halo), var(--halo), var(--halo), var(--halo);
    overflow: hidden;
    overflow-wrap: normal;
    text-overflow: ellipsis;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .name {
    /* Over the edge of its glyph, and not under it. */
    position: relative;
    margin-top: -0.2rem;
    font: 600 clamp(0.75rem, var(--fit), 1.3rem) / 1.05 var(--display);
  }
  .piece:not(.acting, .open, .selected, .tight, .shielded) :is(.name, small) {
    transform: translate(0, -0.35rem);
  }
  small {
    color: var(--dim);
    font: 500 0.92rem/1.05 var(--display);
  }
  .part .name {
    font-size: clamp(0.75rem, var(--fit), 1.05rem);
  }
  .tight .name {
    margin-top: -0.15rem;
    font-size: clamp(0.75rem, var(--fit), 0.95rem);
  }
  .tight small {
    font-size: 0.78rem;
    line-height: 0.9;
  }
  .low .name,
  .tight small {
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .cramped small {
    display: none;
  }
  .barred .name,
  .last_seen .name,
  .torpedo .name {
    color: var(--dim);
    font-weight: 500;
  }
</style>
