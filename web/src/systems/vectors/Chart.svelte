<!-- The diagram itself, with its camera. It is told what to show, and reports what is touched. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { cubicInOut } from "svelte/easing";
  import { prefersReducedMotion, Tween } from "svelte/motion";
  import type { Box } from "../../lib/box";
  import { dropTarget } from "../../lib/drop";
  import { keysTaken } from "../../lib/keys";
  import { remNow } from "../../lib/rem.svelte";
  import type { Landscaping } from "../../lib/scenery";
  import type { Card, Craft, Line, Option, VectorBoard } from "../../lib/wire";
  import Fight from "../../ui/fight/Fight.svelte";
  import PlaceCard from "../../ui/PlaceCard.svelte";
  import { apart, clamp, minus, plus, times, toward, ZERO, type XY } from "./arrows";
  import Backdrop from "./Backdrop.svelte";
  import Behind from "./Behind.svelte";
  import { fit, glide, Lens, type Camera } from "./camera";
  import Course from "./Course.svelte";
  import { flies, found, isOrdnance, keyOf, landingOf, mounted, move, tipOf } from "./craft";
  import { dialOf, type Plotting } from "./dial";
  import Dial from "./Dial.svelte";
  import { gestures, type Grip, type Hands } from "./gestures";
  import Handles from "./Handles.svelte";
  import { along } from "./labels";
  import Labels from "./Labels.svelte";
  import Links from "./Links.svelte";
  import Mounts from "./Mounts.svelte";
  import Piece from "./Piece.svelte";
  import { knobOf, placeAt, Placing } from "./placing.svelte";
  import Rings from "./Rings.svelte";
  import Shadows from "./Shadows.svelte";
  import Terrain from "./Terrain.svelte";
  import Tools from "./Tools.svelte";

  interface Props {
    board: VectorBoard;
    cards?: Card[];
    subjects: { action: XY[]; scenery: XY[] };
    /** What a panel covers, from the top left corner. */
    covered: XY;
    observer: number | null;
    target: number | null;
    plotting?: Plotting | null;
    reach?: number[];
    shot?: (number | null | undefined)[];
    news?: Line[];
    /** A piece is being dragged, so nothing may lag behind the pointer. */
    live?: boolean;
    aimedAt?: (piece: number) => Option | undefined;
    hasHandle: (craft: Craft) => boolean;
    /** Takes hold of a ship, or of its arrow's tip. The grip is told spots on the diagram. */
    ongrab: (craft: Craft, part: "ship" | "tip") => Grip | null;
    ontap: (piece: number | null, spot?: XY) => void;
    onburn?: (burn: XY) => void;
    landscaping?: Landscaping;
    /** Something waits to be put on the chart, so a drag only pans and a tap is not the chart's. */
    holding?: boolean;
  }
  let {
    board,
    cards = [],
    subjects,
    covered,
    observer,
    target,
    plotting = null,
    reach = [],
    shot = [],
    news = [],
    live = false,
    aimedAt = () => undefined,
    hasHandle,
    ongrab,
    ontap,
    onburn,
    landscaping,
    holding = false,
  }: Props = $props();

  let [width, height] = $state([0, 0]);
  const rem = $derived(remNow());
  const size: XY = $derived([width, height]);
  let chosen = $state.raw<Camera | null>(null);
  let byHand = false;

  const room: Box = $derived.by(() => {
    const [x, y] = [Math.min(5.5 * rem, width * 0.16), Math.min(4.2 * rem, height * 0.16)];
    return { x: covered[0] + x, y, width: width - covered[0] - 2 * x, height: height - 2 * y };
  });
  const fitted = $derived.by(() => {
    const plain = fit(subjects.action, subjects.scenery, room, size);
    if (!plotting) return plain;
    // A finger must reach all of the ring, clear of the tools along the bottom.
    const { centre, radius } = dialOf(plotting, new Lens(plain, size), rem);
    const [above, below] = [radius - centre[1], centre[1] + radius + 2.6 * rem - height].map(
      (over) => clamp(over, 0, room.height / 3),
    );
    const clear = { ...room, y: room.y + above, height: room.height - above - below };
    return fit(subjects.action, subjects.scenery, clear, size);
  });
  const goal = $derived(chosen ?? fitted);

  const camera = new Tween<Camera>(
    untrack(() => goal),
    { easing: cubicInOut, interpolate: glide },
  );
  const pieces = new Tween<Craft[]>(
    untrack(() => board.craft),
    { easing: cubicInOut, interpolate: move },
  );
  /** Setting a tween to where it is bound already would start its glide again. */
  function send<T>(tween: Tween<T>, to: T, instant: boolean) {
    if (JSON.stringify(to) === JSON.stringify(untrack(() => tween.target))) return;
    tween.set(to, { duration: instant || prefersReducedMotion.current ? 0 : 750 });
  }
  let opened = false;
  $effect.pre(() => {
    if (width) send(camera, goal, byHand || !opened);
    [byHand, opened] = [false, width > 0];
  });
  $effect.pre(() => send(pieces, board.craft, live));

  const lens = $derived(new Lens(camera.current, size));
  const craft = $derived(mounted(pieces.current, rem / lens.scale));
  const [looker, looked] = $derived([found(craft, observer), found(craft, target)]);
  const plotter = $derived(
    plotting && { ...plotting, ship: found(craft, plotting.ship.id) ?? plotting.ship },
  );
  /** With a burn in hand, everything is read from where the ships will be. */
  const ahead = $derived(
    plotter?.ship === looker && plotter?.burn && plotter.course?.legs[0].at(-1),
  );
  const eye = $derived(looker && (ahead || looker.position));
  const sight = $derived(eye && looked ? [eye, ahead ? landingOf(looked) : looked.position] : []);

  const placing = new Placing();
  const places = $derived(placing.shown(board.places));
  let reading = $state<number | null>(null);

  function onplace(place: number | null) {
    if (landscaping && place !== null) landscaping.choose(place);
    else reading = reading === place ? null : place;
  }

  const names = $derived(board.craft.filter(flies).length + board.places.length);
  const crowded = $derived(names * 120 * rem ** 2 > width * height);
  const busy = $derived(
    [
      ...craft.filter(flies).flatMap((one) => [one.position, tipOf(one)]),
      ...board.places.flatMap(({ position, radius }) =>
        [0, 90, 180, 270].map((way) => plus(position, toward(way, radius / 2))),
      ),
    ].map((spot) => lens.at(spot)),
  );

  // Labels keep off the dial and the line of sight, but must not jump about as a burn changes.
  const [plotted, most] = $derived([plotting?.ship, plotting?.most]);
  const settled = $derived({
    craft: mounted(board.craft, rem / goal.scale),
    lens: new Lens(goal, size),
  });
  const blots = $derived.by(() => {
    const [from, to] = [observer, target].map((id) => found(board.craft, id));
    const line =
      from && to ? along(settled.lens.at(to.position), settled.lens.at(from.position), 12) : [];
    for (const place of landscaping ? board.places : [])
      line.push({ at: knobOf(place, settled.lens, rem), radius: 0.8 * rem, cost: 400 });
    if (!plotted || !most) return line;
    const { centre, radius } = dialOf(
      { ship: plotted, most, burn: null, course: null },
      settled.lens,
      rem,
    );
    return [...line, { at: centre, radius, cost: 110 }];
  });
  /** The tools, under their scale, and beside them any word of what a course comes near. */
  const foot = $derived(plotted && board.places.length ? width : 9 * rem);
  const walls = $derived([
    { x: 0, y: 0, width: covered[0], height: covered[1] },
    { x: 0, y: 0, width: plotted ? 9.5 * rem : 0, height: 1.4 * rem },
    { x: width - foot, y: height - 3.2 * rem, width: foot, height: 3.2 * rem },
    { x: width - 7 * rem, y: height - 4.8 * rem, width: 7 * rem, height: 1.6 * rem },
  ]);

  let labels = $state.raw<Box[]>([]);

  function look(at: Camera) {
    [chosen, byHand] = [at, true];
  }

  function zoom(factor: number) {
    const centre = looker ? lens.at(looker.position) : times(size, 0.5);
    chosen = lens.pinning(lens.under(centre), centre, goal.scale * factor);
  }

  function nearest(pixel: XY, among: Craft[], spot: (one: Craft) => XY, within: number) {
    const gap = (one: Craft) => apart(lens.at(spot(one)), pixel);
    return among.filter((one) => gap(one) < within * rem).sort((a, b) => gap(a) - gap(b))[0];
  }

  function inDial(pixel: XY) {
    const dial = plotter && dialOf(plotter, lens, rem);
    return dial && apart(pixel, dial.centre) < dial.radius + 0.7 * rem ? dial : null;
  }

  function held(pixel: XY, one: Craft | undefined, part: "ship" | "tip", from: XY | undefined) {
    const grip = one && from && ongrab(one, part);
    if (!grip) return null;
    const offset = minus(from, lens.under(pixel));
    return { ...grip, move: (to: XY) => grip.move(plus(lens.under(to), offset)) };
  }

  const handleOf = (one: Craft) => plus(tipOf(one), one.plotted ?? ZERO);
  const hands: Hands = {
    grip(pixel, on) {
      const spot = lens.under(pixel);
      const pan = { move: (to: XY) => look(lens.pinning(spot, to)) };
      if (holding) return pan;
      const labelled = found(craft, Number(on.closest<HTMLElement>("[data-piece]")?.dataset.piece));
      const dial = labelled ? null : inDial(pixel);
      if (dial) return { move: (to) => onburn?.(dial.burnAt(to)) };
      const tip = labelled ? undefined : nearest(pixel, craft.filter(hasHandle), handleOf, 1.2);
      const ship = labelled ?? nearest(pixel, craft.filter(flies), (one) => one.position, 1.4);
      return (
        held(pixel, tip, "tip", tip && handleOf(tip)) ??
        held(pixel, ship, "ship", ship?.position) ??
        (landscaping && placing.grip(landscaping, places, pixel, lens, rem)) ??
        pan
      );
    },
    tap(pixel) {
      if (holding) return;
      const dial = inDial(pixel);
      const there = craft.filter(
        (one) => one.kind !== "last_seen" && !(dial && one.id === plotting?.ship.id),
      );
      const piece = nearest(pixel, there, (one) => one.position, dial ? 0.9 : 1.6);
      if (dial && !piece) return onburn?.(dial.burnAt(pixel));
      ontap(piece?.id ?? null, lens.under(pixel));
      onplace(piece ? null : placeAt(places, pixel, lens, rem));
    },
    pinch(middle) {
      const [spot, scale] = [lens.under(middle), lens.scale];
      return (to, spread) => look(lens.pinning(spot, to, scale * spread));
    },
    wheel: (pixel, factor) => look(lens.pinning(lens.under(pixel), pixel, lens.scale * factor)),
  };

  function onkeydown(event: KeyboardEvent) {
    if (keysTaken() || event.ctrlKey || event.metaKey || event.altKey) return;
    const pan = ({ w: [0, 1], a: [-1, 0], s: [0, -1], d: [1, 0] } as Record<string, XY>)[event.key];
    if (pan) chosen = { ...goal, centre: plus(goal.centre, times(pan, (8 * rem) / goal.scale)) };
    else if (event.key === "+" || event.key === "=") zoom(1.6);
    else if (event.key === "-") zoom(1 / 1.6);
    else if (event.key === "f") chosen = null;
  }
