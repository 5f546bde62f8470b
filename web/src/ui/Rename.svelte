<script lang="ts">
  import Dialog from "./Dialog.svelte";

  type Props = { name: string; onrename: (name: string) => void; onclose: () => void };
  let { name, onrename, onclose }: Props = $props();
  let typed = $derived(name);

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onrename(typed.trim());
    onclose();
  }
</script>

<Dialog title="Rename {name}" {onclose}>
  <form class="strip" {onsubmit}>
    <input class="grow" aria-label="Name" maxlength="200" bind:value={typed} />
    <button class="button primary" disabled={!typed.trim()}>Rename</button>
  </form>
</Dialog>
