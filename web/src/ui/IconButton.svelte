<!-- A button that shows only an icon. `keys` is its shortcut, for the tooltip. -->
<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Icon from "./Icon.svelte";

  type Props = { icon: ComponentProps<typeof Icon>["name"]; label: string; keys?: string };
  let { icon, label, keys, class: more, ...rest }: Props & HTMLButtonAttributes = $props();
  const title = $derived(keys ? `${label} (${keys})` : label);
</script>

<button class={["button quiet square", more]} aria-label={label} {title} {...rest}>
  <Icon name={icon} />
</button>
