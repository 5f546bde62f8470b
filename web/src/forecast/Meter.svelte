<!-- How far a long job has come. It keeps its place when idle, so that nothing jumps. -->
<script lang="ts">
  import Gauge from "../ui/Gauge.svelte";

  let { share, running, label }: { share: number; running: boolean; label: string } = $props();
</script>

<div
  style:visibility={running ? "visible" : "hidden"}
  role="progressbar"
  aria-label={label}
  aria-valuenow={Math.round(share * 100)}
>
  <Gauge share={Math.max(0.02, share)} color="var(--accent)" />
</div>
