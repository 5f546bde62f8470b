<!-- The log up to a frame, with that frame's own lines picked out. -->
<script lang="ts">
  import type { Stop } from "../lib/wire";
  import Words from "../ui/Words.svelte";

  let { stop }: { stop: Stop } = $props();
  let scroller: HTMLElement;
  let height = $state(0);

  $effect(() => {
    void [stop, height];
    scroller.scrollTop = scroller.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div
  class="lines scrolls"
  role="log"
  aria-label="The story so far"
  tabindex="0"
  bind:this={scroller}
  bind:clientHeight={height}
>
  {#if stop.from_the_start}
    <p><i>{stop.frame.screen.intro || "The ships are in place."}</i></p>
  {/if}
  {#each [...stop.earlier, ...stop.frame.lines] as { kind, spans }, place (place)}
    <p class={[kind, { caption: kind === "heading", now: place >= stop.earlier.length }]}>
      <Words {spans} />
    </p>
  {/each}
</div>

<style>
  .lines {
    padding: 0.5rem 0;
  }
  p {
    padding: 0.2rem 0.8rem;
    border-left: 3px solid transparent;
    color: var(--dim);
  }
  .now {
    border-color: var(--accent);
    background: var(--raised);
    color: var(--text);
  }
  .heading {
    padding-top: 0.6rem;
    color: var(--accent);
  }
  .result {
    color: var(--accent);
    font: 600 1.25rem/1.2 var(--display);
  }
</style>
