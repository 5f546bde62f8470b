<!-- A consequence or an advantage: what it is for, under the suggested name or a typed one. -->
<script lang="ts">
  import { buttonFor } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import type { Option, Prompt } from "../lib/wire";
  import Choice from "./Choice.svelte";

  let { play, prompt }: { play: Play; prompt: Prompt } = $props();
  let typed = $state("");
  const name = $derived(typed.trim());
  const optionFor = (answer: unknown) => prompt.options.find((one) => one.answer === answer);
  const advised = $derived(optionFor(play.suggestion?.value)?.detail);
  const likely = $derived(
    prompt.namings.find((one) => optionFor(one.answer)?.detail === advised) ?? prompt.namings[0],
  );

  const choose = ({ answer }: Option) => play.answer(name ? [answer!, name] : answer!);

  /** Enter answers only if the name is all that there is to say. */
  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (name && prompt.namings.length === 1) choose(likely);
    else list.querySelector<HTMLElement>(".primary")?.focus();
  }
  let list: HTMLElement;
</script>

<form {onsubmit}>
  <input
    bind:value={typed}
    aria-label="A name of your own"
    placeholder="A name of your own, if you like"
    size="48"
    maxlength="5000"
    enterkeyhint="next"
  />
</form>
<div class="choices tiled" bind:this={list}>
  {#each prompt.namings as option (option.answer)}
    <Choice
      {play}
      button={{ ...buttonFor(option), only: `“${name || optionFor(option.answer)?.label}”` }}
      primary={option === likely}
      onclick={() => choose(option)}
    />
  {/each}
</div>
