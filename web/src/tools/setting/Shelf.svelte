<!-- What a setting can start from: the plain rules, one in the library, or a friend's file. -->
<script lang="ts">
  import { ask } from "../../lib/table";
  import type { ListedSetting } from "../../lib/wire";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import { explain, type Editor } from "../editor/editor.svelte";

  type Props = { editor: Editor; onfile: (file?: File) => void; onclose: () => void };
  let { editor, onfile, onclose }: Props = $props();
  const PLAIN = { name: "", about: "No tracks, and the usual orders.", own: false };
  let listed = $state.raw<ListedSetting[]>([]);
  let doomed = $state("");
  let picker = $state<HTMLInputElement>();

  const refresh = () => ask({ type: "ListSettings" }).then((found) => (listed = found), explain);
  refresh();

  function start(name: string) {
    editor.replace(() => ask({ type: "EditSetting", name }));
    onclose();
  }
  const forget = (name: string) => ask({ type: "ForgetSetting", name }).then(refresh, explain);
</script>

<Dialog title="Start from" {onclose}>
  {#each [PLAIN, ...listed] as { name, about, own }, index (index)}
    <div class="strip">
      <button class="panel lined grow" onclick={() => start(name)}>
        <b>{name || "The plain rules"}</b><span class="fine dim">{about}</span>
      </button>
      {#if own && doomed === name}
        <button class="button small bad" onclick={() => forget(name)}>Delete for good</button>
      {:else if own}
        <IconButton icon="bin" label="Delete {name}" onclick={() => (doomed = name)} />
      {/if}
    </div>
  {/each}
  <div class="row">
    <button class="button" onclick={() => picker?.click()}>Open a file</button>
    <span class="fine dim">Undo brings this draft back.</span>
  </div>
  <input hidden type="file" bind:this={picker} onchange={() => onfile(picker?.files?.[0])} />
</Dialog>

<style>
  .panel {
    padding: 0.5rem 0.7rem;
  }
</style>
