<!-- The three things that the GM settles before a chase. -->
<script lang="ts">
  import { capital } from "../../../lib/words";
  import Pick from "../../../ui/Pick.svelte";
  import { SUPPLIES, type Form } from "./form";
  import Who from "./Who.svelte";

  let { form = $bindable(), paces }: { form: Form; paces: string[] } = $props();
</script>

<fieldset class="stack snug">
  <legend class="headline"><b class="accent">1</b> How far is Safety?</legend>
  {#each form.ships as ship, side (side)}
    <Who {side} name={ship.name}>
      <input
        type="number"
        min="1"
        aria-label="Safety"
        placeholder="none"
        bind:value={ship.safety}
      />
      <select aria-label="Measured in" bind:value={ship.unit}>
        <option value="rounds">rounds</option>
        <option value="vp">VP</option>
      </select>
      <span class="fine dim">{paces[side] ?? ""}</span>
    </Who>
  {/each}
  <label class="strip snug">
    The hunter turns back
    <input type="number" min="0" placeholder="never" bind:value={form.turnsBack} />
    VP from the quarry's Safety
  </label>
</fieldset>

<fieldset class="stack snug">
  <legend class="headline">
    <b class="accent">2</b> Who is short of what? <small class="legend dim">In turns left</small>
  </legend>
  {#each form.ships as ship, side (side)}
    <Who {side} name={ship.name}>
      {#each SUPPLIES as supply (supply)}
        <label class="strip snug">
          {capital(supply)}
          <input type="number" min="1" placeholder="∞" bind:value={ship.limits[supply]} />
        </label>
      {/each}
    </Who>
  {/each}
</fieldset>

<fieldset class="stack snug">
  <legend class="headline"><b class="accent">3</b> What is the range?</legend>
  <div class="row">
    <Pick
      names={["Roll to spot", "Set it"]}
      bind:at={() => +!form.spot, (set) => (form.spot = !set)}
    />
    <div class="row how">
      {#if form.spot}
        <select aria-label="Who is unseen" bind:value={form.unseen}>
          <option value="hunter">The hunter hides</option>
          <option value="quarry">The quarry hides</option>
        </select>
        {#each ["sand", "chaff", "buoy"] as cover (cover)}
          <label class="strip snug">
            <input type="checkbox" value={cover} bind:group={form.screen} />
            {capital(cover)}
          </label>
        {/each}
        <label class="strip snug">
          Stealth <input type="number" min="0" placeholder="0" bind:value={form.stealth} />
        </label>
      {:else}
        <input type="number" min="0" aria-label="Starting range" bind:value={form.start} />
        <input
          class="grow"
          type="range"
          max="120"
          aria-label="Slide the range"
          bind:value={form.start}
        />
      {/if}
    </div>
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.45rem;
    padding: 0;
  }
  label {
    min-height: 2.75rem;
  }
  [type="number"] {
    width: 5.2rem;
  }
  label [type="number"] {
    width: 4.2rem;
  }
  fieldset > label [type="number"] {
    width: 5.2rem;
  }
  .how {
    flex: 1 1 20rem;
    gap: 0 0.9rem;
    margin-left: 0.4rem;
  }
  span {
    flex: 1 1 10rem;
    line-height: 1.15;
  }
  @media (max-width: 599px) {
    .how {
      margin: 0;
    }
    label [type="number"] {
      width: 3.9rem;
    }
  }
</style>
