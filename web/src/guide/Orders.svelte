<!-- The orders of the players' sheet, with a fight's own orders, tracks and skill names. -->
<script lang="ts">
  import page from "../../../docs/players.md?raw";
  import type { OwnGame } from "../lib/wire";
  import Boxes from "../ui/Boxes.svelte";

  let { own }: { own: OwnGame } = $props();
  const plain = [...page.matchAll(/^\| (\w+) \| \*\*(.+?)\*\* \| (.+?) \| (.+?) \|/gm)].map((row) =>
    row.slice(1),
  );
  const rows = $derived([...plain.filter(([, name]) => !own.dropped.includes(name)), ...own.rows]);
  const skills = $derived(rows.map(([skill]) => skill));
  const renamed = (text: string) =>
    text.replace(/\b[A-Z][a-z]+\b/g, (word) => own.skills[word] ?? word);
</script>

{#each own.tracks as track (track.name)}
  <p><b>{track.name}</b> <Boxes {track} /> {track.note}</p>
{/each}
<table>
  <thead><tr><th>Skill</th><th>Order</th><th>Against</th><th>What it does</th></tr></thead>
  <tbody>
    {#each rows.toSorted((a, b) => skills.indexOf(a[0]) - skills.indexOf(b[0])) as [skill, name, against, does], index (index)}
      <tr>
        <td>{own.skills[skill] ?? skill}</td><td><b>{name}</b></td><td>{renamed(against)}</td><td>
          {renamed(does)}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9em;
    overflow-wrap: break-word;
  }
  th,
  td {
    padding: 0.15em 0.6em 0.15em 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  @media screen and (max-width: 30rem) {
    thead {
      display: none;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
      padding: 0.25em 0;
      border-bottom: 1px solid var(--line);
    }
    table tbody td {
      padding-block: 0;
      border: 0;
    }
    td:nth-child(odd) {
      order: 1;
      color: var(--dim);
    }
    td:nth-child(2) {
      flex: 1;
    }
    td:nth-child(3)::before {
      content: "· ";
    }
    td:last-child {
      order: 2;
      width: 100%;
    }
  }
</style>