</script>

<svelte:window {onkeydown} />

<div
  class="chart"
  data-pans
  bind:clientWidth={width}
  bind:clientHeight={height}
  {@attach gestures(hands)}
  {@attach dropTarget((x, y) => ({ position: lens.under([x, y]).map(Math.round) }))}
>
  {#if width}
    <svg class="still" {width} {height} aria-hidden="true">
      <Backdrop {lens} {rem} />
      <Terrain {lens} {places} {rem} />
    </svg>
    <svg {width} {height} aria-hidden="true">
      {#if eye}<Shadows {lens} {places} {eye} />{/if}
      {#if looker && eye}
        <Behind {lens} {places}>
          <Rings
            {lens}
            centre={eye}
            side={looker.side}
            rings={board.rings}
            {reach}
            {rem}
            {busy}
            covered={[...walls, ...labels]}
          />
        </Behind>
      {/if}
      <Mounts {craft} {lens} />
      <Links {craft} {lens} {sight} {shot} />
      {#each [...craft.filter((one) => !isOrdnance(one)), ...craft.filter(isOrdnance)] as one (keyOf(one))}
        <Piece
          craft={one}
          card={flies(one) ? cards.find(({ id }) => id === one.id) : undefined}
          {lens}
          rem={crowded ? 0.7 * rem : rem}
          marked={one === looked}
          handle={hasHandle(one)}
        />
      {/each}
      {#if plotter}<Dial plotting={plotter} {lens} {rem} />{/if}
      {#if landscaping}<Handles {places} chosen={landscaping.chosen} {lens} {rem} />{/if}
    </svg>
    <Labels
      now={{ craft, lens }}
      {settled}
      {places}
      {onplace}
      onlaid={(boxes) => (labels = boxes)}
      marked={target}
      {crowded}
      {blots}
      {walls}
      {rem}
      {aimedAt}
      yields={(piece, pixel) => piece === plotted?.id && !!inDial(pixel)}
      {ontap}
    />
    <Fight
      {news}
      ties={board.ties}
      spots={new Map(
        craft.filter((one) => one.kind !== "last_seen").map((one) => [one.id, one.position]),
      )}
      project={(spot) => lens.at(spot)}
      {width}
      {rem}
    />
    {#if plotter?.course}<Course course={plotter.course} ship={plotter.ship} {lens} {rem} />{/if}
    {#if plotting && !plotting.burn}<p class="hint legend dim">Drag in the ring to burn</p>{/if}
    <Tools {lens} {rem} following={!chosen} onzoom={zoom} onfit={() => (chosen = null)} />
    {#if reading !== null && places[reading]}
      <PlaceCard place={places[reading]} onclose={() => (reading = null)} />
    {/if}
  {/if}
</div>

<style>
  .chart {
    position: relative;
    height: 100%;
    overflow: clip;
    background: radial-gradient(at 60% 45%, var(--plot) 35%, var(--bg) 130%);
    touch-action: none;
    user-select: none;
  }
  svg {
    position: absolute;
    fill: none;
  }
  /* Wherever there is room, the prompt says this. */
  .hint {
    position: absolute;
    display: none;
    padding: 0.1rem 0.6rem;
    pointer-events: none;
  }
  @media (max-width: 600px), (max-width: 999px) and (max-height: 520px) {
    .hint {
      display: block;
    }
  }
  /* A layer of its own, so that a dragged burn does not paint the scenery again. */
  .still {
    will-change: transform;
  }
</style>
