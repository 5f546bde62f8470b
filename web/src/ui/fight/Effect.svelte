<!-- One cue. Its styles are the finished picture, which is all that reduced motion shows. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Cue } from "../../lib/wire";
  import { BRACKETS, burst, chevrons, cone, noise, tracers, waves, type XY } from "./strokes";

  interface Props {
    cue: Cue;
    /** Unset for a tie, which lasts. */
    row?: number;
    at: (piece: number | null) => XY | undefined;
    beside?: boolean;
    width: number;
    rem: number;
  }
  let { cue, row, at, beside = false, width, rem }: Props = $props();
  const { kind, lands, harm, word } = $derived(cue);
  const unit = $derived(rem / 16);
  const to = $derived(at(cue.target));

  /** The frame in which something comes from `from` to `end`. What is unseen comes from above. */
  function frame(from: XY | undefined, end: XY) {
    const [x, y] = from ? [end[0] - from[0], end[1] - from[1]] : [0, 0];
    const reach = Math.hypot(x, y) / unit;
    const turn = reach < 1 ? Math.PI / 2 : Math.atan2(y, x);
    const transform = `translate(${end}) rotate(${(turn * 180) / Math.PI}) scale(${unit})`;
    return { reach: from ? Math.max(reach, 30) : 0, turn, transform };
  }

  /** How far short of its target point defense meets ordnance. */
  const SHORT: XY = [-58, -24];
  function interception(end: XY, turn: number): XY {
    const [cos, sin] = [Math.cos(turn) * unit, Math.sin(turn) * unit];
    return [end[0] + SHORT[0] * cos - SHORT[1] * sin, end[1] + SHORT[0] * sin + SHORT[1] * cos];
  }

  /** Clear of the piece, and within the board. */
  function wordSpot([x, y]: XY, row: number): XY {
    const [half, step] = [0.24 * rem * word.length, 1.2 * rem * row];
    const out = 2 * rem + half;
    if (beside) return [x + (x + out + half < width ? out : -out), y - 0.6 * rem - step];
    const within = Math.max(half, Math.min(width - half, x));
    return [within, y > 4.6 * rem ? y - 2.1 * rem - step : y + 4.2 * rem + step];
  }
</script>

