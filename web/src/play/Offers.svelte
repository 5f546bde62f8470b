<!-- Commands that can be given out of turn, as buttons and tick boxes. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Offer } from "../lib/wire";

  /** `hinted`: any compel among them is only a suggestion. */
  let {
    play,
    offers,
    hinted = false,
  }: { play: Play; offers: Offer[]; hinted?: boolean } = $props();
</script>

{#each play.usable(offers) as offer, index (index)}
  {#if offer.ticked === null}
    <button
      class={["button small", { "quiet dim": offer.command.type === "Compel" && hinted }]}
      title={offer.detail || undefined}
      onclick={() => play.take(offer)}
    >
      {offer.label}{offer.blanks.length ? "…" : ""}
      {#if "crew" in offer.command && offer.detail && !offer.blanks.length}<span class="dim">
          {offer.detail}
        </span>{/if}
    </button>
  {:else}
    <label class="button small">
      <input
        type="checkbox"
        checked={offer.ticked}
        onclick={(event) => (event.preventDefault(), play.take(offer))}
      />
      {offer.label}
      {#if offer.detail}<span class="dim">{offer.detail}</span>{/if}
    </label>
  {/if}
{/each}
