<!-- The clocks that this seat sees, and for the GM the notes. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import { colorOf } from "../lib/sides";
  import Offers from "./Offers.svelte";

  let { play }: { play: Play } = $props();
</script>

{#each play.screen.clocks as { name, filled, boxes, side, about, secret, offers } (name)}
  <details class="clock panel" style:--side={side === null ? "var(--text)" : colorOf(side)}>
    <summary class="row">
      <b>{name}</b>
      {#if secret}<span class="caption">Secret</span>{/if}
      <span class="boxes row" role="img" aria-label="{filled} of {boxes}">
        {#each { length: boxes }, box (box)}<i class={{ full: box < filled }}></i>{/each}
      </span>
    </summary>
    <p class="dim">{about}</p>
    {#if offers.length}<div class="row"><Offers {play} {offers} /></div>{/if}
  </details>
{/each}
{#if play.screen.notes.length}
  <details class="panel">
    <summary class="row"><b>Your notes</b> <span class="caption">Only you see them</span></summary>
    {#each play.screen.notes as { about, text, change }, index (index)}
      <p class="note">
        {#if about}<b>{about}:</b>{/if}
        {text}
      </p>
      <div class="row"><Offers {play} offers={[change]} /></div>
    {/each}
  </details>
{/if}

<style>
  details {
    padding-block: 0;
  }
  details[open] {
    padding-bottom: 0.6rem;
  }
  summary {
    min-height: 2.75rem;
  }
  @media (pointer: fine) {
    summary {
      min-height: 2rem;
    }
  }
  .boxes {
    gap: 3px;
    margin-left: auto;
  }
  i {
    width: 0.85rem;
    height: 0.85rem;
    border: 1.5px solid var(--side);
    border-radius: 3px;
  }
  .full {
    background: var(--side);
  }
  div {
    margin: 0.4rem 0;
  }
  .note {
    white-space: pre-line;
  }
</style>
