<!-- A modal box, which on a phone rises from the bottom, within a thumb's reach. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import IconButton from "./IconButton.svelte";

  /** `edited`: it holds changes, other than typed ones, that are not saved yet. */
  type Props = {
    title: string;
    onclose: () => void;
    wide?: boolean;
    edited?: boolean;
    /** What is typed in it is kept at once. */
    kept?: boolean;
    children: Snippet;
  };
  let { title, onclose, wide = false, edited = false, kept = false, children }: Props = $props();
  let typed = false;
  let warned = $state(false);

  /** Esc or a stray tap must not lose anything. Close does, once the person has been warned. */
  function leave(event: Event, meant = false) {
    event.preventDefault();
    if ((typed || edited) && !(meant && warned)) warned = true;
    else onclose();
  }

  function show(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    dialog.querySelector<HTMLInputElement>("form input")?.select();
    dialog.querySelector<HTMLElement>("form input")?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }
</script>

<dialog
  class={["panel", { wide }]}
  {@attach show}
  aria-label={title}
  oncancel={leave}
  onkeydown={(event) => event.key === "Escape" && (event.stopPropagation(), leave(event))}
  oninput={(event) => (typed ||= !kept && event instanceof InputEvent)}
  onclick={(event) => event.target === event.currentTarget && leave(event)}
>
  <div class="stack">
    <header class="strip apart">
      <h2>{title}</h2>
      <IconButton icon="close" label="Close" onclick={(event) => leave(event, true)} />
    </header>
    {#if warned}
      <b class="accent" role="alert" {@attach (line) => line.scrollIntoView({ block: "end" })}>
        Your changes are not saved yet. Press × to throw them away.
      </b>
    {/if}
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-height: 88dvh;
    color: inherit;
    box-shadow: var(--shadow);
    padding: 0;
  }
  .wide {
    width: 50rem;
  }
  dialog::backdrop {
    background: #02060caa;
  }
  .stack {
    padding: 0.7rem 1.3rem 1.3rem;
  }
  header {
    margin-right: -0.7rem;
  }
  @media (max-width: 600px) {
    dialog,
    .wide {
      width: 100%;
      max-width: none;
      margin-bottom: 0;
      border-radius: 0.8rem 0.8rem 0 0;
    }
  }
</style>
