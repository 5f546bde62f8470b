<!-- What cannot be chosen, gathered by the reason. -->
<script lang="ts">
  let { barred }: { barred: { label: string; detail: string }[] } = $props();
  const reasons = $derived(
    barred.map(({ detail }) => detail).filter((one, at, list) => list.indexOf(one) === at),
  );
</script>

{#each reasons as reason (reason)}
  <p class="barred dim">
    <b>
      {barred
        .filter(({ detail }) => detail === reason)
        .map(({ label }) => label)
        .join(", ")}
    </b>
    {reason}
  </p>
{/each}

<style>
  .barred {
    font-size: 0.88rem;
    line-height: 1.15;
  }
  b {
    margin-right: 0.3rem;
  }
</style>
