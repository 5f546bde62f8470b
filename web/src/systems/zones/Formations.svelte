<!-- An outline round the ships that move as one (Z2). -->
<script lang="ts">
  import { boxed } from "../../lib/box";
  import { colorOf } from "../../lib/sides";
  import type { Token } from "../../lib/wire";
  import { around, keyOf } from "./crowds";
  import type { Layout } from "./layout";

  let { tokens, layout }: { tokens: Token[]; layout: Layout } = $props();

  const together = (a: Token, b: Token) =>
    a.side === b.side &&
    a.zone === b.zone &&
    a.formation.toLowerCase() === b.formation.toLowerCase();

  const outlines = $derived.by(() => {
    const formed = tokens.filter((token) => token.formation && token.kind === "ship");
    return formed.flatMap((token) => {
      const members = formed.filter((other) => together(token, other));
      if (members[0] !== token || members.length < 2) return [];
      const boxes = members.flatMap((member) => layout.tokens.get(keyOf(member)) ?? []);
      const { x, y, width, height } = around(boxes);
      return { token, x: x + 3, y: y + 1, width: width - 7, height: height - 2 };
    });
  });
</script>

{#each outlines as { token, ...box } (token.id)}
  <div class={{ tight: layout.tight }} style:--side={colorOf(token.side)} style={boxed(box)}>
    <span class="one-line">{token.formation}</span>
  </div>
{/each}

<style>
  div {
    position: absolute;
    border: 1px solid color-mix(in srgb, var(--side) 40%, transparent);
    border-radius: 0.7rem;
    background: color-mix(in srgb, var(--side) 5%, transparent);
    pointer-events: none;
    transition: all var(--glide);
  }
  span {
    display: block;
    /* Past the first ship's side mark. */
    padding: 0 0.3rem 0 max(0.4rem, 50% - 1.2rem);
    color: var(--side);
    font: 500 0.8rem var(--display);
  }
  .tight span {
    display: none;
  }
</style>
