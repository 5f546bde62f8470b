<!-- The places, over the zones that they cover. In the editor, they and their ends are dragged. -->
<script lang="ts">
  import { boxed } from "../../lib/box";
  import { Carry } from "../../lib/carry.svelte";
  import { spotAt } from "../../lib/drop";
  import { artOf } from "../../lib/pictures.svelte";
  import { BLEED, KINDS, type Landscaping } from "../../lib/scenery";
  import { colorOf } from "../../lib/sides";
  import type { Landmark } from "../../lib/wire";
  import { typeToFit, type Layout } from "./layout";
  import { pictures, picturesOnAMap, spread } from "./terrain";

  interface Props {
    places: Landmark[];
    layout: Layout;
    rem: number;
    /** The place that is being read. */
    opened: number | null;
    landscaping?: Landscaping;
  }
  let { places, layout, rem, opened = $bindable(), landscaping }: Props = $props();

  type Part = "whole" | "zone" | "last";
  const bandAt = ({ x, y }: { x: number; y: number }) => Number(spotAt(x, y)?.zone);
  /** `from` is the zone in which it was taken hold of. */
  type Grip = { index: number; part: Part; from: number; zones: number[] };
  const onMap = $derived(!!layout.under);
  const span = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, n) => first + n);

  function dragged({ item, ...at }: { item: Grip; x: number; y: number }): number[] {
    const { part, from, zones } = item;
    const [band, zone, last] = [bandAt(at) || from, zones[0], Math.max(...zones)];
    if (onMap) return [...zones.filter((other) => other !== from && other !== band), band];
    const by = Math.max(1 - zone, Math.min(band - from, layout.bands.length - last));
    if (part === "whole") return span(zone + by, last + by);
    return part === "zone" ? span(Math.min(band, last), last) : span(zone, Math.max(band, zone));
  }
  const carry = new Carry<Grip>((dropped) => {
    const all = dragged(dropped);
    const zones = onMap ? all : [all[0], all.at(-1)];
    return landscaping?.change(dropped.item.index, all[1] ? { zones } : { zone: all[0] });
  });
  const shown = $derived(
    spread(
      places.map((place, index) =>
        index === carry.held?.item.index ? { ...place, zones: dragged(carry.held) } : place,
      ),
      layout,
    ),
  );

  function grab(event: PointerEvent, index: number, part: Part) {
    const [from, { zones }] = [bandAt(event), places[index]];
    carry.grab(event, !!landscaping && from > 0 && { index, part, from, zones });
  }

  function tap(index: number) {
    if (landscaping) landscaping.choose(index);
    else opened = opened === index ? null : index;
  }
</script>

