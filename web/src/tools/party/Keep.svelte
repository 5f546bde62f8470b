<!-- Keeps one side's survivors of a saved fight, and opens that party's page. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../../lib/table";
  import { notices } from "../../lib/notices.svelte";
  import type { PartySide } from "../../lib/wire";
  import { listed } from "../../lib/words";
  import Dialog from "../../ui/Dialog.svelte";
  import Pick from "../../ui/Pick.svelte";
  import Condition from "./Condition.svelte";

  type Props = { encounter: string; onclose: () => void; onkept?: () => void };
  let { encounter, onclose, onkept }: Props = $props();
  let sides = $state.raw<PartySide[]>([]);
  let side = $state(0);
  let busy = $state(false);
  const ours = $derived(sides.at(side));
  let name = $derived(ours?.party || ours?.name || "");

  untrack(() =>
    ask({ type: "ShowSurvivors", encounter }).then(
      (found) => ([sides, side] = [found, found.findIndex((one) => one.players)]),
      (error) => (notices.fail(error), onclose()),
    ),
  );

  async function keep(anew: boolean) {
    busy = true;
    await ask({ type: "KeepParty", encounter, side, name, anew }).then((id) => {
      location.hash = `tool=party&of=${id}`;
      onkept?.();
      onclose();
    }, notices.fail);
    busy = false;
  }
</script>

{#if ours}
  <Dialog title="Keep the party" {onclose}>
    <div class="row" role="group" aria-label="Whose ships">
      <Pick sides names={sides.map((one) => one.name)} bind:at={side} />
    </div>
    {#each ours.ships as ship, index (index)}
      <Condition {ship} />
    {:else}
      <p>
        No ship of {ours.name} has survived. If the story spares one, undo its loss at the table, or have
        it concede.
      </p>
    {/each}
    {#if ours.lost.length}<p class="bad">Lost, and so not kept: {listed(ours.lost)}.</p>{/if}
    {#if ours.ships.length}
      <label class="stack snug">The party's name <input maxlength="200" bind:value={name} /></label>
      {#if ours.party}<p class="dim">This replaces the ships now kept as {ours.party}.</p>{/if}
      {#if ours.undoes.length}
        <p role="alert">
          <b>That undoes what has happened to them since, in {listed(ours.undoes)}.</b>
        </p>
      {/if}
      <div class="row">
        <button class="button primary" disabled={busy} onclick={() => keep(false)}>Keep it</button>
        {#if ours.party}
          <button class="button" disabled={busy} onclick={() => keep(true)}>
            Keep as another party
          </button>
        {/if}
      </div>
    {/if}
  </Dialog>
{/if}
