<!-- A bar that is filled to `share`, in the color of the side that it is within. -->
<script lang="ts">
  let { share, color = "var(--side)" }: { share: number; color?: string } = $props();
</script>

<span><i style:width="{Math.min(100, 100 * share)}%" style:background={color}></i></span>

<style>
  span {
    display: flex;
    height: 0.4rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    transition: width var(--glide);
  }
</style>
