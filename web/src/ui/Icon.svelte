<script module lang="ts">
  const PATHS = {
    undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
    redo: "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3",
    pause: "M8 5v14M16 5v14",
    play: "M7 4v16l13-8Z",
    menu: "M4 6h16M4 12h16M4 18h16",
    close: "M6 6l12 12M18 6 6 18",
    back: "m14 5-7 7 7 7",
    next: "m10 5 7 7-7 7",
    eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12Zm10-3a3 3 0 1 0 .01 0",
    people: "M9 4a4 4 0 1 0 .01 0M2 21a7 6 0 0 1 14 0M19 7v6m-3-3h6",
    file: "M3 6h6l2 3h10v11H3Z",
    picture: "M3 5h18v14H3Zm0 11 5-5 5 5 3-3 5 5M16 9h.01",
    pencil: "m4 20 1-5L16 4l4 4L9 19ZM14 6l4 4",
    bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
    sun: "M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4M17.6 17.6 19 19M5 19l1.4-1.4M17.6 6.4 19 5",
    bulb: "M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6",
    dice: "M5 4h14l1 1v14l-1 1H5l-1-1V5ZM12 8v8m-4-4h8",
    board: "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0M12 12l6-6",
    ships: "M12 3l7 17-7-4-7 4Z",
    swap: "M4 8h15l-4-4M20 16H5l4 4",
    chart: "M5 20v-9m7 9V4m7 16v-6",
    say: "M4 5h16v11h-9l-5 4v-4H4Z",
    log: "M5 6h14M5 12h14M5 18h9",
  };
</script>

<script lang="ts">
  let { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>
