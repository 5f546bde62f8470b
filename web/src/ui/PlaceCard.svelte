<!-- What a place does, over the corner of a board. -->
<script lang="ts">
  import { artOf } from "../lib/pictures.svelte";
  import { type Scenery } from "../lib/scenery";
  import IconButton from "./IconButton.svelte";

  let { place, onclose }: { place: Scenery; onclose: () => void } = $props();
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && onclose()} />

<section class="panel stack snug fine scrolls" aria-label="About {place.name}" data-panel>
  <header class="strip">
    {#if place.kind}<img src={artOf(place.kind, place.seed)} alt="" />{/if}
    <div class="grow">
      <p class="caption">{place.kind ?? "Place"}</p>
      <h2 class="headline">{place.name}</h2>
    </div>
    <IconButton icon="close" label="Close" onclick={onclose} />
  </header>
  {#each place.facts as { rule, title, text } (rule)}
    <p><b>{title}.</b> {text} <span class="caption">{rule}</span></p>
  {:else}
    <p class="dim">It neither helps nor hinders a ship.</p>
  {/each}
  {#if place.aspects.length}
    <p><b>Aspects.</b> A ship in it can invoke: <span class="caption">T5</span></p>
    <ul class="row snug">
      {#each place.aspects as aspect, index (index)}<li class="chip legend">{aspect}</li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    position: absolute;
    z-index: 4;
    top: 0.6rem;
    right: 0.6rem;
    width: 19rem;
    max-width: calc(100% - 1.2rem);
    max-height: calc(100% - 1.2rem);
    box-shadow: var(--shadow);
    touch-action: pan-y;
  }
  img {
    width: 3.4rem;
    height: 3.4rem;
  }
</style>
