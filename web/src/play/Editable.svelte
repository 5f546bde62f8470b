<!-- A value on a card. The GM taps it to change it in place. -->
<script lang="ts">
  import type { Play } from "../lib/play.svelte";
  import type { Value } from "../lib/wire";

  let { play, ship, value }: { play: Play; ship: number; value: Value } = $props();
  let editing = $state(false);
  const plain = $derived(
    typeof value.value === "boolean" ? (value.value ? "yes" : "no") : value.value,
  );
  const shown = $derived(value.shown || `${plain}` || "–");

  const edit = (to: unknown) => play.command({ type: "Edit", ship, path: value.path, value: to });

  function finish(input: HTMLInputElement) {
    if (!editing) return;
    editing = false;
    const typed = input.value.trim();
    if (typed === `${value.value}`) return;
    if (typeof value.value !== "number") edit(typed);
    else if (typed !== "") edit(Number(typed));
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    const holder = event.currentTarget.parentElement;
    if (event.key === "Enter") finish(event.currentTarget);
    editing = false;
    requestAnimationFrame(() => holder?.querySelector("button")?.focus());
  }
</script>

<b>
  {#if editing}
    <input
      type={typeof value.value === "number" ? "number" : "text"}
      step="any"
      value={value.value}
      aria-label={value.label}
      onblur={(event) => queueMicrotask(finish.bind(null, event.currentTarget))}
      {onkeydown}
      {@attach (input) => (input.focus(), input.select())}
    />
  {:else if play.gm && value.path.length}
    <button
      class="link"
      aria-label="Change {value.label}: {shown}"
      onclick={() => (typeof value.value === "boolean" ? edit(!value.value) : (editing = true))}
    >
      {shown}
    </button>
  {:else}{shown}{/if}
</b>

<style>
  b {
    color: var(--text);
  }
  button {
    min-width: 1.5rem;
    text-align: center;
  }
  b input[type] {
    width: 9rem;
    min-height: 1.6rem;
    padding: 0 0.3rem;
    font-size: max(16px, 1em);
  }
  b input[type="number"] {
    width: 4rem;
  }
</style>
