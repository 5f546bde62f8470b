<!-- Names beside the pieces. Each is also the piece's button, for a finger or a keyboard. -->
<script lang="ts">
  import type { Box } from "../../lib/box";
  import { pieceName } from "../../lib/hulls";
  import { colorOf } from "../../lib/sides";
  import type { Craft, Destination, Option } from "../../lib/wire";
  import { percent } from "../../lib/words";
  import Mark from "../../ui/Mark.svelte";
  import {
    apart,
    bearing,
    clamp,
    heading,
    length,
    minus,
    mix,
    path,
    units,
    type XY,
  } from "./arrows";
  import type { Lens } from "./camera";
  import { flies, isOrdnance, keyOf, radiusOf, tipOf } from "./craft";
  import { along, nearestIn, place, type Blot } from "./labels";

  interface Props {
    /** Where things are drawn now, and where they will settle. Labels are laid out for that. */
    now: { craft: Craft[]; lens: Lens };
    settled: { craft: Craft[]; lens: Lens };
    places: Destination[];
    blots: Blot[];
    walls: Box[];
    rem: number;
    /** There is room only for names. */
    crowded: boolean;
    marked: number | null;
    aimedAt: (piece: number) => Option | undefined;
    /** Whether a finger on a piece's label, at this pixel, is meant for what lies under it. */
    yields: (piece: number, pixel: XY) => boolean;
    ontap: (piece: number) => void;
    onplace: (place: number) => void;
    /** Is told where the labels will settle. */
    onlaid: (boxes: Box[]) => void;
  }
  let {
    now,
    settled,
    places,
    blots,
    walls,
    rem,
    crowded,
    marked,
    aimedAt,
    yields,
    ontap,
    onplace,
    onlaid,
  }: Props = $props();

  const widths: Record<string, number> = $state({});
  const heights: Record<string, number> = $state({});
  const [width, height] = $derived(now.lens.size);

  /** What is off the screen is named at its edge. */
  const frame = $derived({ x: 10, y: 10, width: width - 20, height: height - 20 });
  const pin = (lens: Lens, spot: XY) => nearestIn(frame, lens.at(spot));
  const inSight = (spot: XY) => !apart(pin(settled.lens, spot), settled.lens.at(spot));
  const gapOf = (one: Craft) => (radiusOf(one) * (one.hull ? 1.4 : 1) + 0.4) * rem;

  /** A swarm of ordnance goes unnamed, but for any that lies over a ship, if there is room. */
  const unnamed = $derived.by(() => {
    const { craft, lens } = settled;
    const shots = craft.filter(isOrdnance);
    const over = (shot: Craft) => (one: Craft) =>
      flies(one) && apart(one.position, shot.position) * lens.scale < gapOf(one);
    return shots.length > 4 ? shots.filter((shot) => crowded || !craft.some(over(shot))) : [];
  });
  const named = (one: Craft) =>
    one.id === marked || !!aimedAt(one.id) || !unnamed.some((shot) => keyOf(shot) === keyOf(one));

  function motion({ velocity, kind, note, hull }: Craft): string {
    if (hull?.fixed) return note;
    if (kind === "last_seen" || kind === "missile" || kind === "torpedo") return note;
    const speed =
      length(velocity) > 0.005 ? `${units(length(velocity))} · ${bearing(velocity)}` : "at rest";
    return note ? `${speed} · ${note}` : speed;
  }

  const rankOf = (one: Craft) =>
    aimedAt(one.id)?.answer != null ? 0 : one.id === marked ? 1 : flies(one) ? 2 : 4;

  const items = (craft: Craft[]) => [
    ...craft.filter(named).map((one) => ({
      key: keyOf(one),
      spot: one.position,
      gap: gapOf(one),
      rank: rankOf(one),
      claims: !isOrdnance(one),
      color: colorOf(one.side),
      name: pieceName(one),
      note: (crowded || isOrdnance(one)) && one.id !== marked ? "" : motion(one),
      piece: one.kind === "last_seen" ? null : one,
      place: null,
    })),
    ...places.map((one, place) => ({
      place,
      key: `at ${one.name}`,
      spot: one.position,
      gap: inSight(one.position)
        ? clamp(one.radius * settled.lens.scale, 1.2 * rem, 9 * rem)
        : rem / 2,
      rank: 3,
      claims: true,
      color: "var(--text)",
      name: one.name,
      note: one.kind && (crowded || height < 20 * rem) ? "" : one.note,
      piece: null,
    })),
  ];

  const offsets = $derived.by(() => {
    const { craft, lens } = settled;
    const wanted = items(craft).map(({ key, spot, gap, rank, claims }) => ({
      key,
      gap,
      rank,
      claims,
      at: pin(lens, spot),
      size: [widths[key] ?? 6 * rem, heights[key] ?? 2 * rem] as XY,
    }));
    const pieces = craft.flatMap((one) => [
      {
        at: pin(lens, one.position),
        radius: (radiusOf(one) + 0.2) * rem,
        cost: flies(one) ? 400 : 90,
      },
      ...(flies(one) ? along(lens.at(one.position), lens.at(tipOf(one)), 14) : []),
    ]);
    const landmarks = places.map((one) => ({
      at: pin(lens, one.position),
      radius: one.solid ? clamp(one.radius * lens.scale * 0.8, rem, 7 * rem) : rem,
      cost: 150,
    }));
    const boxes = place(wanted, [...pieces, ...landmarks, ...blots], walls, lens.size);
    return Object.fromEntries(
      wanted.map(({ key, at }) => {
        const box = boxes[key];
        return [key, box && { box, x: box.x - at[0], y: box.y - at[1] }];
      }),
    );
  });

  $effect(() => onlaid(Object.values(offsets).flatMap((offset) => offset?.box ?? [])));

  const shown = $derived(
    items(now.craft)
      .filter(({ key }) => key in offsets)
      .map((item) => {
        const [at, offset] = [pin(now.lens, item.spot), offsets[item.key]];
        const box = offset && { ...offset.box, x: at[0] + offset.x, y: at[1] + offset.y };
        return { ...item, at, box, beyond: minus(now.lens.at(item.spot), at) };
      }),
  );
  const unlabelled = $derived(
    now.craft.filter((one) => one.kind !== "last_seen" && !offsets[keyOf(one)]),
  );
