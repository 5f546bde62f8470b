<!-- An open card's pictures: the ship's and its crew's. One that this seat may change is a button. -->
<script lang="ts">
  import { pictureAt } from "../../lib/pictures.svelte";
  import type { Play } from "../../lib/play.svelte";
  import type { Card } from "../../lib/wire";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { change, mayChange } from "./change";

  let { play, card }: { play: Play; card: Card } = $props();
  const frames = $derived(
    [card, ...card.crew.slice(0, card.characters)]
      .map(({ name, picture }, place) => ({ name, picture, crew: place ? place - 1 : null }))
      .map((one) => ({ ...one, own: mayChange(play, card.id, one.crew) }))
      .filter((one) => one.picture || one.own),
  );
  let sending = $state<number | null>();

  async function pick(input: HTMLInputElement, crew: number | null) {
    if (!input.files?.length) return;
    sending = crew;
    await change(play, card.id, crew, input.files[0]);
    [input.value, sending] = ["", undefined];
  }
</script>

{#if frames.length}
  <ul class="tiled" aria-label="Pictures">
    {#each frames as { name, picture, crew, own } (crew)}
      {const url = $derived(pictureAt(picture))}
      <li class="lined" data-character={crew} aria-busy={sending === crew}>
        <svelte:element this={own ? "label" : "div"} class={["frame dim", { empty: !url }]}>
          {#if url}<img src={url} alt={name} />{:else}<Icon name="picture" />{/if}
          {#if own}
            <input
              class="unseen"
              type="file"
              accept="image/*"
              aria-label="Choose a picture for {name}"
              onchange={(event) => pick(event.currentTarget, crew)}
            />
          {/if}
        </svelte:element>
        <span class="dim one-line" title={name}>{name}</span>
        {#if own && picture}
          <IconButton
            class="small"
            icon="close"
            label="Remove the picture of {name}"
            onclick={() => change(play, card.id, crew)}
          />
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    align-items: end;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
    --tile: 4.5rem;
  }
  li {
    position: relative;
    font-size: 0.8rem;
    text-align: center;
  }
  [aria-busy="true"] {
    opacity: 0.4;
  }
  .frame {
    display: grid;
    place-items: center;
    border-radius: 0.4rem;
  }
  .empty {
    height: 2.75rem;
    border: 1px dashed var(--dim);
  }
  label.frame {
    cursor: pointer;
  }
  .frame:focus-within {
    outline: 2px solid var(--accent);
  }
  img {
    width: 100%;
    height: 4.5rem;
    border-radius: inherit;
    background: var(--panel);
    object-fit: contain;
  }
  li :global(.button.small) {
    position: absolute;
    top: -0.2rem;
    right: -0.2rem;
    border-radius: 50%;
    background: var(--bg);
    font-size: 0.7rem;
    min-width: 1.5rem;
    min-height: 1.5rem;
  }
</style>
