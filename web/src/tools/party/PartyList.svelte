<script lang="ts">
  import type { PartyPage } from "../../lib/wire";
  import Icon from "../../ui/Icon.svelte";

  let { parties }: { parties: PartyPage[] } = $props();
  const counted = (count: number, noun: string) =>
    `${count || "no"} ${noun}${count === 1 ? "" : "s"}`;
</script>

<ul class="stack">
  {#each parties as { id, name, ships, fights, fault } (id)}
    <li>
      <a class="panel row" href="#tool=party&of={encodeURIComponent(id)}">
        <h3 class="headline">{name}</h3>
        <span class={["ships", { bad: fault }]}>
          {fault || ships.map((one) => one.name).join(", ")}
        </span>
        {#if !fault}
          {const scars = $derived(ships.flatMap((one) => one.scars))}
          <span class="dim">
            {counted(fights.length, "fight")} · {counted(scars.length, "scar")}
          </span>
          <b class="strip snug accent">Play on <Icon name="next" /></b>
        {/if}
      </a>
    </li>
  {/each}
</ul>

<style>
  a {
    gap: 0.1rem 1rem;
  }
  .ships {
    flex: 1 1 auto;
  }
</style>