</script>

<svg {width} {height} aria-hidden="true">
  {#each shown as { key, at, box, gap, color, beyond } (key)}
    {const edge = $derived(box ? nearestIn(box, at) : at)}
    {#if apart(edge, at) > gap + 8}
      {const end = $derived(mix(at, edge, (gap - 8) / apart(edge, at)))}
      <path d={path([end, edge])} style:stroke={color} />
      <circle cx={end[0]} cy={end[1]} r="2.5" style:fill={color} />
    {/if}
    {#if length(beyond)}
      <polygon
        points="0,-8 7,4 0,1 -7,4"
        style:fill={color}
        transform="translate({at[0]} {at[1]}) rotate({heading([beyond[0], -beyond[1]])})"
      />
    {/if}
  {/each}
</svg>

<!-- A label with no room is hidden and not removed, so that its size is still known. -->
{#each shown as { key, box, color, name, note, piece, place } (key)}
  {const option = $derived(piece ? aimedAt(piece.id) : undefined)}
  <button
    class={[
      "label",
      {
        crowded: crowded || (piece && (isOrdnance(piece) || piece.host !== null)),
        noted: note,
        yielding: piece && box && yields(piece.id, [box.x + box.width / 2, box.y + box.height / 2]),
        target: option?.answer != null,
        marked: piece && piece.id === marked,
      },
    ]}
    data-piece={piece?.id}
    disabled={!piece && place === null}
    style:color
    style:visibility={box ? null : "hidden"}
    style:transform={box && `translate(${box.x.toFixed(1)}px, ${box.y.toFixed(1)}px)`}
    bind:offsetWidth={widths[key]}
    bind:offsetHeight={heights[key]}
    onclick={() => (piece ? ontap(piece.id) : place !== null && onplace(place))}
  >
    <strong class="one-line">
      {#if piece?.hull && piece.host === null}<Mark side={piece.side} />{/if}
      {name}
    </strong>
    {#if option?.answer === null && !crowded}<small>{option.detail}</small>
    {:else if note}<small>{note}</small>{/if}
    {#if option?.chance != null}<b>{percent(option.chance)}</b>{/if}
  </button>
{/each}

<!-- A finger taps these pieces on the chart itself. A keyboard needs a button. -->
{#each unlabelled as one (one.id)}
  {const [x, y] = $derived(pin(now.lens, one.position))}
  <button
    class="spot"
    aria-label={[one.name, one.note].filter(Boolean).join(", ")}
    style:transform="translate({x}px, {y}px)"
    onclick={() => ontap(one.id)}
  ></button>
{/each}

<style>
  svg,
  button {
    position: absolute;
    top: 0;
    left: 0;
    touch-action: none;
  }
  svg,
  .spot,
  .yielding,
  :disabled {
    pointer-events: none;
  }
  path {
    stroke-width: 1.5;
    opacity: 0.85;
  }
  .label {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: auto auto;
    align-items: center;
    width: max-content;
    padding: 0.08rem 0.3rem 0.12rem;
    border: 1px solid transparent;
    border-radius: 0.3rem;
    background: color-mix(in srgb, var(--plot) 62%, transparent);
    white-space: nowrap;
  }
  strong {
    max-width: 10rem;
    font: 600 1.1rem/1.15 var(--display);
    letter-spacing: 0.02em;
  }
  small {
    color: var(--dim);
    font: 500 0.85rem/1.1 var(--display);
    letter-spacing: 0.03em;
  }
  b {
    grid-row: 1 / 3;
    margin-left: 0.45rem;
    color: var(--accent);
    font: 600 1.6rem/1 var(--display);
  }
  .target {
    border-color: var(--accent);
    background: var(--panel);
  }
  .crowded:not(.noted) {
    grid-template-rows: auto;
    padding: 0 0.25rem;
  }
  .crowded strong {
    font-size: 0.9rem;
  }
  .crowded b {
    grid-row: 1;
    grid-column: 2;
    margin-left: 0.25rem;
    font-size: 0.9rem;
  }
  .spot {
    width: 2px;
    height: 2px;
    margin: -1px;
    border-radius: 50%;
    outline-offset: 0.75rem;
  }
  @media (max-width: 600px) {
    strong {
      max-width: 7rem;
      font-size: 0.95rem;
    }
    small {
      font-size: 0.78rem;
    }
  }
</style>
