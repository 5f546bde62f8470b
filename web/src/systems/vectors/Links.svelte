<!-- What joins one piece to another: a line of sight, a shot, a hunt, a hold. -->
<script lang="ts">
  import { colorOf } from "../../lib/sides";
  import type { Craft } from "../../lib/wire";
  import { path, type XY } from "./arrows";
  import type { Lens } from "./camera";
  import { found } from "./craft";

  interface Props {
    craft: Craft[];
    lens: Lens;
    sight: XY[];
    shot: (number | null | undefined)[];
  }
  let { craft, lens, sight, shot }: Props = $props();

  function between(...ids: (number | null | undefined)[]): string {
    const ends = ids.map((id) => found(craft, id));
    return ends.every((end) => !!end) ? path(ends.map((end) => lens.at(end.position))) : "";
  }
</script>

<path class="sight" d={path(sight.map((spot) => lens.at(spot)))} />
{#each craft as one, index (index)}
  {#if one.target !== null}
    <path class="hunt" style:stroke={colorOf(one.side)} d={between(one.id, one.target)} />
  {:else if one.held_by !== null}
    <path class="hold" d={between(one.held_by, one.id)} />
  {/if}
{/each}
{#if shot.length}
  <g style:stroke={colorOf(found(craft, shot[0])?.side)}>
    <path class="shot" d={between(...shot)} />
  </g>
{/if}

<style>
  .sight {
    stroke: var(--text);
    stroke-dasharray: 2 5;
    opacity: 0.55;
  }
  .hunt {
    opacity: 0.16;
  }
  .hold {
    stroke: var(--text);
    stroke-width: 0.2rem;
    opacity: 0.25;
  }
  .shot {
    stroke-width: 1.5;
    opacity: 0.6;
    stroke-dasharray: 16 8;
    animation: stream 350ms linear 8;
  }
</style>
