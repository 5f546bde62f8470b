<!-- A library ship's name, over what it is for. -->
<script lang="ts">
  import type { LibraryHull } from "../lib/wire";

  let { hull }: { hull: LibraryHull } = $props();
</script>

<b>{hull.name}</b>
<small class="dim">{hull.fault || (hull.own ? `Yours. ${hull.about}` : hull.about)}</small>

<style>
  b {
    font: 600 1.15rem/1.1 var(--display);
  }
  small {
    display: block;
    font-size: 0.8rem;
    line-height: 1.1;
  }
</style>
