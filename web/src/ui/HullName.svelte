<!-- A library ship's outline, and its name over what it is for. -->
<script lang="ts">
  import type { LibraryHull } from "../lib/wire";
  import Silhouette from "./Silhouette.svelte";

  let { hull }: { hull: LibraryHull } = $props();
</script>

<svg viewBox="-26 -18 52 36" aria-hidden="true"><Silhouette {hull} /></svg>
<span>
  <b class="lead">{hull.name}</b>
  <small class="dim">{hull.fault || (hull.own ? `Yours. ${hull.about}` : hull.about)}</small>
</span>

<style>
  small {
    display: block;
    font-size: 0.8rem;
    line-height: 1.1;
  }
  svg {
    width: 3.4rem;
    color: var(--side);
  }
</style>
