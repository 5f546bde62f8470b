<!-- What a place does, over the corner of a board. -->
<script lang="ts">
  import { artOf } from "../lib/pictures.svelte";
  import { type Scenery } from "../lib/scenery";
  import Icon from "./Icon.svelte";

  let { place, onclose }: { place: Scenery; onclose: () => void } = $props();
</script>

<svelte:window onkeydown={(event) => event.key === "Escape" && onclose()} />

<section aria-label="About {place.name}" data-panel>
  <header>
    {#if place.kind}<img src={artOf(place.kind, place.seed)} alt="" />{/if}
    <div>
      <p class="caption">{place.kind ?? "Place"}</p>
      <h2>{place.name}</h2>
    </div>
    <button class="button quiet small" aria-label="Close" onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  {#each place.facts as { rule, title, text } (rule)}
    <p><b>{title}.</b> {text} <span class="caption">{rule}</span></p>
  {:else}
    <p class="dim">It neither helps nor hinders a ship.</p>
  {/each}
  {#if place.aspects.length}
    <p><b>Aspects.</b> A ship in it can invoke: <span class="caption">T5</span></p>
    <ul>
      {#each place.aspects as aspect, index (index)}<li>{aspect}</li>{/each}
    </ul>
  {/if}
</section>

<style>
  section {
    position: absolute;
    z-index: 4;
    top: 0.6rem;
    right: 0.6rem;
    display: grid;
    gap: 0.45rem;
    width: 19rem;
    max-width: calc(100% - 1.2rem);
    max-height: calc(100% - 1.2rem);
    padding: 0.5rem 0.75rem 0.7rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: 0.5rem;
    background: var(--panel);
    box-shadow: var(--shadow);
    font-size: 0.92rem;
    line-height: 1.25;
    touch-action: pan-y;
  }
  header {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  header div {
    flex: 1;
  }
  img {
    width: 3.4rem;
    height: 3.4rem;
  }
  h2 {
    font-size: 1.45rem;
  }
  .caption {
    font-size: 0.75rem;
  }
  b {
    font-weight: 600;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem;
    list-style: none;
  }
  li {
    padding: 0.15rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    font: 600 1rem var(--display);
  }
</style>
