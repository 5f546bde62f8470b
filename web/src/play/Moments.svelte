<!-- A big moment, written large over the board for a few seconds. Taps go straight through it. -->
<script lang="ts">
  import type { LogEntry, Moment } from "../lib/wire";
  import { colorOf } from "../lib/sides";

  let { news }: { news: LogEntry[] } = $props();
  const [LASTS, MOST] = [2800, 3];
  let waiting = $state.raw<Moment[]>([]);
  const shown = $derived(waiting.at(0));

  let held: Moment[] = [];
  $effect(() => {
    // No news means that the log was replaced, as by an undo.
    const all = news.length ? [...held, ...news.flatMap(({ line }) => line.moment ?? [])] : [];
    waiting = held = all.slice(-MOST);
  });
  $effect(() => {
    if (!shown) return;
    const timer = setTimeout(() => (waiting = held = held.slice(1)), LASTS);
    return () => clearTimeout(timer);
  });
</script>

{#key shown}
  {#if shown}
    <div
      class="big-moment {shown.kind}"
      style:--side={shown.side === null ? "var(--accent)" : colorOf(shown.side)}
      aria-hidden="true"
    >
      <b>{shown.title}</b>
      <span class="caption">{shown.caption}</span>
    </div>
  {/if}
{/key}

<style>
  .big-moment {
    --edge: var(--side);
    z-index: 2;
    display: flex;
    flex-direction: column;
    grid-area: board;
    align-self: start;
    padding: 0.25em 1rem 0.35em;
    border-block: 2px solid var(--edge);
    background: var(--bg);
    box-shadow: 0 0 3rem -0.8rem var(--edge);
    font-size: clamp(1.7rem, min(4.4vw, 8dvh), 5rem);
    text-align: center;
    overflow-wrap: anywhere;
    animation: sweep 350ms ease-out;
    pointer-events: none;
  }
  .scar,
  .loss {
    --edge: var(--bad);
  }
  b {
    color: var(--side);
    font: 700 1em/1.1 var(--display);
  }
  .scar b {
    color: var(--bad);
  }
  span {
    color: var(--text);
    font-size: max(0.9rem, 0.36em);
  }
  @keyframes sweep {
    from {
      clip-path: inset(-3rem 50%);
    }
    to {
      clip-path: inset(-3rem 0);
    }
  }
</style>
