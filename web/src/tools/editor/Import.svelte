<!-- A character sheet on its way aboard: which skill is which, and all that was left out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask, sentences } from "../../lib/table";
  import { enclosed } from "../../lib/files";
  import type { Imported } from "../../lib/wire";
  import { capital, signed } from "../../lib/words";
  import { SYSTEMS } from "../../systems";
  import Dialog from "../../ui/Dialog.svelte";
  import { part, same, type Editor, type Path } from "./editor.svelte";
  import Faults from "./Faults.svelte";

  type Props = { editor: Editor; file: File; onto: Path | null; onclose: () => void };
  let { editor, file, onto, onclose }: Props = $props();
  const SKILLS = ["Pilot", "Shoot", "Notice", "Engineering"];
  const TAKERS = Object.values(SYSTEMS).filter((one) => !one.editing.sheetRefusal);

  let found = $state.raw<Imported[]>([]);
  let faults = $state<string[]>([]);
  let which = $state(0);
  let aboard = $state<number[]>([]);
  /** The GM's word on which skill is which, for the character in hand. */
  let told = $state<Record<string, string>>({});
  let reading = $state(0);

  const character = $derived(found.at(which)?.character);
  const rating = (skill: string) =>
    character?.skills[skill] ?? character?.skills[character.reads[skill]] ?? 0;
  // A sheet dropped on no ship is a player's, so it goes to the first side.
  const wanted = untrack(() => onto ?? (editor.chosen?.[1] === 0 ? editor.chosen : null));
  const place = untrack(() => editor.ships.findIndex((one) => same(one.path, wanted)));
  let berth = $state(Math.max(0, place));
  const held = $derived(
    part(editor.ships.at(berth), "crew")?.fields?.map((crew) => part(crew, "station")?.value ?? ""),
  );
  /** The GM's choice of station, which stands whatever else is changed. */
  let posted = $state<string | null>(null);
  const station = $derived(posted ?? `${found.at(which)?.entry.station ?? ""}`);

  $effect(() => {
    const said = { skills: { ...told }, held };
    let current = true;
    reading = 1;
    enclosed(file, file.name)
      .then((sent) => ask({ type: "ReadSheets", ...sent, ...said }))
      .then(
        (read) => current && ([found, faults] = [read, []]),
        (error) => (faults = sentences(error)),
      )
      .finally(() => current && (reading = 0));
    return () => (current = false);
  });

  async function embark() {
    const entry = { ...found[which].entry, station: station || undefined };
    const ship = editor.ships.at(berth)?.path;
    if (!ship) {
      editor.joining = 0;
      await editor.launch("Freighter");
    }
    editor.chosen = ship ?? editor.chosen;
    if (!editor.chosen || !(await editor.append([...editor.chosen, "crew"], entry))) return;
    aboard.push(which);
    const next = found.findIndex((_, index) => !aboard.includes(index));
    if (next < 0) onclose();
    else [which, told, posted] = [next, {}, null];
  }
</script>

<Dialog title={character ? `Bring ${character.name} aboard` : file.name} wide {onclose}>
  <Faults {faults} />
  {#if editor.editing.sheetRefusal}
    <p>
      {editor.editing.sheetRefusal} Bring it into {TAKERS.map((one) => one.words.phrase).join(
        " or ",
      )}.
    </p>
  {:else if character}
    <div class="picks">
      {#if found.length > 1}
        <label class="lined whole">
          Character
          <select bind:value={which} onchange={() => ([told, posted] = [{}, null])}>
            {#each found as one, index (index)}
              <option value={index}>
                {one.character.name}{aboard.includes(index) ? " (aboard)" : ""}
              </option>
            {/each}
          </select>
        </label>
      {/if}
      {#each SKILLS as skill (skill)}
        <label class="lined">
          <span>{skill} <b>{signed(rating(skill))}</b></span>
          <select
            aria-label="Skill for {skill}"
            value={character.reads[skill] ?? ""}
            onchange={(event) => (told[skill] = event.currentTarget.value)}
          >
            {#if !character.reads[skill] || told[skill]}<option value="">–</option>{/if}
            {#each character.sheet_skills as name, index (`${index} ${name}`)}<option value={name}>
                {name}
              </option>{/each}
          </select>
        </label>
      {/each}
    </div>
    <dl class="stack">
      <dt class="caption">Skills</dt>
      <dd>
        {Object.entries(character.skills)
          .map(([name, n]) => `${name} ${signed(n)}`)
          .join(", ") || "None rated"}
      </dd>
      <dt class="caption">Aspects</dt>
      <dd><i>{character.aspects.join(" · ") || "None"}</i></dd>
      <dt class="caption">Stunts</dt>
      <dd>{character.stunts.map((one) => one.name).join(" · ") || "None"}</dd>
      <dt class="caption">Fate points</dt>
      <dd>{character.fate}</dd>
      {#if character.warnings.length}
        <dt class="caption">Take note</dt>
        <dd>
          <ul class="fine dim">
            {#each character.warnings as one, index (index)}<li>{one}</li>{/each}
          </ul>
        </dd>
      {/if}
    </dl>
    <div class="picks pinned last">
      <label class="lined">
        Ship
        <select bind:value={berth}>
          {#each editor.ships as ship, index (index)}
            <option value={index}>{ship.label}</option>
          {:else}
            <option value={0}>A new freighter</option>
          {/each}
        </select>
      </label>
      <label class="lined">
        Station
        <select bind:value={() => station, (one) => (posted = one)}>
          <option value="">None</option>
          {#each found[which].stations as one (one)}<option value={one}>
              {capital(one)}
            </option>{/each}
        </select>
      </label>
      <button class="button primary" disabled={!!(reading || editor.waiting)} onclick={embark}>
        Add to the crew
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .picks {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-items: end;
    gap: 0.6rem;
  }
  .last {
    margin-bottom: -0.8rem;
    padding: 0.4rem 0 0.8rem;
  }
  .whole {
    grid-column: 1 / -1;
  }
  button {
    grid-column: span 2;
  }
  dl {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.4rem 1rem;
  }
  ul {
    padding-left: 1rem;
  }
  @media (max-width: 600px) {
    .picks {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }
    dd {
      margin-bottom: 0.5rem;
    }
  }
</style>
