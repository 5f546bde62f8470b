<!-- Aspects, consequences, boosts and conditions, each with its free invokes. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Play } from "../lib/play.svelte";
  import type { Tag } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";

  type Props = { play: Play; tags: Tag[]; ship: number | null; children?: Snippet };
  let { play, tags, ship, children }: Props = $props();
</script>

<div class="row">
  {#each tags as tag, index (index)}
    <button
      class={["tag chip legend", tag.kind, { own: ship !== null }]}
      title={tag.note}
      onclick={() => (play.sheet = { kind: "tag", tag, ship })}
    >
      {tag.name}
      {#if ["boost", "secret"].includes(tag.kind)}<small class="dim">{tag.kind}</small>{/if}
      {#if tag.kind === "consequence"}<span class="unseen">{tag.note}</span>{/if}
      {#each tag.free as side, invoke (invoke)}<Mark {side} />{/each}
      {#if tag.free.length}<span class="unseen">{tag.free.length} free invokes</span>{/if}
    </button>
  {/each}
  {@render children?.()}
</div>

<style>
  .row {
    gap: 0.1rem 0.45rem;
  }
  .tag {
    position: relative;
    min-height: 1.5rem;
  }
  /* What a ship always has must not drown what has just happened to it. */
  .own.aspect {
    padding: 0 0.15rem 0 0;
    border: 0;
    color: var(--dim);
  }
  .own.aspect::before {
    content: "• " / "";
  }
  .advantage,
  .boost {
    border-color: var(--good);
  }
  .boost {
    border-style: dashed;
  }
  .condition {
    border-color: var(--accent);
  }
  .consequence {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
