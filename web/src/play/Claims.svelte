<!-- Players who ask for their seats back, for the GM to answer. -->
<script lang="ts">
  import type { Seat } from "../lib/seat.svelte";
  import type { Desk } from "../lib/wire";
  import Mark from "../ui/Mark.svelte";

  let { link, desk }: { link: Seat; desk: Desk } = $props();
  const grant = (claim: string, granted: boolean) => link.ask({ type: "Grant", claim, granted });
</script>

{#each desk.claims as { id, seat } (id)}
  <div class="row callout" role="alert" data-about={id}>
    <p>
      <Mark side={seat.side} /> <b>{seat.name}</b> asks for their seat on another phone.
      <span class="lined dim">
        {seat.place}{seat.connected ? " · still connected on the old one" : ""}
      </span>
    </p>
    <button class="button small primary" onclick={() => grant(id, true)}>Give it back</button>
    <button class="button small" onclick={() => grant(id, false)}>Refuse</button>
  </div>
{/each}

<style>
  p {
    flex: 1 1 14rem;
  }
</style>
