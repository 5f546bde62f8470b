<!-- One ship, drone or missile: its trail, its arrow, its drive flame and its hull. -->
<script lang="ts">
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { Card, Craft } from "../../lib/wire";
  import Medallion from "../../ui/Medallion.svelte";
  import Rings from "../../ui/Rings.svelte";
  import Silhouette from "../../ui/Silhouette.svelte";
  import Arrow from "./Arrow.svelte";
  import { heading, length, path, plus } from "./arrows";
  import type { Lens } from "./camera";
  import { isOrdnance, radiusOf, tipOf, trailOf } from "./craft";

  interface Props {
    craft: Craft;
    card: Card | undefined;
    lens: Lens;
    rem: number;
    /** It is being read, or has been tapped. */
    marked: boolean;
    /** Its arrow can be dragged. */
    handle: boolean;
  }
  let { craft, card, lens, rem, marked, handle }: Props = $props();
  const here = $derived(lens.at(craft.position));
  const tip = $derived(lens.at(tipOf(craft)));
  const plotted = $derived(craft.plotted && lens.at(plus(tipOf(craft), craft.plotted)));
  const trail = $derived([...craft.trail.map((spot) => lens.at(spot)), here]);
  const small = $derived(isOrdnance(craft));
  const flame = $derived(length(craft.burn) > 0.05 ? 15 + 8 * Math.min(length(craft.burn), 3) : 0);
  /** A hull points the way that it burns, so that its flame is astern. */
  const bow = $derived(craft.hull && flame ? craft.burn : craft.velocity);
  const facing = $derived(length(bow) > 0.05 ? heading(bow) : 0);
</script>

<g class={[craft.kind, { hidden: craft.hidden }]} style:color={colorOf(craft.side)}>
  <!-- Three layers of one trail, each shorter, make it fade. -->
  {#each small ? [2] : [trail.length, 3, 1] as moves, index (index)}
    <path class="trail" d={path(trailOf(craft, moves).map((spot) => lens.at(spot)))} />
  {/each}
  {#if !small}<path class="fixes" d={trail.map((spot) => `${path([spot])}h0`).join("")} />{/if}

  {#if craft.fall.length || small}
    <path class="course" d={path(craft.fall.map((spot) => lens.at(spot))) || path([here, tip])} />
  {/if}
  {#if !small}
    {#if !card?.picture}<Arrow from={here} to={tip} width={rem / 6.5} />{/if}
    {#if plotted}<g class="plotted"><Arrow from={tip} to={plotted} width={rem / 8} /></g>{/if}
    {#if handle}
      {const [cx, cy] = $derived(plotted ?? tip)}
      <circle class="handle" {cx} {cy} r={0.7 * rem} />
    {/if}
  {/if}

  <g
    data-ship={card?.id}
    transform="translate({here[0]} {here[1]}) scale({(radiusOf(craft) * rem) / 10})"
  >
    {#if craft.kind === "ship" && !craft.hidden && craft.host === null}
      <circle class="halo" r="21" /><circle class="halo" r="15" />
    {/if}
    {#if flame}
      <g transform="rotate({heading(craft.burn)}) translate(0 {craft.hull ? 9 : 0})">
        <path class="flame" d="M-5 3Q-5 12 0 {flame + 6}Q5 12 5 3Z" />
        <path class="flame core" d="M-2.4 3Q-2.4 9 0 {flame * 0.7}Q2.4 9 2.4 3Z" />
      </g>
    {/if}
    <Rings tracks={craft.hull?.tracks} r={20} />
    <!-- Ordnance that has yet to move, or has arrived, is drawn beside its ship, not under it. -->
    <Medallion {card} r={16} faint={craft.hidden}>
      <g
        transform="rotate({facing}) translate({small && !craft.trail.length
          ? 27
          : 0} {craft.arriving ? 60 : 0})"
      >
        {#if craft.kind === "missile"}
          <path class="hull" d="M0-14 4-4V6L8 13 0 9-8 13-4 6V-4Z" />
        {:else if craft.kind === "torpedo"}
          <rect class="hull" x="-5.5" y="-15" width="11" height="28" rx="5.5" />
        {:else if craft.hull}
          <g transform="rotate(-90)">
            <Silhouette hull={craft.hull} span={31} hollow={craft.hidden} />
          </g>
        {:else}
          <path class="hull" d={shapeOf(craft.side)} />
        {/if}
      </g>
    </Medallion>
    {#if craft.kind === "sensor"}<circle class="ping" r="19" />{/if}
    {#if marked}
      <path
        class="brackets"
        transform="scale({small ? 1.5 : craft.hull ? 1.25 : 1})"
        d="M-17-9v-8h8M9-17h8v8M17 9v8H9M-9 17h-8V9"
      />
    {/if}
  </g>
  <!-- A picture would hide a short arrow. -->
  {#if card?.picture}<g class="over"><Arrow from={here} to={tip} width={rem / 6.5} /></g>{/if}
</g>

<style>
  .trail {
    stroke: currentColor;
    stroke-width: 0.11rem;
    stroke-opacity: 0.2;
  }
  .fixes {
    stroke: currentColor;
    stroke-width: 0.28rem;
    stroke-opacity: 0.5;
  }
  .course {
    stroke: currentColor;
    stroke-width: 1.5;
    stroke-dasharray: 1 5;
    opacity: 0.7;
  }
  .over {
    filter: drop-shadow(0 0 1.5px var(--plot));
    pointer-events: none;
  }
  .plotted {
    color: var(--accent);
  }
  .handle {
    fill: currentColor;
    fill-opacity: 0.14;
    stroke: currentColor;
    stroke-opacity: 0.7;
    cursor: grab;
  }
  .halo {
    fill: currentColor;
    opacity: 0.08;
  }
  .flame {
    fill: var(--accent-fill);
    opacity: 0.5;
  }
  .core {
    fill: light-dark(#e06a00, #fff6dc);
    opacity: 0.9;
  }
  .hull {
    fill: currentColor;
    stroke: var(--plot);
    stroke-width: 3;
    paint-order: stroke;
    cursor: pointer;
  }
  :is(.hidden, .decoy, .blip, .last_seen) .hull {
    fill: var(--plot);
    stroke: currentColor;
    stroke-width: 2;
    paint-order: normal;
  }
  :is(.decoy, .last_seen) .hull {
    stroke-dasharray: 3 3.5;
  }
  .last_seen {
    opacity: 0.45;
  }
  .ping {
    stroke: currentColor;
    stroke-width: 2;
    stroke-dasharray: 9 11;
  }
  .brackets {
    stroke: var(--text);
    stroke-width: 1.6;
    vector-effect: non-scaling-stroke;
  }
</style>
