<script lang="ts">
  import type { Refusal } from "../lib/table";

  let { refusal }: { refusal: Refusal | null } = $props();
</script>

{#if refusal}
  <div class="stack" role="alert">
    <p><b class="bad">{refusal.message}</b></p>
    {#each refusal.faults as { line, cause, fix }, index (index)}
      <p>
        {#if line}<b class="bad">Line {line}.</b>{/if}
        {cause} <span class="dim">{fix}</span>
      </p>
    {/each}
  </div>
{/if}
