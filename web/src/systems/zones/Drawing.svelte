<!-- In the editor: a tap on empty space adds a zone, and zones are dragged about and linked. -->
<script lang="ts">
  import type { Mapping } from "../../lib/board";
  import { boxed } from "../../lib/box";
  import { Carry } from "../../lib/carry.svelte";
  import type { Zone } from "../../lib/wire";
  import type { Layout } from "./layout";
  import { middleOf, nearestZone } from "./map";

  let { map, layout, mapping }: { map: Zone[]; layout: Layout; mapping: Mapping } = $props();
  let ground = $state<HTMLElement>();

  function within({ x, y }: { x: number; y: number }): [number, number] {
    const { left, top } = ground!.getBoundingClientRect();
    return [x - left, y - top];
  }

  /** `slip` is from the pointer to the zone's middle. With none, it is a link that is drawn out. */
  type Grip = { zone: number; slip?: number[] };
  const carry = new Carry<Grip>(({ item: { zone, slip }, ...pointer }) => {
    const [x, y] = within(pointer);
    if (slip) return mapping.put(layout.under!(x + slip[0], y + slip[1]), zone);
    const other = nearestZone(layout, x, y);
    return other !== zone && mapping.link(zone, other);
  });

  function grab(event: PointerEvent, zone: number) {
    const [[x, y], middle] = [within(event), middleOf(layout.bands[zone - 1])];
    carry.grab(event, { zone, slip: [middle[0] - x, middle[1] - y] });
  }

  let adding = false;
  async function add(event: MouseEvent) {
    if (adding || event.detail > 1) return; // A double tap is one zone.
    adding = true;
    await mapping.put(layout.under!(...within(event)));
    adding = false;
  }
</script>

<div class="ground layer" role="presentation" bind:this={ground} onclick={add}></div>
{#each layout.bands as box, at (at)}
  {const zone = $derived(at + 1)}
  <button
    class="grip"
    aria-label="Zone: {map[at].name}"
    aria-pressed={mapping.chosen === zone}
    style={boxed(box)}
    onpointerdown={(event) => grab(event, zone)}
    onclick={(event) => carry.isTap(event) && mapping.choose(zone)}
  ></button>
  <span
    class="dot"
    role="presentation"
    title="Drag to another zone, to link or unlink them"
    data-dot={zone}
    style:left="{box.x + box.width}px"
    style:top="{box.y}px"
    onpointerdown={(event) => carry.grab(event, { zone })}
  ></span>
{/each}
{#if carry.held}
  {const { zone, slip } = $derived(carry.held.item)}
  {const [[x, y], box] = $derived([within(carry.held), layout.bands[zone - 1]])}
  {#if slip}
    {const corner = $derived({ x: x + slip[0] - box.width / 2, y: y + slip[1] - box.height / 2 })}
    <div class="grip ghost" style={boxed({ ...box, ...corner })}></div>
  {:else}
    <svg class="layer ghost" width={layout.width} height={layout.height} aria-hidden="true">
      <path d="M{middleOf(box)}L{x} {y}" />
    </svg>
  {/if}
{/if}

<style>
  .ground {
    cursor: copy;
  }
  .grip {
    position: absolute;
    border-radius: 1rem;
    cursor: grab;
    touch-action: none;
  }
  [aria-pressed="true"],
  .grip.ghost {
    box-shadow: 0 0 0 2px var(--accent);
  }
  .ghost {
    z-index: 4;
    pointer-events: none;
  }
  path {
    stroke: var(--accent);
    stroke-width: 3;
    stroke-dasharray: 2 7;
  }
  .dot {
    position: absolute;
    z-index: 2;
    width: 2.2rem;
    height: 2.2rem;
    margin: -0.8rem 0 0 -1.4rem;
    background: radial-gradient(var(--accent-fill) 0.4rem, transparent 0.45rem);
    cursor: crosshair;
    touch-action: none;
  }
</style>
