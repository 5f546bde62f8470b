<!-- The range bands from Farway to Contact, with a lane for each hunter. -->
<script lang="ts">
  import type { Table } from "../../lib/board";
  import { Carry } from "../../lib/carry.svelte";
  import { dropTarget } from "../../lib/drop";
  import { colorOf, shapeOf } from "../../lib/sides";
  import type { ChaseBoard, Landing, Runner } from "../../lib/wire";
  import { signed } from "../../lib/words";
  import { along, rangeAt } from "./scale";
  import Token from "./Token.svelte";

  let { table, landings }: { table: Table<ChaseBoard>; landings: Landing[] } = $props();
  const { bands, hazards, turn, runners } = $derived(table.board);
  const hunters = $derived(runners.filter((one) => one.role === "hunter"));
  const company = $derived(runners.filter((one) => one.role !== "hunter"));
  const held = $derived(hunters.filter((one) => !one.status).map((one) => one.band));

  let lanes: HTMLElement;
  let lanesWidth = $state(0);
  /** A band is wide enough to give its guns beside its ranges. */
  const roomy = $derived(lanesWidth / (bands.length - 1) > 88);
  const carry = new Carry<number>(({ item: ship, x }) =>
    table.command({ type: "Edit", ship, path: ["range"], value: rangeUnder(x) }),
  );
  const rangeOf = ({ id, range }: Runner) =>
    carry.held?.item === id ? rangeUnder(carry.held.x) : range;
  const percentAt = (range: number) => 100 - 100 * along(bands, range);

  function rangeUnder(clientX: number) {
    const { right, width } = lanes.getBoundingClientRect();
    return rangeAt(bands, (right - clientX) / width);
  }

  const shotAt = (ship: Runner) => table.prompt?.options.find((one) => one.target === ship.id);

  function tap(ship: Runner) {
    const answer = table.prompt?.topic === "fire" ? shotAt(ship)?.answer : null;
    if (answer != null) table.answer(answer);
    else table.select(ship.id);
  }
</script>

<section
  aria-label="Track"
  class={{ crowded: hunters.length > 1 }}
  style:--turn={turn}
  {@attach dropTarget((x, _, { left }) => ({ range: rangeUnder(left + x) }))}
