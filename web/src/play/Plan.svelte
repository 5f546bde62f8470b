<!-- A ship from above. Its drive, guns, screens and sensors show their damage and their power. -->
<script lang="ts">
  import type { Card, Hull, Row } from "../lib/wire";
  import Silhouette from "../ui/Silhouette.svelte";

  let { card, hull }: { card: Card; hull: Hull } = $props();
  const [drive, screens, sensors] = $derived(
    ["drive", "screens", "sensors"].map((icon) => card.systems.find((one) => one.icon === icon)),
  );
  const guns = $derived(card.weapons.slice(0, 4));
  const looks = ({ damage, rigged, edge }: Row) => ({
    accent: rigged,
    powered: edge,
    damaged: damage,
    wrecked: damage > 2,
  });
  /** Mounts go in pairs, port and starboard, ahead of the reactor. */
  const mount = (at: number) => [5 + 7 * Math.floor(at / 2), at % 2 ? 3.2 : -3.2];
  const half = $derived(hull.size < 0 || hull.squadron || hull.fixed ? 15 : 23);
  const flame = $derived(drive ? 9 + 3.5 * drive.edge - 2.5 * drive.damage : 0);
</script>

<svg viewBox="-41 -19 78 38" aria-hidden="true">
  {#if screens?.edge}
    <g class="powered">
      <ellipse class="field" rx="29" ry="17.5" style:stroke-width={0.9 * screens.edge} />
    </g>
  {/if}
  <Silhouette {hull} span={2 * half} />
  {#if drive && sensors && !card.status && !hull.squadron && !hull.fixed}
    <g class="powered conduits">
      {#if drive.edge}<path d="M-5 0H{-half}" />{/if}
      {#if screens?.edge}<path d="M-5 0V-17M-5 0V17" />{/if}
      {#each guns as gun, at (at)}
        {#if gun.edge}<path d="M-5 0H{mount(at)[0]}V{mount(at)[1]}" />{/if}
      {/each}
    </g>
    <g class={looks(drive)} transform="translate({-half - 1.5})">
      {#if drive.damage > 2}<path d="M-2-3l-6 6m0-6 6 6" />{:else}
        <path class="field" d="M0-3.5Q{-flame / 2}-3.5 {-flame} 0Q{-flame / 2} 3.5 0 3.5Z" />
      {/if}
    </g>
    <g class={looks(sensors)} transform="translate({half + 3})">
      {#if sensors.damage > 2}<path d="M1-3l6 6m0-6-6 6" />{/if}
      {#each [0, 1, 2].slice(0, 3 - sensors.damage) as wave (wave)}
        {const reach = 2.5 + 2 * wave}
        <path d="M{3 * wave} {-reach}q{reach / 1.5} {reach} 0 {2 * reach}" />
      {/each}
    </g>
    {#each guns as gun, at (at)}
      {const [cx, cy] = mount(at)}
      <circle class={looks(gun)} {cx} {cy} r="1.7" />
    {/each}
    <circle
      class={{ powered: [...card.systems, ...guns].some((one) => one.edge) }}
      cx="-5"
      r="2.5"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    color: var(--side);
    fill: none;
  }
  g :is(path, ellipse) {
    stroke: currentColor;
  }
  circle {
    fill: currentColor;
    stroke: var(--bg);
    stroke-width: 0.7;
  }
  .field {
    fill: currentColor;
    fill-opacity: 0.14;
  }
  .conduits {
    stroke-width: 1.4;
  }
  .powered {
    color: var(--good);
  }
  .damaged {
    color: var(--bad);
  }
  circle.wrecked {
    fill: var(--bg);
    stroke: currentColor;
  }
</style>
