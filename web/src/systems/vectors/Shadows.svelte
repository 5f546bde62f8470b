<!-- What lies behind solid bodies, as seen from one spot. -->
<script lang="ts">
  import type { Destination } from "../../lib/wire";
  import { heading, length, minus, plus, toward, type XY } from "./arrows";
  import type { Lens } from "./camera";

  let { lens, places, eye }: { lens: Lens; places: Destination[]; eye: XY } = $props();

  function shadow({ position, radius }: Destination): string {
    const line = minus(position, eye);
    const [way, distance] = [heading(line), length(line)];
    if (distance <= radius) return "";
    const half = (Math.asin(radius / distance) * 180) / Math.PI;
    const limb = Math.sqrt(distance ** 2 - radius ** 2);
    const far = 2 * (distance + (length(lens.at(eye)) + length(lens.size)) / lens.scale);
    const at = (turn: number, reach: number) => lens.at(plus(eye, toward(way + turn, reach)));
    const r = radius * lens.scale;
    const behind = `M${at(-half, limb)}A${r} ${r} 0 1 1 ${at(half, limb)}`;
    return `${behind}L${at(half, far)}L${at(0, far)}L${at(-half, far)}Z`;
  }
</script>

{#each places.filter((one) => one.solid) as place (place.name)}
  <path data-shadow d={shadow(place)} />
{/each}

<style>
  path {
    fill: light-dark(#26324a21, #0000006b);
    stroke: var(--dim);
    stroke-opacity: 0.14;
  }
</style>
