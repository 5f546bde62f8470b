<!-- A rest and a scenario for a party. The party itself changes only when it is next kept. -->
<script lang="ts">
  import { ask, sentences } from "../../lib/table";
  import { editScenario, enclosed, startScenario } from "../../lib/files";
  import { notices } from "../../lib/notices.svelte";
  import { inTab } from "../../lib/storage";
  import type { PartyPage, PartyPlaced, PartyRest, Subject } from "../../lib/wire";
  import { capital } from "../../lib/words";
  import ChooseScenario from "../../start/ChooseScenario.svelte";
  import { systemName, SYSTEMS } from "../../systems";
  import Icon from "../../ui/Icon.svelte";
  import Pick from "../../ui/Pick.svelte";

  type Props = { party: PartyPage; onrest: (rest: PartyRest["rest"]) => Promise<unknown> };
  let { party, onrest }: Props = $props();

  let rest = $state(0);
  let subject = $state.raw<Subject | null>(null);
  let side = $state<number | null>(null);
  /** Who sits it out: a ship's id, with a character's or with none. */
  let absent = $state.raw<[string, string][]>([]);
  let placed = $state.raw<PartyPlaced | null>(null);
  let current = $state(false);
  let trouble = $state.raw<string[]>([]);
  const chosen = $derived(party.rests[rest]);

  $effect(() => {
    if (!subject) return;
    let wanted = true;
    current = false;
    ask({ type: "PlaceParty", party: party.id, subject, rest: chosen.rest, side, absent }).then(
      (found) => wanted && ([placed, current, trouble] = [found, true, []]),
      (error) => wanted && ([placed, trouble] = [null, sentences(error)]),
    );
    return () => (wanted = false);
  });

  const choose = (next: Subject) => ([subject, side] = [next, null]);

  const file = () => [placed!.text, subject?.name ?? `${subject?.example}.yaml`] as const;
  const play = () => startScenario(...file()).catch(notices.fail);
  async function forecast() {
    inTab.write("forecast file", await enclosed(...file()));
    location.hash = "tool=forecast&file";
  }
  const build = (system: string) =>
    ask({ type: "BuildForParty", party: party.id, system, rest: chosen.rest, absent }).then(
      ({ text, notes }) => editScenario(text, notes),
      notices.fail,
    );

  const others = (ship: string, who: string) => absent.filter(([s, w]) => s !== ship || w !== who);
  const comes = (ship: string, who = "") => others(ship, who).length === absent.length;
  const toggle = (ship: string, who: string) =>
    (absent = comes(ship, who) ? [...absent, [ship, who]] : others(ship, who));
</script>

{#snippet tick(ship: string, who: string, name: string)}
  <label class={["strip snug", { ship: !who }]}>
    <input
      type="checkbox"
      checked={comes(ship) && comes(ship, who)}
      disabled={!!who && !comes(ship)}
      onchange={() => toggle(ship, who)}
    />
    {name}
  </label>
{/snippet}

<div class="stack">
  <h3 class="caption">First, a rest</h3>
  <div class="rests" role="group" aria-label="Rest">
    <Pick names={party.rests.map((one) => capital(one.rest))} bind:at={rest} />
  </div>
  <div class="stack snug" role="status" aria-label="What it mends">
    <p class="dim">{chosen.gives}</p>
    {#each chosen.mends as lines, index (index)}
      {#if lines.length}
        <ul class="lined">
          {#if party.ships.length > 1}<li><b>{party.ships[index].name}</b></li>{/if}
          {#each lines as line, place (place)}<li class="mended">{line}</li>{/each}
        </ul>
      {/if}
    {/each}
  </div>
  {#if chosen.mends.flat().length}
    <p>
      <button class="button small" onclick={() => onrest(chosen.rest).catch(notices.fail)}>
        Rest now, with no fight
      </button>
    </p>
  {/if}

  {#if party.ships.length > 1 || party.ships[0].crew.length > 1}
    <h3 class="caption">Who comes along</h3>
    {#each party.ships as { id, name, crew } (id)}
      <div class="row" role="group" aria-label="Aboard {name}">
        {#if party.ships.length > 1}{@render tick(id, "", name)}{/if}
        {#each crew.length > 1 ? crew : [] as [who, called] (who)}
          {@render tick(id, who, called)}
        {/each}
      </div>
    {/each}
  {/if}

  <h3 class="caption">Then, the next fight</h3>
  <div class="row">
    <ChooseScenario {subject} onchoose={choose} />
  </div>
  {#each trouble as line, index (index)}<p class="bad" role="alert">{line}</p>{/each}
  {#if placed}
    <label class="row">
      In place of
      <select value={placed.side} onchange={(event) => (side = +event.currentTarget.value)}>
        {#each placed.sides as name, index (index)}<option value={index}>{name}</option>{/each}
      </select>
    </label>
    <ul class="stack snug dim" role="status" aria-label="What the crossing does">
      {#each placed.notes as note, index (index)}<li>{note}</li>{/each}
    </ul>
  {/if}
  <div class="row">
    <button class="button primary" disabled={!current} onclick={play}>
      <Icon name="play" /> Play
    </button>
    <button class="button" disabled={!current} onclick={forecast}>
      <Icon name="chart" /> Forecast
    </button>
    <button class="button" disabled={!current} onclick={() => editScenario(placed!.text)}>
      Edit it first
    </button>
  </div>

  <h3 class="caption">Or build your own for them</h3>
  <div class="rests" role="group" aria-label="Build your own">
    {#each Object.keys(SYSTEMS) as system (system)}
      <button class="button small" onclick={() => build(system)}>{systemName(system)}</button>
    {/each}
  </div>
</div>

<style>
  .rests {
    display: grid;
    grid-auto-flow: column;
    gap: 0.35rem;
  }
  .ship {
    width: 100%;
    font-weight: 600;
  }
  h3:not(:first-child) {
    margin-top: 0.6rem;
  }
  .mended::before {
    margin-right: 0.4rem;
    color: var(--good);
    content: "+";
    font-weight: 600;
  }
  .row :global(select) {
    flex: 1;
    width: 0;
  }
</style>
