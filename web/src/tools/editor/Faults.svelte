<script lang="ts">
  let { faults = [], id }: { faults?: string[]; id?: string } = $props();
</script>

{#if faults.length}<p class="fine bad" role="alert" {id}>{faults.join(" ")}</p>{/if}

<style>
  p {
    grid-column: 1 / -1;
  }
</style>
