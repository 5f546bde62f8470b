<!-- A track's boxes. With `onmark`, a tap fills it up to that box, or empties the last. -->
<script lang="ts">
  import { lit, tint } from "../lib/tracks";
  import type { TrackRow } from "../lib/wire";

  let { track, onmark }: { track: TrackRow; onmark?: (marked: number) => void } = $props();

  function tap(box: number) {
    const shown = box + 1 === lit(track) ? box : box + 1;
    onmark?.(track.drains ? track.boxes - shown : shown);
  }
</script>

<span
  class={["boxes", track.look]}
  role="group"
  aria-label="{track.name}: {lit(track)} of {track.boxes}"
  style:color={tint(track)}
>
  {#each { length: track.boxes }, box (box)}
    {#if onmark}
      <button
        role="checkbox"
        aria-checked={box < lit(track)}
        aria-label="{track.name} box {box + 1}"
        onclick={() => tap(box)}
      >
        <i class={{ lit: box < lit(track) }}></i>
      </button>
    {:else}<i class={{ lit: box < lit(track) }}></i>{/if}
  {/each}
</span>

<style>
  .boxes {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: center;
    vertical-align: middle;
  }
  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
  }
  i {
    width: 0.8rem;
    height: 0.8rem;
    margin: 0.12rem;
    border: 1px solid;
    border-radius: 0.15rem;
    opacity: 0.55;
    transition: background 300ms;
  }
  .shield i {
    border-radius: 0.1rem 0.1rem 50% 50% / 0.1rem 0.1rem 75% 75%;
  }
  .heat i {
    border-radius: 50%;
  }
  .power i {
    transform: skew(-14deg);
  }
  .lit {
    background: currentColor;
    opacity: 1;
  }
</style>
