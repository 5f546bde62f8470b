<!-- The icon of a system, a weapon, a station or an order. -->
<script module lang="ts">
  const WAVES = "M5 12h.01M9 8a6 6 0 0 1 0 8m4-11a10 10 0 0 1 0 14m4-16a14 14 0 0 1 0 18";
  const SIGHTS = "M12 6a6 6 0 1 0 .01 0M12 2v7m0 6v7M2 12h7m6 0h7";
  const WRENCH = "M4 20l9-9a5 5 0 0 1 5-8l-2 4 2 2 4-2a5 5 0 0 1-7 6l-9 9Z";
  const BLADES = "M4 4l16 16M20 4 4 20M13 19l6-6M5 13l6 6";
  const PATHS: Record<string, string> = {
    drive: "M21 8h-5l-4-3v14l4-3h5M8 8H5m3 4H2m6 4H5",
    screens: "M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6Z",
    sensors: WAVES,
    beam: "M3 8h6v8H3ZM9 12h13M18 8l-1 1m1 7-1-1",
    spinal: "M2 9h14M2 15h14M2 9v6m5-3h15",
    point_defense: "M6 20a6 6 0 0 1 12 0ZM12 10V8m0-3V4M7 11 6 9M4 6h.01M17 11l1-2m2-3h.01",
    tractor: "M20 5h-9a7 7 0 0 0 0 14h9v-4h-9a3 3 0 0 1 0-6h9Z",
    missile: "M21 3l-6 1-8 9 4 4 9-8ZM7 13l-4-1m8 5 1 4m-5-4-3 3",
    torpedo: "M8 8h10a4 4 0 0 1 0 8H8l-3-4ZM2 8l3 4-3 4",
    pilot: "M12 3l7 17-7-4-7 4Z",
    gunner: SIGHTS,
    engineer: WRENCH,
    captain: "m12 3 2.7 6 6.3.6-4.8 4.4 1.5 6.5L12 17l-5.7 3.5L7.8 14 3 9.6 9.3 9Z",
    medic: "M9 4h6v5h5v6h-5v5H9v-5H4V9h5Z",
    marine: BLADES,
    crew: "M12 4a4 4 0 1 0 .01 0M5 21a7 6 0 0 1 14 0",
    jink: "M3 19l6-10 5 7 7-11m-5 0h5v5",
    brace: "M8 4H4v16h4m8-16h4v16h-4M9 12h6",
    repel: BLADES,
    line_up: SIGHTS,
    lock: "M3 8V3h5m8 0h5v5m0 8v5h-5m-8 0H3v-5m9-6a2 2 0 1 0 .01 0",
    jam: "M2 12h3l2-7 4 14 3-11 2 7 2-3h4",
    bluff: "M4 4h16v12h-9l-5 5v-5H4Zm5 6h6",
  };
</script>

<script lang="ts">
  let { name }: { name: string } = $props();
</script>

<svg class="icon" font-size="0.84rem" viewBox="0 0 24 24" aria-hidden="true">
  <path d={PATHS[name]} />
</svg>