{#if to}
  {const { reach, turn, transform } = $derived(frame(at(cue.actor), to))}
  {const stopped = $derived(cue.guard !== null && !lands)}
  <g
    class={["effect", kind, row === undefined ? "tie" : "brief", { fails: !lands }]}
    style:color={colorOf(cue.side)}
  >
    <g {transform}>
      {#if kind === "beam"}
        {const d = $derived(`M${reach ? 18 - reach : -70} 0L${lands ? "-22 0" : "60 -46"}`)}
        <path class="glow drawn" {d} pathLength="1" />
        <path class="ray drawn" {d} pathLength="1" />
      {:else if kind === "flak"}
        <path class="tracers" d={tracers(reach || 80)} transform="translate(0 {lands ? 0 : -22})" />
      {:else if kind === "ordnance"}
        {const end = $derived(stopped ? SHORT : lands ? [0, 0] : [62, -34])}
        {const d = $derived(`M-170 -10Q${stopped ? "-110 -42" : "-70 -62"} ${end}`)}
        <path class="glow drawn" {d} pathLength="1" />
        <path class="ray drawn" {d} pathLength="1" />
        {#if stopped}<g transform="translate({SHORT})"><path class="blast" d={burst(15)} /></g>{/if}
        {#if !stopped && !lands}<circle class="dot" cx={end[0]} cy={end[1]} r="4" />{/if}
      {:else if kind === "tractor" && reach}
        {#if lands}<path class="field" d={cone(reach)} />{/if}
        <path class="waves" d={waves(reach, 16)} />
      {:else if kind === "lock" && reach}
        <path class="thread" d="M{24 - reach} 0H-30" />
      {:else if kind === "jam"}
        <path class="waves" d={noise(row === undefined ? Math.min(reach, 90) : reach)} />
      {:else if kind === "hail"}
        <path class="waves" d={waves(reach, 3)} />
      {:else if kind === "boarding"}
        <path class="party" d={chevrons(reach)} />
      {/if}
      {#if harm}
        <g transform="translate(-15)">
          <path class="blast" d={burst(10 + 2 * Math.min(harm, 7))} />
        </g>
      {/if}
    </g>
    {#if cue.guard !== null}
      {const guard = $derived(frame(at(cue.guard), interception(to, turn)))}
      <path class="tracers guard" d={tracers(guard.reach)} transform={guard.transform} />
    {/if}
    <g transform="translate({to}) scale({unit})">
      {#if kind === "lock" && lands}<path class="brackets" d={BRACKETS} />{/if}
      {#if kind === "pulse"}<circle class="ring" r="30" />{/if}
      {#if kind === "flare" || kind === "fail"}<circle class="shield" r="34" pathLength="48" />{/if}
      {#if kind === "wreck"}<circle class="ring" r="36" /><path
          class="blast"
          d={burst(28, 12)}
        />{/if}
      {#if lands && !harm && (kind === "beam" || kind === "flak" || kind === "ordnance")}
        <circle class="ring held" r="26" />
      {/if}
    </g>
    {#if word && row !== undefined}
      {const [x, y] = $derived(wordSpot(to, row))}
      <text class={{ harm: harm || kind === "wreck" }} {x} {y}>{word}</text>
    {/if}
  </g>
{/if}

<style>
  path,
  circle {
    stroke: currentColor;
  }
  .brief {
    animation: brief 2200ms;
  }
  .tie {
    opacity: 0.6;
  }
  .glow {
    stroke-width: 9;
    opacity: 0.22;
  }
  .ray,
  .party,
  .brackets {
    stroke-width: 2.4;
  }
  .fails :is(.glow, .waves, .party, .thread) {
    opacity: 0.3;
    stroke-width: 1.5;
  }
  .fails .ray {
    stroke-width: 1.4;
  }
  .drawn {
    stroke-dasharray: 1;
    animation: drawn 250ms ease-in;
  }
  .ordnance .drawn {
    animation-duration: 450ms;
  }
  .tracers {
    stroke-width: 2;
    stroke-dasharray: 5 7;
    animation: stream 256ms linear 5;
  }
  .guard {
    color: var(--text);
    stroke-dasharray: 3 5;
  }
  .field {
    fill: currentColor;
    stroke: none;
    opacity: 0.2;
  }
  .waves,
  .ring {
    stroke-width: 1.5;
  }
  .thread {
    stroke-dasharray: 1 5;
  }
  .dot {
    fill: currentColor;
  }
  .held {
    color: var(--text);
    stroke-width: 3;
  }
  .shield {
    color: var(--shield);
    fill: currentColor;
    fill-opacity: 0.3;
    stroke-width: 4;
    animation: flare 300ms 3 alternate;
  }
  .fail .shield {
    fill: none;
    stroke-dasharray: 2 3 1 2;
    transform: scale(1.35);
    animation: shatter 900ms ease-out;
  }
  .blast {
    fill: var(--accent-fill);
    stroke: var(--bad);
    stroke-width: 2;
  }
  .brief :is(.blast, .ring, .dot) {
    animation: swell 400ms 250ms ease-out backwards;
  }
  .brief .brackets {
    animation: close 350ms ease-out;
  }
  text {
    fill: currentColor;
    stroke: var(--plot);
    stroke-width: 5;
    font: 600 1.1rem var(--display);
    paint-order: stroke;
    text-anchor: middle;
  }
  .fails text {
    fill: var(--dim);
  }
  text.harm {
    fill: var(--bad);
    font-size: 1.35rem;
  }
  @keyframes brief {
    0%,
    to {
      opacity: 0;
    }
    4%,
    75% {
      opacity: 1;
    }
  }
  @keyframes drawn {
    from {
      stroke-dashoffset: 1;
    }
  }
  @keyframes swell {
    from {
      transform: scale(0);
    }
  }
  @keyframes flare {
    from {
      fill-opacity: 0.7;
      stroke-width: 9;
    }
  }
  @keyframes shatter {
    from {
      stroke-dasharray: 5 0 3 0;
      transform: scale(1);
    }
  }
  @keyframes close {
    from {
      transform: scale(2);
    }
  }
</style>
