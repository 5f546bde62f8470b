<!-- A line of somebody's own words. -->
<script lang="ts">
  import { colorOf } from "../lib/sides";
  import type { Line } from "../lib/wire";

  let { line, strike }: { line: Line; strike?: () => void } = $props();
  const [speaker, manner, words] = $derived(line.spans);
</script>

<p class="said">
  <b style:color={speaker.side == null ? "var(--accent)" : colorOf(speaker.side)}>
    {speaker.text}
  </b>{manner.text}<i dir="auto">{words.text}</i>
  {#if strike}<button class="fine dim" onclick={strike}>Strike out</button>{/if}
</p>

<style>
  p {
    overflow: hidden;
    padding: 0.22rem 0;
    overflow-wrap: anywhere;
  }
  button {
    padding: 0 0.3rem;
    text-decoration: underline;
  }
</style>
