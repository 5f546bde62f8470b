<!-- Puts an image behind the map, or takes it away. -->
<script lang="ts">
  import { shrunk } from "../lib/shrink";
  import Icon from "./Icon.svelte";

  type Props = { given: boolean; small?: boolean; onchoose: (picture?: string) => unknown };
  let { given, small = false, onchoose }: Props = $props();
  const SIDE = 1600;
  let picker: HTMLInputElement;

  async function pick() {
    const picture = picker.files?.[0] && (await shrunk(picker.files[0], SIDE));
    picker.value = "";
    if (picture) onchoose(picture);
  }
</script>

<button class={["button", { small }]} onclick={() => (given ? onchoose() : picker.click())}>
  <Icon name="picture" />{given ? "Remove the image" : "Image behind…"}
</button>
<input hidden type="file" accept="image/*" bind:this={picker} onchange={pick} />
