<!-- The GM's forecast from the present position. It is of one step, though play may go on. -->
<script lang="ts">
  import { untrack } from "svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Forecast from "./Forecast.svelte";

  type Props = { encounter: string; step: number; onclose: () => void };
  let { encounter, step, onclose }: Props = $props();
  let subject = $state.raw(untrack(() => ({ encounter, step })));
</script>

<Dialog title="Forecast from here" wide {onclose}>
  <div class="row">
    {#if step === subject.step}
      <p class="dim">Only you see this. Captains play on from here, with dice of their own.</p>
    {:else}
      <p>The fight has moved on since this forecast.</p>
      <button class="button small primary" onclick={() => (subject = { encounter, step })}>
        Forecast again
      </button>
    {/if}
  </div>
  {#key subject}<Forecast {subject} />{/key}
</Dialog>
