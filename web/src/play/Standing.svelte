<!-- Characters' standing orders. A player's own is laid out, and the others open with a tap. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Offer, Standing } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";

  let { play }: { play: Play } = $props();
  const you = $derived(play.update.you);
  const orders = $derived(
    play.screen.standing.filter((one, index) =>
      play.desk
        ? !play.desk.levels.includes(play.desk.sides[one.side].control)
        : you.standing.includes(index),
    ),
  );
  const key = (one: Standing) => `${one.piece} ${one.crew}`;
  const own = $derived(orders.find((one) => one.piece === you.ship && one.crew === you.crew));
  let tapped = $state("");
  const others = $derived(orders.filter((one) => one !== own));
  const open = $derived(others.find((one) => key(one) === tapped));

  function order(offer: Offer) {
    if (!offer.ticked) play.command(offer.command);
    tapped = "";
  }
</script>

{#snippet panel(one: Standing)}
  <div
    class="orders tiled"
    role="group"
    aria-label="{one.name}'s order"
    {@attach (box) => void (one === open && box.scrollIntoView({ block: "nearest" }))}
  >
    <p class="row fine">
      <Mark side={one.side} />
      <b>{one.name}'s order</b>
      <span class="dim">{one.note || "It stands until you change it"}</span>
    </p>
    {#each one.offers as offer, index (index)}
      <button class="button" aria-pressed={offer.ticked} onclick={() => order(offer)}>
        <strong class="lead">{offer.label}</strong>
        <small class={{ dim: !offer.ticked }}>{offer.detail}</small>
      </button>
    {/each}
  </div>
{/snippet}

{#if own}{@render panel(own)}{/if}
{#if others.length}
  <div class="crew row snug" role="group" aria-label="The crew's orders">
    {#each others as one (key(one))}
      <button
        class="button small"
        aria-expanded={one === open}
        onclick={() => (tapped = one === open ? "" : key(one))}
      >
        <span class="dim one-line">{one.name}</span>
        {one.offers.find((offer) => offer.ticked)?.label}
      </button>
    {/each}
  </div>
{/if}
{#if open}{@render panel(open)}{/if}

<style>
  .crew span {
    max-width: 7rem;
  }
  [aria-expanded="true"] {
    border-color: var(--accent);
  }
  .orders {
    --tile: 7.7rem;
  }
  p {
    grid-column: 1 / -1;
    gap: 0 0.45rem;
  }
  .orders button {
    display: grid;
    align-content: start;
    justify-content: start;
    gap: 0;
    padding: 0.3rem 0.55rem 0.35rem;
    overflow-wrap: anywhere;
  }
  small {
    font: 400 0.8rem/1.15 var(--body);
  }
</style>
