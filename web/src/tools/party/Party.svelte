<!-- One party: how its ships stand, its next fight, and those that it has been in. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { ask } from "../../lib/table";
  import { saveAs } from "../../lib/files";
  import { notices } from "../../lib/notices.svelte";
  import type { ChangeParty, PartyFight, PartyPage } from "../../lib/wire";
  import { listed } from "../../lib/words";
  import { systemName } from "../../systems";
  import Confirm from "../../ui/Confirm.svelte";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Rename from "../../ui/Rename.svelte";
  import Condition from "./Condition.svelte";
  import Keep from "./Keep.svelte";
  import NextFight from "./NextFight.svelte";
  import Sheets from "./Sheets.svelte";

  let { id }: { id: string } = $props();
  let party = $state.raw<PartyPage | null>(null);
  let doing = $state<"" | "rename" | "edit" | "delete">("");
  let keeping = $state("");
  const done = () => (doing = "");

  const refresh = () =>
    ask({ type: "ShowParty", party: id }).then(
      (found) => (party = found),
      (error) => (notices.fail(error), location.replace("#tool=party")),
    );
  untrack(refresh);

  const change = (changes: Partial<ChangeParty>) =>
    ask({ ...changes, type: "ChangeParty", party: id }).then(refresh);
  const remove = () =>
    ask({ type: "DeleteParty", party: id }).then(() => location.replace("#start"), notices.fail);
  const save = (name: string) => saveAs({ type: "ExportParty", party: id }, name, "party");
  const report = ({ encounter, side, title }: PartyFight) =>
    saveAs({ type: "WriteReport", encounter, side, kind: "html" }, title, "html");
</script>

{#if party}
  {const { name, ships, fights, fault, lost } = $derived(party)}
  <div class="party">
    <header class="row">
      <h2>{name}</h2>
      {#if !fault}
        <button class="button small" onclick={() => (doing = "edit")}>Edit the ships</button>
        <button class="button small" onclick={() => (doing = "rename")}>Rename</button>
        <button class="button small" onclick={() => save(name)}>
          <Icon name="file" /> Export
        </button>
      {/if}
      <IconButton icon="bin" label="Delete {name}" onclick={() => (doing = "delete")} />
    </header>
    {#if fault}
      <p role="alert">{fault}</p>
    {:else}
      <section class="stack ships" aria-label="Ships">
        {#each ships as ship, index (index)}<div class="panel"><Condition {ship} /></div>{/each}
        {#if lost.length}<p class="bad">Lost in its last fight: {listed(lost)}.</p>{/if}
      </section>
      <section class="panel next" aria-label="The next fight">
        <NextFight {party} onrest={(rest) => change({ rest })} />
      </section>
      <section class="stack fights" aria-label="Its fights">
        <h3 class="caption">Its fights</h3>
        {#each [...fights].reverse() as fight (fight.encounter)}
          {const of = $derived(encodeURIComponent(fight.encounter))}
          <div class="panel row">
            <div class="what">
              <b>{fight.title}</b> <span class="dim">{systemName(fight.system)}</span>
              <p>{fight.result}</p>
              {#if fight.latest}<small class="dim">The ships were last kept from this.</small>{/if}
            </div>
            {#if fight.saved}
              {#if !fight.kept}
                <a class="button small" href="#at={of}">Open</a>
                <button class="button small primary" onclick={() => (keeping = fight.encounter)}>
                  Keep the party
                </button>
              {/if}
              <a class="button small" href="#tool=after&of={of}">Replay</a>
              <button
                class="button small"
                title="As {fight.side === null ? 'the GM' : 'the party'} saw it"
                onclick={() => report(fight)}
              >
                <Icon name="log" /> Report
              </button>
            {:else}
              <span class="dim">Its save is not here.</span>
            {/if}
          </div>
        {/each}
      </section>
    {/if}
  </div>

  {#if keeping}<Keep encounter={keeping} onclose={() => (keeping = "")} onkept={refresh} />{/if}
  {#if doing === "rename"}
    <Rename {name} onrename={(name) => change({ name }).catch(notices.fail)} onclose={done} />
  {:else if doing === "edit"}
    <Sheets {party} onsave={(text) => change({ text })} onclose={done} />
  {:else if doing === "delete"}
    <Confirm title="Delete {name}?" verb="Delete" onyes={remove} onclose={done}>
      Its saved fights stay, and it can be kept again from one of them.
    </Confirm>
  {/if}
{/if}

<style>
  .party {
    display: grid;
    grid-template: "head head" auto "ships next" auto "fights next" 1fr / minmax(0, 1fr) 27rem;
    align-items: start;
    gap: 1rem;
    max-width: 78rem;
    margin: auto;
    padding: 1rem;
  }
  header {
    grid-area: head;
  }
  h2 {
    flex: 1 1 18rem;
    font-size: 2.2rem;
  }
  .ships {
    grid-area: ships;
  }
  .next {
    grid-area: next;
  }
  .fights {
    grid-area: fights;
  }
  .what {
    flex: 1 1 16rem;
  }
  @media (max-width: 899px) {
    .party {
      grid-template: "head" "ships" "next" "fights" / minmax(0, 1fr);
    }
  }
</style>
