<!-- What has happened since this person last answered, for a phone, whose log is out of sight. -->
<script lang="ts">
  import type { Passage } from "../lib/wire";
  import Words from "../ui/Words.svelte";

  let { lines }: { lines: Passage[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="past fine scrolls" aria-label="Since your last move" tabindex="0">
  <div>
    {#each lines as line (line)}
      <p class={line.kind}>
        <Words spans={line.spans} />
      </p>
    {/each}
  </div>
</section>

<style>
  /* A reversed column starts scrolled to its end. */
  section {
    display: flex;
    flex: none;
    flex-direction: column-reverse;
    max-height: 5.9rem;
    border-bottom: 1px solid var(--line);
    background: var(--bg);
    line-height: 1.2;
    padding-bottom: 0.4rem;
  }
  /* A line that is cut off fades out. */
  section::after {
    position: sticky;
    top: 0;
    flex: 0 0 0.6rem;
    background: linear-gradient(var(--bg), transparent);
    content: "";
  }
  p {
    padding: 0.1rem 0.7rem;
  }
  .harm {
    box-shadow: inset 3px 0 0 var(--bad);
  }
</style>
