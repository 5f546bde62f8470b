<!-- One zone of a map. -->
<script lang="ts">
  import { boxed, type Box } from "../../lib/box";
  import { colorOf } from "../../lib/sides";

  type Props = {
    number: number;
    name: string;
    exit: boolean;
    box: Box;
    /** How far it is from the ship in focus. */
    range: number | null;
    lit: boolean;
    /** Nothing is in it, so its name may take two lines. */
    bare: boolean;
    /** The side whose ship in focus senses it. */
    sensedBy: number | null;
  };
  let { number, name, exit, box, range, lit, bare, sensedBy }: Props = $props();
</script>

<div
  class={["zone", { lit, exit, sensed: sensedBy !== null, narrow: box.width < 175 }]}
  data-band={number}
  title="{name}{exit ? ', a way out' : ''}{range ? `, at range ${range}` : ''}"
  style:--side={colorOf(sensedBy)}
  style={boxed(box)}
>
  <p class="strip">
    <b class={{ "one-line": !bare }}>{name}</b>
    {#if range}<span class="legend dim"><i>range</i> {range}</span>{/if}
  </p>
  {#if exit}<span class="way-out caption">Exit</span>{/if}
</div>

<style>
  .zone {
    --rim: color-mix(in srgb, var(--dim) 45%, var(--plot));
    position: absolute;
    border: 1.5px solid var(--rim);
    border-radius: 1rem;
    background: radial-gradient(
      color-mix(in srgb, var(--plot) 55%, transparent),
      color-mix(in srgb, var(--raised) 80%, transparent)
    );
    transition: all var(--glide);
  }
  .sensed {
    --rim: color-mix(in srgb, var(--side) 55%, var(--plot));
  }
  .lit {
    --rim: var(--accent-fill);
    box-shadow: inset 0 0 2rem color-mix(in srgb, var(--accent-fill) 22%, transparent);
  }
  .exit {
    border-style: dashed;
  }
  p {
    position: relative;
    z-index: 1;
    align-items: baseline;
    gap: 0.4rem;
    padding: 0.25rem 1rem 0 0.7rem;
    text-shadow: 0 0 3px var(--plot);
    pointer-events: none;
  }
  b {
    max-height: 2.15em;
    overflow: hidden;
    font: 600 1.1rem/1.05 var(--display);
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
  span {
    white-space: nowrap;
  }
  i {
    font-style: normal;
  }
  .narrow p {
    gap: 0.25rem;
    padding: 0.15rem 0.45rem 0;
  }
  .narrow b {
    font-size: 0.85rem;
  }
  .narrow .legend {
    padding: 0 0.25rem;
    border-radius: 0.5rem;
    background: var(--line);
    font-size: 0.8rem;
  }
  .narrow i {
    display: none;
  }
  .way-out {
    position: absolute;
    z-index: 1;
    top: -0.6rem;
    left: 0.7rem;
    padding: 0 0.35rem;
    border-radius: 0.3rem;
    background: var(--plot);
    color: var(--good);
    font-size: 0.8rem;
  }
</style>
