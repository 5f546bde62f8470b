<!-- One of a prompt's large buttons. -->
<script lang="ts">
  import type { Button } from "../lib/menu";
  import type { Play } from "../lib/play.svelte";
  import { percent } from "../lib/words";
  import Icon from "../ui/Icon.svelte";
  import Odds from "../ui/Odds.svelte";

  type Props = { play?: Play; button: Button; primary?: boolean; onclick: () => void };
  let { play, button, primary = false, onclick }: Props = $props();
  const hollow = $derived(!button.usable || !!button.option?.lapsed);
  const brief = $derived(!button.detail && !button.only && button.label.length < 16);
</script>

<button
  class={[
    "button choice apart",
    { primary: primary && !hollow, brief, grave: button.option?.grave, "unusable hollow": hollow },
  ]}
  aria-haspopup={button.option ? undefined : "true"}
  aria-disabled={button.option?.lapsed}
  onclick={() => button.option?.lapsed || onclick()}
  onpointermove={(event) => event.pointerType === "mouse" && play?.point(button)}
  onpointerleave={() => play?.point(null)}
  onkeyup={() => play?.point(button)}
  onblur={() => queueMicrotask(() => play?.point(null))}
>
  <span class="words lined">
    <strong>{button.label}</strong>
    {#if button.only}<small class="only">{button.only}</small>{/if}
    {#if button.detail}<small>{button.detail}</small>{/if}
  </span>
  {#if button.chance !== null}<b>{percent(button.chance)}</b>{/if}
  {#if !button.option}<Icon name="next" />{/if}
  {#if button.option?.odds.length}
    <span class="odds"><Odds odds={button.option.odds} bare /></span>
  {/if}
</button>

<style>
  .choice {
    position: relative;
    gap: 0.3rem;
    min-height: var(--choice-height, 3.3rem);
    padding: 0.35rem 0.55rem 0.4rem 0.7rem;
    overflow: hidden;
  }
  strong {
    font: 600 var(--choice-text, 1.2rem) / 1.1 var(--display);
    overflow-wrap: anywhere;
  }
  small {
    color: var(--dim);
    font: 400 0.82rem/1.2 var(--body);
  }
  .grave:not(.primary) {
    border-color: var(--bad);
  }
  b {
    flex: none;
    font: 600 var(--choice-figure, 1.45rem) / 1 var(--display);
  }
  .odds {
    position: absolute;
    inset: auto 0 0;
    background: var(--panel);
  }
  .grave small {
    color: var(--bad);
  }
  .only,
  .primary small {
    color: inherit;
  }
  .only,
  .grave small {
    font-weight: 600;
  }
</style>
