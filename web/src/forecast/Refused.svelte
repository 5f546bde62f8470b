<script lang="ts">
  import type { Refusal } from "../lib/table";

  let { refusal }: { refusal: Refusal | null } = $props();
</script>

{#if refusal}
  <div class="stack" role="alert">
    <p><b>{refusal.message}</b></p>
    {#each refusal.faults as { line, cause, fix }, index (index)}
      <p>
        {#if line}<b>Line {line}.</b>{/if}
        {cause} <span class="dim">{fix}</span>
      </p>
    {/each}
  </div>
{/if}

<style>
  b {
    color: var(--bad);
  }
</style>
