<!-- Whichever dialog is open over the table. -->
<script lang="ts">
  import Outlook from "../forecast/Outlook.svelte";
  import Glossary from "../guide/Glossary.svelte";
  import Orders from "../guide/Orders.svelte";
  import type { Play } from "../lib/play.svelte";
  import type { Offer } from "../lib/wire";
  import { capital } from "../lib/words";
  import About from "../ui/About.svelte";
  import Dialog from "../ui/Dialog.svelte";
  import Mark from "../ui/Mark.svelte";
  import AddShip from "./hand/AddShip.svelte";
  import SheetForm from "./hand/SheetForm.svelte";
  import Invite from "./Invite.svelte";
  import Menu from "./Menu.svelte";
  import OfferForm from "./OfferForm.svelte";
  import Offers from "./Offers.svelte";
  import Say from "./Say.svelte";
  import Why from "./Why.svelte";

  let { play }: { play: Play } = $props();
  const sheet = $derived(play.sheet);
  const onclose = () => (play.sheet = null);

  /** A player in a character's seat offers compels for that character alone. */
  const isOurs = ({ command }: Offer) =>
    play.update.you.crew === null || play.isOwn({ piece: +command.ship!, crew: command.crew });

  function rename(name: string, ship: number, path: (string | number)[]) {
    const command = { type: "Edit", ship, path };
    const blanks = [
      { field: "value", label: "Name", value: name, suggestions: [], picks: [], long: false },
    ];
    return { label: "Rename", detail: "", ticked: null, command, blanks };
  }
</script>

{#if sheet?.kind === "why"}
  <Dialog title={sheet.title} {onclose}>
    {#if sheet.rewinds?.length}
      <div class="row">
        {#each sheet.rewinds as offer, index (index)}
          <button class="button" title={offer.detail} onclick={() => play.take(offer, sheet.at)}>
            {offer.label}
          </button>
        {/each}
      </div>
      <p class="dim">Play goes back to this line. Undo brings back all that came after it.</p>
    {/if}
    <Why parts={sheet.parts} also={sheet.rule} />
  </Dialog>
{:else if sheet?.kind === "offer"}
  <Dialog title={sheet.offer.label} {onclose}>
    <OfferForm
      offer={sheet.offer}
      ongive={(command) => play.give(command, sheet.at).then((given) => given && onclose())}
    />
  </Dialog>
{:else if sheet?.kind === "tag"}
  {const { tag, ship } = $derived(sheet)}
  <Dialog title={tag.name} {onclose}>
    <p class="dim">{capital(tag.kind)}{tag.note ? ` · ${tag.note}` : ""}</p>
    {#each tag.free as side, index (index)}
      <p><Mark {side} /> A free invoke for {play.screen.sides[side].name}</p>
    {/each}
    <div class="row">
      <Offers {play} offers={tag.offers.filter(isOurs)} />
      {#if play.gm && ship !== null && tag.path.length}
        <Offers {play} offers={[rename(tag.name, ship, tag.path)]} />
      {/if}
    </div>
  </Dialog>
{:else if sheet?.kind === "library"}
  <AddShip {play} first={sheet.side} {onclose} />
{:else if sheet?.kind === "form"}
  <SheetForm hand={play.hand} name={sheet.name} ship={sheet.ship} {onclose} />
{:else if sheet?.kind === "menu"}
  <Dialog title="The table" {onclose}><Menu {play} /></Dialog>
{:else if sheet?.kind === "invite" && play.desk}
  <Dialog title="Invite the players" wide {onclose}><Invite {play} desk={play.desk} /></Dialog>
{:else if sheet?.kind === "forecast" && play.desk}
  <Outlook encounter={play.desk.encounter} step={play.desk.step} {onclose} />
{:else if sheet?.kind === "glossary"}
  <Dialog title="Glossary" {onclose}><Glossary system={play.board.system} /></Dialog>
{:else if sheet?.kind === "say"}
  <Dialog title="Say something" {onclose}><Say {play} {onclose} /></Dialog>
{:else if sheet?.kind === "orders"}
  <Dialog title="Orders and tracks" wide {onclose}><Orders own={sheet.own} /></Dialog>
{:else if sheet?.kind === "about"}
  <About {onclose} />
{/if}
