<!-- A line of a person's own words, and who is to hear it. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Play } from "../lib/play.svelte";

  let { play, onclose }: { play: Play; onclose: () => void } = $props();
  const MOST = 280;
  let text = $state(untrack(() => play.words));
  let ship = $state<number | null>(null);
  let to = $state(untrack(() => play.seat));

  function done(words: string) {
    play.words = words;
    onclose();
  }

  async function say(to: number | null) {
    if (text.trim() && (await play.send({ type: "Say", text, to, ship }))) done("");
  }
</script>

<form class="stack" onsubmit={(event) => (event.preventDefault(), say(to))}>
  <input bind:value={text} aria-label="Your words" maxlength={MOST} autocomplete="off" />
  {#if text.length > MOST - 40}<small class="dim">Room for {MOST - text.length} more.</small>{/if}
  {#if play.gm}
    <div class="tiled">
      <label class="stack snug">
        <span class="caption">As</span>
        <select bind:value={ship}>
          <option value={null}>The GM</option>
          {#each play.screen.cards as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
      <label class="stack snug">
        <span class="caption">To</span>
        <select bind:value={to}>
          <option value={null}>Everyone</option>
          {#each play.screen.sides as { name }, at (at)}<option value={at}>{name}</option>{/each}
        </select>
      </label>
    </div>
  {/if}
  <fieldset class="row" disabled={!text.trim()}>
    <button class="button primary">
      {play.gm ? "Say it" : `Tell ${play.desk ? play.screen.sides[play.seat!].name : "my side"}`}
    </button>
    {#if !play.desk}
      <button type="button" class="button" onclick={() => say(null)}>Hail everyone</button>
    {/if}
    {#if play.prompt?.kind === "decision"}
      <button type="button" class="button" onclick={() => done(text.trim())}>With my order</button>
    {/if}
  </fieldset>
  {#if play.prompt?.kind === "decision"}
    <p class="fine dim">Words with an order are heard by all who see it.</p>
  {/if}
</form>

<style>
  fieldset {
    border: 0;
    margin: 0;
    padding: 0;
  }
</style>
