<!-- The drafts that other tabs hold, or left when they were closed. -->
<script lang="ts">
  import { ask } from "../../lib/table";
  import type { EditorDraft } from "../../lib/wire";
  import { part, type Editor } from "./editor.svelte";

  let { editor, texts, onpick }: { editor: Editor; texts: string[]; onpick: () => void } = $props();

  const ships = ({ form }: EditorDraft) =>
    part(form, "sides")?.fields?.flatMap((side) => part(side, "ships")?.fields ?? []) ?? [];
</script>

<h3 class="caption">Or take up an earlier draft</h3>
{#each texts as text (text)}
  {#await ask({ type: "EditDraft", text }).catch(() => null) then draft}
    {#if draft}
      <button class="button" onclick={() => (editor.take(text), onpick())}>
        <span class="one-line">
          {part(draft.form, "title")?.value}
          <span class="dim">
            · {ships(draft)
              .map((ship) => ship.label)
              .join(", ") || "no ships"}
          </span>
        </span>
      </button>
    {/if}
  {/await}
{/each}
