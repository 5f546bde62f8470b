<!-- The body of a ship that has parts, on which they stand (F19). -->
<script lang="ts">
  import { boxed, type Box } from "../../lib/box";
  import { colorOf } from "../../lib/sides";
  import type { Token } from "../../lib/wire";
  import { around, keyOf, partsOf } from "./crowds";
  import type { Layout } from "./layout";

  let { tokens, layout, rem }: { tokens: Token[]; layout: Layout; rem: number } = $props();

  /** A fortress has battlements, and a great ship a hull that tapers. */
  function outline({ width, height }: Box, fixed: boolean): string {
    const [cut, tooth] = [Math.min((fixed ? 0.7 : 1.6) * rem, height / 3), 0.22 * rem];
    const wall = (length: number, step: (along: number, out: number) => string) => {
      const teeth = fixed ? Math.max(1, Math.floor(length / (1.5 * rem))) : 0;
      const each = length / (2 * teeth + 1);
      const notch = step(each, 0) + step(0, -tooth) + step(each, 0) + step(0, tooth);
      return notch.repeat(teeth) + step(each, 0);
    };
    const [wide, tall] = [width - 2 * cut, height - 2 * cut];
    return [
      `M${cut} 0${wall(wide, (a, o) => `l${a} ${-o}`)}l${cut} ${cut}`,
      `${wall(tall, (a, o) => `l${o} ${a}`)}l${-cut} ${cut}`,
      `${wall(wide, (a, o) => `l${-a} ${o}`)}l${-cut} ${-cut}`,
      `${wall(tall, (a, o) => `l${-o} ${-a}`)}Z`,
    ].join("");
  }

  const bodies = $derived(
    tokens.flatMap((host) => {
      const boxes = [host, ...partsOf(host, tokens)].flatMap(
        (t) => layout.tokens.get(keyOf(t)) ?? [],
      );
      if (boxes.length < 2) return [];
      const { x, y, width, height } = around(boxes);
      return { host, box: { x: x + 2, y: y - 2, width: width - 4, height: height + 3 } };
    }),
  );
</script>

{#each bodies as { host, box } (host.id)}
  <svg class="walls" aria-hidden="true" style:color={colorOf(host.side)} style={boxed(box)}>
    <path class={{ faint: host.hidden }} d={outline(box, !!host.hull?.fixed)} />
  </svg>
{/each}

<style>
  svg {
    position: absolute;
    overflow: visible;
    pointer-events: none;
    transition: all var(--glide);
  }
  path {
    fill: color-mix(in srgb, currentColor 13%, var(--plot));
    stroke: color-mix(in srgb, currentColor 75%, transparent);
    stroke-width: 2;
  }
  .faint {
    stroke-dasharray: 4 4;
  }
</style>
