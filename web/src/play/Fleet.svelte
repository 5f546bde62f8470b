<!-- Every known ship's card, by side. The selected ship's is open, else the player's own. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import type { Card as ShipCard } from "../lib/wire";
  import { capital } from "../lib/words";
  import Card from "./Card.svelte";
  import Reserves from "./Reserves.svelte";
  import Story from "./Story.svelte";
  import Tags from "./Tags.svelte";

  let { play }: { play: Play } = $props();
  const screen = $derived(play.screen);
  const known = $derived([...screen.sides.entries()].filter(([, side]) => side.name));
  const NONE = -1;

  const open = $derived(play.selected ?? play.update.you.ship);

  const hostOf = (card: ShipCard) => screen.cards.find((host) => host.id === card.host);

  function playedBy(side: number): string {
    const helm = play.desk?.sides[side];
    if (!helm) return "";
    return { gm: "GM", players: "Players" }[helm.control] ?? `${capital(helm.captain)} captain`;
  }
</script>

{#snippet withWhatItBears(card: ShipCard)}
  {const borne = $derived(screen.cards.filter((other) => hostOf(other) === card))}
  <Card
    {play}
    {card}
    open={card.id === open}
    ontoggle={() => play.select(card.id === open ? NONE : card.id)}
  />
  {#if borne.length}
    <div
      class="borne stack snug"
      role="group"
      aria-label="On {card.name}"
      style:--side={colorOf(card.side)}
    >
      {#each borne as other (other.id)}{@render withWhatItBears(other)}{/each}
    </div>
  {/if}
{/snippet}

<div class="fleet stack snug scrolls">
  {#if screen.scene.length}<Tags {play} tags={screen.scene} ship={null} />{/if}
  <Story {play} />
  {#each known as [side, { name, goal, allies }] (side)}
    {const reserves = $derived(screen.reserves.filter((one) => one.side === side))}
    <header class="row">
      <h2 class="lead" style:color={colorOf(side)}>{name}</h2>
      <span class="dim goal">{goal}{allies && `, with ${allies}`}</span>
      {#if play.desk}
        <button
          class="link dim"
          title="Choose who plays this side"
          onclick={() => (play.sheet = { kind: "menu" })}
        >
          {playedBy(side)}
        </button>
      {/if}
      {#if play.gm}
        <button
          class="link dim"
          aria-label="Add a ship to {name}"
          onclick={() => (play.sheet = { kind: "library", side })}
        >
          + Ship
        </button>
      {/if}
    </header>
    {#each screen.cards.filter((card) => card.side === side && !hostOf(card)) as card (card.id)}
      {@render withWhatItBears(card)}
    {:else}
      {#if !reserves.length}<i class="dim">Nothing on the sensors.</i>{/if}
    {/each}
    <Reserves {play} {reserves} />
  {/each}
</div>

<style>
  .fleet {
    align-content: start;
    padding: 0.6rem 0.7rem;
  }
  header {
    align-items: baseline;
    gap: 0 0.5rem;
    margin-top: 0.25rem;
    font-size: 0.85rem;
  }
  .borne {
    margin-left: 0.3rem;
    padding-left: 0.4rem;
    border-left: 2px solid color-mix(in srgb, var(--side) 55%, transparent);
  }
  .goal {
    flex: 1 1 5rem;
  }
</style>
