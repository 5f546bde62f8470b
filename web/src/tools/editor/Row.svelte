<!-- One value in several boxes. It is sent whole, on Enter or once the GM leaves them all. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";
  import type { FormField } from "../../lib/wire";
  import { numeric, type Editor } from "./editor.svelte";

  type Props = { editor: Editor; field: FormField; marks: HTMLInputAttributes };
  let { editor, field, marks }: Props = $props();

  /** What is in the boxes, until the draft has it. */
  let typed = $state.raw<string[] | null>(null);
  const parts = $derived(typed ?? (field.value ?? "").split(","));
  const isPoint = $derived(["position", "velocity", "at"].includes(`${field.path.at(-1)}`));
  const axes = $derived(field.path[0] === "map" ? ["across", "down"] : ["east", "north"]);
  const pair = $derived(isPoint ? axes : ["first", "last"]);

  async function put() {
    if (!typed) return;
    const [sent, given] = [typed, typed.map((one) => one.trim())];
    const first = given.find(Boolean);
    if (first) {
      // A span with one end is that one zone.
      const gap = given.length > 2 ? "none" : isPoint ? "0" : first;
      const values = given.map((one) => numeric(one || gap));
      await editor.set(field.path, values);
    } else await editor.remove(field.path);
    if (typed === sent) typed = null;
  }
</script>

<span
  class="strip snug"
  onfocusin={() => (typed &&= [...typed])}
  onfocusout={(event) => event.currentTarget.contains(event.relatedTarget as Node) || put()}
>
  {#each parts as one, index (index)}
    {const way = $derived(parts.length === 2 ? pair[index] : `${index + 1}`)}
    <input
      {...index ? {} : marks}
      aria-label="{field.label}, {way}"
      placeholder={way}
      value={one}
      oninput={({ currentTarget }) =>
        (typed = parts.map((part, n) => (n === index ? currentTarget.value : part)))}
      onkeydown={(event) => event.key === "Enter" && put()}
    />
  {/each}
</span>
