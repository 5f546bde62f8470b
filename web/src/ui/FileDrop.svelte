<!-- Takes a file that is dropped anywhere on the page. -->
<script lang="ts">
  let { onfile }: { onfile: (file: File, event: DragEvent) => void } = $props();

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    onfile(file, event);
  }
</script>

<svelte:window ondragover={(event) => event.preventDefault()} {ondrop} />
