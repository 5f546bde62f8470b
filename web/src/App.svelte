<script lang="ts">
  import Handout from "./guide/Handout.svelte";
  import Meanings from "./guide/Meanings.svelte";
  import { route } from "./lib/route.svelte";
  import { light } from "./lib/settings.svelte";
  import Door from "./play/Door.svelte";
  import Hosting from "./site/Hosting.svelte";
  import { site } from "./site/site";
  import Start from "./start/Start.svelte";
  import ToolPage from "./start/ToolPage.svelte";
  import { TOOLS } from "./start/tools";
  import Message from "./ui/Message.svelte";
  import Notice from "./ui/Notice.svelte";

  const tool = $derived(TOOLS.find((one) => one.name === route.tool));

  $effect(() => {
    document.documentElement.dataset.theme = light.on || route.handout ? "light" : "dark";
  });
</script>

{#snippet gmPages()}
  {#if route.encounter}
    <Door link={route.gm} encounter={route.encounter} />
  {:else if tool}
    <ToolPage {tool} />
  {:else}
    <Start />
  {/if}
{/snippet}

{#key `${route.key} ${route.table} ${route.relay} ${route.gm} ${route.encounter}`}
  {#if route.handout}
    <Handout />
  {:else if route.key}
    <Door link={route.key} />
  {:else if site}
    <Hosting children={gmPages} />
  {:else if route.gm}
    {@render gmPages()}
  {:else}
    <Message title="You need a link">
      Players: scan the GM's QR code. GM: open the link that Farway printed when it started.
    </Message>
  {/if}
{/key}
<Notice />
<Meanings />