>
  <ol class="bands">
    {#each [...bands].reverse() as { name, low, high, aim } (name)}
      <li class={["legend dim", { held: held.includes(name) }]}>
        <b>{name}</b>
        <span>{high ? `${low}–${high}` : 0}</span>
        {#if roomy}<span class="aim">
            {aim === null ? "no fire" : `guns ${aim ? signed(aim) : "±0"}`}
          </span>{/if}
      </li>
    {/each}
  </ol>

  <div class="lanes" bind:this={lanes} bind:clientWidth={lanesWidth}>
    {#each hunters as hunter (hunter.id)}
      {const at = $derived(percentAt(rangeOf(hunter)))}
      {const landing = $derived(
        landings.find(({ id, range }) => id === hunter.id && range !== hunter.range),
      )}
      <div
        class={["lane", { dragged: carry.held?.item === hunter.id }]}
        style:--side={colorOf(hunter.side)}
      >
        {#if !hunter.status}<i class="gap" style:left="{at}%"></i>{/if}
        {#if landing}
          <span class="ghost" style:left="{percentAt(landing.range)}%">
            <svg viewBox="-12 -12 24 24" aria-hidden="true"><path d={shapeOf(hunter.side)} /></svg>
          </span>
        {/if}
        <div class="spot" style:left="{at}%" style:--at={at / 100}>
          <Token
            {table}
            runner={hunter}
            range={rangeOf(hunter)}
            next={landing?.range}
            chance={shotAt(hunter)?.chance}
            onclick={(event) => carry.isTap(event) && tap(hunter)}
            onpointerdown={(event) => carry.grab(event, table.gm && !hunter.status && hunter.id)}
          />
        </div>
      </div>
    {:else}
      <p class="dim">Nothing on the sensors.</p>
    {/each}
  </div>

  <div class={["quarry", { escorted: company.length > 1 }]}>
    {#each company as runner (runner.id)}
      <Token {table} {runner} chance={shotAt(runner)?.chance} onclick={() => tap(runner)} />
    {/each}
  </div>

  {#if hazards.length}
    <ul class="hazards row snug">
      {#each hazards.slice(0, 4) as hazard, index (index)}
        <li class={["chip dim", { now: hazard.turn === turn }]}>
          <b>{hazard.turn === turn ? "Dead ahead" : `Turn ${hazard.turn}`}: {hazard.name}</b>
          evasion {hazard.evasion}, or damage {hazard.damage}
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    --glyph: 4.6rem;
    --contact: 9.5rem;
    --head: 3.6rem;
    display: grid;
    grid-template: var(--head) 1fr auto / minmax(0, 1fr) var(--contact);
    padding-left: calc(var(--glyph) / 3);
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
    /* Stars, which stream past by one stride each turn. */
    background:
      radial-gradient(0.5rem 1px at 30% 40%, var(--line), transparent) 0 0 / 11.3rem 4.7rem,
      radial-gradient(0.9rem 1px at 70% 70%, var(--line), transparent) 0 0 / 17.9rem 7.1rem;
    background-position-x: calc(var(--turn) * -9rem), calc(var(--turn) * -16rem);
    transition: background-position-x 1.4s ease-out;
  }
  .crowded {
    --glyph: 2.6rem;
  }
  .bands {
    display: grid;
    grid-area: 1 / 1 / -1 / -1;
    grid-template-columns: repeat(6, minmax(0, 1fr)) var(--contact);
    list-style: none;
  }
  .bands li {
    padding-top: 0.45rem;
    border-left: 1px solid var(--grid);
    text-align: center;
    white-space: nowrap;
    transition: background-color var(--glide);
  }
  .bands li:first-child {
    margin-left: calc(var(--glyph) / -3);
    border: 0;
  }
  .bands li:last-child {
    border-color: var(--line);
  }
  .bands b {
    display: block;
    font-size: 1.25rem;
    font-weight: 600;
  }
  .aim::before {
    content: "· ";
  }
  .held {
    background-color: color-mix(in srgb, var(--text) 5%, transparent);
  }
  .held b {
    color: var(--text);
  }
  .lanes {
    display: grid;
    grid-area: 2 / 1;
    align-content: space-evenly;
  }
  .lanes p {
    text-align: center;
  }
  .lane {
    position: relative;
    height: calc(var(--glyph) + 2.9rem);
  }
  .gap,
  .ghost,
  .spot {
    position: absolute;
    top: 50%;
    transition: left var(--glide);
  }
  .dragged > * {
    transition: none;
  }
  .gap {
    right: 0;
    margin-left: calc(var(--glyph) / 2);
    border-top: 2px dotted color-mix(in srgb, var(--side) 55%, transparent);
  }
  .spot {
    transform: translate(-50%, -50%);
  }
  .ghost {
    width: max(2.3rem, var(--glyph) * 0.7);
    transform: translate(-50%, -50%);
    transition-duration: 120ms;
  }
  .ghost svg {
    display: block;
    transform: rotate(90deg);
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 2 1.5;
  }
  .quarry {
    display: grid;
    grid-area: 2 / 2;
    place-content: center;
    gap: 2.2rem;
    min-height: calc(var(--glyph) + 3.4rem);
  }
  .escorted {
    padding-bottom: 1.8rem;
  }
  .hazards {
    grid-area: 3 / 1 / 4 / -1;
    justify-content: end;
    padding: 0 0.4rem 0.4rem;
    font-size: 0.85rem;
  }
  .hazards li {
    background: var(--plot);
    border-style: dashed;
  }
  .hazards .now {
    border: 1px solid var(--bad);
    color: var(--bad);
  }
  @media (max-height: 850px) {
    .crowded {
      --glyph: 2.3rem;
      --head: 3rem;
    }
  }
  @media (max-height: 759px) {
    section {
      --glyph: 3rem;
      --head: 2.7rem;
    }
    .bands b {
      font-size: 1.05rem;
    }
    .hazards {
      font-size: 0.75rem;
    }
  }
  @container (max-width: 699px) {
    section,
    .crowded {
      --glyph: 2.2rem;
      --contact: 4.6rem;
      --head: 2.3rem;
    }
    .bands li {
      padding-top: 0.25rem;
      font-size: 0.75rem;
    }
    .bands b {
      font-size: 0.9rem;
    }
    .lane {
      height: calc(var(--glyph) + 2.3rem);
    }
    .quarry {
      min-height: calc(var(--glyph) + 4rem);
    }
  }
</style>
