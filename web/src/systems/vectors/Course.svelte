<!-- Where the burn in hand leads: a ghost for each exchange, and what the ship comes near. -->
<script lang="ts">
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { Course, Craft } from "../../lib/wire";
  import { heading, length, minus, path, plus, times } from "./arrows";
  import type { Lens } from "./camera";
  import { radiusOf } from "./craft";

  type Props = { course: Course; ship: Craft; lens: Lens; rem: number };
  let { course, ship, lens, rem }: Props = $props();
  const crashes = $derived(course.cautions.some((one) => one.kind === "crash"));
  const TONES = { nearest: "var(--text)", hazard: "var(--accent)", crash: "var(--bad)" };
</script>

<svg fill="none" width={lens.size[0]} height={lens.size[1]} aria-hidden="true">
  <g style:color={crashes ? "var(--bad)" : colorOf(ship.side)}>
    {#each course.legs as leg, index (index)}
      {const [before, end] = $derived(leg.slice(-2))}
      <path
        class={["leg", { next: !index }]}
        d={path(leg.map((spot) => lens.at(spot)))}
        opacity={0.85 - 0.08 * index}
      />
      {#if !crashes || index < course.legs.length - 1}
        <path
          class="ghost"
          data-ghost={end}
          d={shapeOf(ship.side)}
          opacity={index ? 0.65 - 0.06 * index : 0.95}
          transform="translate({lens.at(end)}) scale({(radiusOf(ship) * rem) / (index ? 16 : 11)})
          rotate({heading(minus(end, before))})"
        />
      {/if}
    {/each}
  </g>

  {#each course.cautions as { kind, spot, place, tag }, index (index)}
    {const at = $derived(lens.at(spot))}
    {const out = $derived(minus(at, lens.at(place)))}
    {const way = $derived(times(out, (kind === "nearest" ? 1 : -1) / (length(out) || 1)))}
    {const [x, y] = $derived(plus(at, times(way, 1.05 * rem)))}
    <g style:color={TONES[kind]}>
      <path
        class="sign"
        transform="translate({at}) scale({rem / 16})"
        d={{
          crash: "M0-11 3-4 10-6 5 0 10 7 3 5 0 11-3 5-10 7-5 0-10-6-3-4Z",
          hazard: "M0-7 7 5H-7Z",
          nearest: "M0-4 4 0 0 4-4 0Z",
        }[kind]}
      />
      <!-- The first is spelled out below the chart. -->
      {#if index}
        <text {x} {y} text-anchor={way[0] > 0.3 ? "start" : way[0] < -0.3 ? "end" : "middle"}>
          {tag}
        </text>
      {/if}
    </g>
  {/each}
</svg>

{#each course.cautions.slice(0, 1) as { kind, text }, index (index)}
  <p class="panel lead" style:color={TONES[kind]} role="status" aria-label="Course">{text}</p>
{/each}

<style>
  svg,
  p {
    position: absolute;
    pointer-events: none;
  }
  p {
    z-index: 1;
    bottom: 0.5rem;
    left: 0.6rem;
    max-width: calc(100% - 10rem);
    padding: 0.25rem 0.6rem;
    border: 1px solid;
  }
  .leg {
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-dasharray: 5 6;
  }
  .next {
    stroke-width: 2.2;
    stroke-dasharray: none;
  }
  .ghost {
    fill: currentColor;
    fill-opacity: 0.22;
    stroke: currentColor;
    stroke-width: 1.6;
  }
  .sign,
  text {
    fill: currentColor;
    stroke: var(--plot);
    stroke-width: 4;
    paint-order: stroke;
  }
  text {
    font: 600 0.95rem var(--display);
    letter-spacing: 0.03em;
    dominant-baseline: central;
  }
  @media (max-width: 600px), (max-height: 520px) {
    p {
      font-size: 0.9rem;
    }
  }
</style>
