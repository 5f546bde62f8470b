<!-- The two ships' numbers, and who plays them. -->
<script lang="ts">
  import Mark from "../../../ui/Mark.svelte";
  import type { Form } from "./form";

  let { form = $bindable() }: { form: Form } = $props();
  const ROLES = ["Quarry", "Hunter"];
  const STATS = [
    ["drive", "Drive"],
    ["Pilot", "Pilot"],
    ["Engineering", "Engineer"],
    ["Notice", "Notice"],
    ["Shoot", "Shoot"],
    ["gun", "Gun dice"],
    ["armor", "Armor"],
    ["vitality", "Vitality"],
  ] as const;
</script>

<section class="stack" aria-label="The ships">
  {#each form.ships as ship, side (side)}
    <div class="sheet stack snug" role="group" aria-label={ROLES[side]}>
      <label class="lined name">
        <span><Mark {side} /> {ROLES[side]}</span>
        <input maxlength="200" bind:value={ship.name} />
      </label>
      {#each STATS as [key, label] (key)}
        <label class="lined">
          <span>{label}</span><input
            type="number"
            min="0"
            placeholder={key === "gun" || key === "Engineering" ? "none" : ""}
            bind:value={ship[key]}
          />
        </label>
      {/each}
    </div>
  {/each}
  <div class="row">
    <label class="lined">
      <span>The players fly</span>
      <select bind:value={form.players}>
        <option value={0}>the quarry</option>
        <option value={1}>the hunter</option>
      </select>
    </label>
    <label class="lined">
      <span>Against</span>
      <select bind:value={form.enemy}>
        <option value="veteran">a computer captain</option>
        <option value="gm">the GM</option>
      </select>
    </label>
    <label class="lined">
      <span>A Safety order opens the range by</span>
      <select bind:value={form.opens}>
        <option value="all">all its points</option>
        <option value="half">half of them</option>
        <option value="none">none: the hunter is in the way</option>
      </select>
    </label>
  </div>
</section>

<style>
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
  }
  .sheet {
    grid-template-columns: minmax(0, 2.3fr) repeat(8, minmax(0, 1fr));
  }
  span {
    color: var(--dim);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .sheet [type="number"] {
    padding: 0 0 0 0.5rem;
  }
  @media (max-width: 1199px) {
    .sheet {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .name {
      grid-column: 1 / -1;
    }
  }
</style>
