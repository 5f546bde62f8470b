<!-- The fight on a board: the ties that last, and each new log line's cues, briefly and in turn. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Cue, Line } from "../../lib/wire";
  import Effect from "./Effect.svelte";
  import type { XY } from "./strokes";

  interface Props {
    news: Line[];
    ties: Cue[];
    /** Where each piece is, in the board's own terms, and how those become pixels. */
    spots: Map<number, XY>;
    project?: (spot: XY) => XY;
    /** Words go beside a piece and not over it, as pieces stand in columns. */
    beside?: boolean;
    width: number;
    rem: number;
  }
  let { news, ties, spots, project = (spot) => spot, beside = false, width, rem }: Props = $props();

  const [BETWEEN, LASTS, MOST] = [600, 2200, 6];

  // A missile or a wreck has left the board by the time that its cue is drawn.
  const last: Record<number, XY> = {};
  $effect(() => spots.forEach((spot, piece) => (last[piece] = spot)));
  function at(piece: number | null): XY | undefined {
    const spot = piece === null ? undefined : (spots.get(piece) ?? last[piece]);
    return spot && project(spot);
  }

  /** `row` keeps the words over one piece apart. */
  type Showing = { cue: Cue; row: number };
  let showing = $state.raw<Showing[]>([]);
  let waiting: Cue[] = [];
  let next: ReturnType<typeof setTimeout> | undefined;

  function advance() {
    const cue = waiting.shift();
    next = cue && setTimeout(advance, BETWEEN);
    if (!cue) return;
    // No piece has more than two at once, and a new one takes the older's place.
    const over = showing.filter((one) => one.cue.target === cue.target);
    const shown = { cue, row: over.at(-1)?.row === 0 ? 1 : 0 };
    showing = [...showing.filter((one) => !over.includes(one) || one.row !== shown.row), shown];
    setTimeout(() => (showing = showing.filter((one) => one !== shown)), LASTS);
  }

  $effect(() => {
    const all = [...waiting, ...news.flatMap((line) => line.cues ?? [])];
    // When play outruns the drawing, lesser orders give way to shots.
    waiting = all.filter((cue) => all.length <= MOST || cue.kind !== "pulse").slice(-MOST);
    if (!next) untrack(advance);
  });
  $effect(() => () => clearTimeout(next));
</script>

<svg class="layer" width="100%" height="100%" aria-hidden="true">
  {#each ties as cue, index (index)}<Effect {cue} {at} {width} {rem} />{/each}
  {#each showing as one (one)}<Effect {...one} {beside} {at} {width} {rem} />{/each}
</svg>

<style>
  svg {
    fill: none;
    pointer-events: none;
  }
</style>
