<!-- Every term at once, for those who cannot hover. -->
<script lang="ts">
  import { capital } from "../lib/words";
  import { termsOf } from "./terms";

  let { system }: { system: string } = $props();
  const terms = $derived(termsOf(system).sort((a, b) => a.names[0].localeCompare(b.names[0])));
</script>

<p class="dim">Rest the pointer on any of these words in play, or press and hold it.</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<dl class="stack snug" tabindex="0">
  {#each terms as term (term)}
    <div>
      <dt><b>{capital(term.names.join(", "))}</b></dt>
      <dd class="dim">{term.meaning} <span class="caption">{term.rule}</span></dd>
    </div>
  {/each}
</dl>
