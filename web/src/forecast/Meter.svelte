<!-- How far a long job has come. It keeps its place when idle, so that nothing jumps. -->
<script lang="ts">
  let { share, running, label }: { share: number; running: boolean; label: string } = $props();
</script>

<div
  class={{ running }}
  role="progressbar"
  aria-label={label}
  aria-valuenow={Math.round(share * 100)}
>
  <span style:width="{Math.max(2, share * 100)}%"></span>
</div>

<style>
  div {
    display: flex;
    height: 3px;
    border-radius: 1rem;
    background: var(--grid);
    visibility: hidden;
  }
  .running {
    visibility: visible;
  }
  span {
    border-radius: inherit;
    background: var(--accent);
    transition: width 250ms linear;
  }
</style>
