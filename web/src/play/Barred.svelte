<!-- What cannot be chosen, gathered by the reason. -->
<script lang="ts">
  let { barred }: { barred: { label: string; detail: string }[] } = $props();
  const reasons = $derived(new Set(barred.map(({ detail }) => detail)));
  const labels = (why: string) => barred.flatMap((one) => (one.detail === why ? one.label : []));
</script>

{#each reasons as reason (reason)}
  <p class="fine dim">
    <b>{labels(reason).join(", ")}</b>
    {reason}
  </p>
{/each}
