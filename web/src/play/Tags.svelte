<!-- Aspects, consequences, boosts and conditions, each with its free invokes. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Tag } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";

  let { play, tags, ship }: { play: Play; tags: Tag[]; ship: number | null } = $props();
</script>

<div class="row">
  {#each tags as tag, index (index)}
    <button class="tag {tag.kind}" onclick={() => (play.sheet = { kind: "tag", tag, ship })}>
      {tag.name}
      {#if ["consequence", "boost"].includes(tag.kind)}<small>{tag.note || tag.kind}</small>{/if}
      {#each tag.free as side, invoke (invoke)}<Mark {side} />{/each}
      {#if tag.free.length}<span class="unseen">{tag.free.length} free invokes</span>{/if}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 0.3rem;
  }
  .tag {
    min-height: 1.6rem;
    padding: 0.1rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 0.8rem;
    font-size: 0.9rem;
    font-style: italic;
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
    font-style: normal;
  }
  .consequence {
    border-color: var(--bad);
    color: var(--bad);
  }
  small {
    color: var(--dim);
    font-style: normal;
  }
</style>
