<!-- The kinds of place. One is tapped to add it, or dragged to a spot on the board. -->
<script lang="ts">
  import { Carry } from "../lib/carry.svelte";
  import { spotAt, type Spot } from "../lib/drop";
  import { artOf } from "../lib/pictures.svelte";
  import { KINDS, type Kind } from "../lib/scenery";
  import { capital } from "../lib/words";

  let { onadd }: { onadd: (kind: Kind, spot: Spot) => void } = $props();
  const carry = new Carry<Kind>(({ item, x, y }) => {
    const spot = spotAt(x, y);
    if (spot) onadd(item, spot);
  });
</script>

<div class="row" style:gap="0" role="group" aria-label="Terrain">
  {#each Object.keys(KINDS) as Kind[] as kind (kind)}
    <button
      class="dim"
      aria-label="Add {kind}"
      onpointerdown={(event) => carry.grab(event, kind)}
      onclick={(event) => carry.isTap(event) && onadd(kind, {})}
    >
      <img src={artOf(kind, 1)} alt="" draggable="false" />
      {capital(kind)}
    </button>
  {/each}
</div>
{#if carry.held}
  {const { item, x, y } = $derived(carry.held)}
  <img class="carried" src={artOf(item, 1)} alt="" style:left="{x}px" style:top="{y}px" />
{/if}

<style>
  button {
    display: grid;
    justify-items: center;
    width: 3.3rem;
    padding-bottom: 0.15rem;
    border-radius: 0.4rem;
    font: 500 0.85rem/1 var(--display);
    white-space: nowrap;
    cursor: grab;
    touch-action: none;
    user-select: none;
  }
  button:hover {
    background: var(--raised);
  }
  img {
    width: 2.3rem;
    height: 2.3rem;
    pointer-events: none;
  }
  .carried {
    position: fixed;
    z-index: 9;
    transform: translate(-50%, -50%) scale(2.5);
  }
</style>