{#each shown as { place, index, box, lane }, key (key)}
  {const form = $derived(place.kind ? KINDS[place.kind] : "structure")}
  <div
    class={[
      "terrain",
      form,
      {
        stacked: layout.stacked,
        mapped: onMap,
        chosen: landscaping?.chosen === index,
        hazard: place.hazardous,
        goal: place.goal_of.length,
      },
    ]}
    style:color={colorOf(place.goal_of[0])}
    style={boxed(box)}
    style:--lane={lane}
  >
    {#if place.kind && (onMap || form !== "structure")}
      {const cloud = $derived(place.kind === "nebula")}
      <div class="art">
        {#each onMap ? picturesOnAMap(form, box) : pictures(form, box, layout.stacked, rem) as { x, y, radius }, n (n)}
          <img
            src={artOf(place.kind, place.seed + (cloud ? 0 : n % 3))}
            alt=""
            style:width="{2 * BLEED * radius}px"
            style:transform="translate({x}px, {y}px) translate(-50%, -50%) rotate({cloud
              ? n * 137
              : 0}deg)"
          />
        {/each}
      </div>
    {/if}
    <button
      class={["name", { movable: landscaping }]}
      style:--fit="{typeToFit(place.name, box.width)}px"
      onpointerdown={(event) => grab(event, index, "whole")}
      onclick={() => tap(index)}
    >
      {#if !place.kind}
        <svg viewBox="-12 -12 24 24" aria-hidden="true">
          <circle r="7.5" /><circle r="2" /><path d="M0-12v4.5M0 12V7.5M-12 0h4.5M12 0H7.5" />
        </svg>
      {:else if form === "structure" && !onMap}
        <img src={artOf(place.kind, place.seed)} alt="" draggable="false" />
      {/if}
      {place.name}
      {#if place.note}<small>{place.note}</small>{/if}
    </button>
    {#each landscaping?.chosen === index && !onMap ? (["zone", "last"] as const) : [] as end (end)}
      <span
        class={["end", end]}
        role="presentation"
        data-end={end}
        onpointerdown={(event) => grab(event, index, end)}
      ></span>
    {/each}
  </div>
{/each}

<style>
  .terrain {
    position: absolute;
    display: flex;
    align-items: flex-end;
    justify-content: center;
    padding-bottom: calc(0.6rem + var(--lane) * 4.2rem);
    pointer-events: none;
    user-select: none;
  }
  .art,
  .goal::before {
    position: absolute;
    inset: 0;
  }
  .goal::before {
    content: "";
    background: linear-gradient(transparent 25%, currentColor);
    opacity: 0.16;
  }
  .art img {
    position: absolute;
    top: 0;
    left: 0;
  }
  .field .art {
    overflow: hidden;
    opacity: 0.62;
    mask-image: linear-gradient(transparent 2rem, #000 6rem);
  }
  .hazard::after {
    content: "";
    position: absolute;
    inset: auto 0 0;
    height: 0.35rem;
    background: repeating-linear-gradient(-45deg, var(--accent) 0 5px, transparent 0 11px);
    opacity: 0.7;
  }
  .chosen {
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }
  .name {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.15rem;
    min-height: 1.5rem;
    padding: 0.15rem 0.2rem;
    border-radius: 0.3rem;
    font: 600 clamp(0.75rem, var(--fit), 1.15rem) / 1 var(--display);
    text-align: center;
    pointer-events: auto;
  }
  :is(.body, .field) .name {
    background: color-mix(in srgb, var(--plot) 80%, transparent);
  }
  :not(.goal) > .name {
    color: var(--text);
  }
  small {
    color: var(--dim);
    font: 500 0.82rem/1 var(--display);
  }
  svg {
    width: 2.8rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.4;
  }
  .name img {
    width: 4.4rem;
    height: 4.4rem;
    margin: -0.6rem -0.6rem -0.3rem;
  }
  .movable,
  .end {
    cursor: grab;
    touch-action: none;
  }
  .end {
    position: absolute;
    z-index: 3;
    bottom: 5.5rem;
    width: 1.1rem;
    height: 2.8rem;
    border: 1.5px solid var(--accent);
    border-radius: 0.35rem;
    background: var(--panel);
    cursor: ew-resize;
    pointer-events: auto;
  }
  .zone {
    left: -0.2rem;
  }
  .last {
    right: -0.2rem;
  }
  .stacked {
    justify-content: flex-end;
    padding: 0 calc(0.4rem + var(--lane) * 42%) 0 0;
  }
  .stacked.goal::before {
    background: linear-gradient(90deg, transparent 25%, currentColor);
  }
  .stacked .art {
    overflow: hidden;
  }
  .stacked.field .art {
    mask-image: linear-gradient(90deg, transparent 1rem, #000 5rem);
  }
  .stacked.hazard::after {
    inset: 0 0 0 auto;
    width: 0.35rem;
    height: auto;
  }
  .stacked .name {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    font-size: 1rem;
  }
  .stacked svg,
  .stacked .name img {
    width: 1.2rem;
    height: 1.2rem;
    margin: 0;
  }
  .stacked .name img {
    transform: scale(1.6);
  }
  .stacked .end {
    inset: auto auto auto 2.5rem;
    width: 2.8rem;
    height: 1.1rem;
    cursor: ns-resize;
  }
  .stacked .zone {
    top: -0.3rem;
  }
  .stacked .last {
    bottom: -0.3rem;
    left: 5.8rem;
  }
  .mapped {
    padding: 0 0.4rem calc(0.2rem + var(--lane) * 1.5rem);
    transition: all var(--glide);
  }
  .mapped,
  .mapped.goal::before,
  .mapped .art {
    border-radius: 1rem;
  }
  .mapped .art {
    overflow: hidden;
    opacity: 0.55;
    mask-image: linear-gradient(transparent 0.6rem, #000 2.6rem);
  }
  .mapped.hazard::after {
    inset-inline: 1.2rem;
    height: 0.2rem;
  }
  .mapped .name {
    display: flex;
    align-items: center;
    gap: 0 0.35rem;
    overflow: hidden;
    background: color-mix(in srgb, var(--plot) 70%, transparent);
    font-size: clamp(0.75rem, var(--fit) / 1.8, 0.95rem);
    white-space: nowrap;
  }
  .mapped small {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .mapped svg {
    width: 1.1rem;
  }
</style>
