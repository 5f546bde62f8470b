<!-- The blanks of a command, to fill in before it is given. -->
<script lang="ts">
  import type { Offer } from "../lib/wire";

  let { offer, ongive }: { offer: Offer; ongive: (command: Record<string, unknown>) => void } =
    $props();

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const filled = offer.blanks.map(({ field, value, picks }) => {
      const given = `${form.get(field)}`.trim();
      if (picks.length) return picks[+given].fills;
      return { [field]: typeof value === "number" ? +given : given };
    });
    ongive(Object.assign({}, offer.command, ...filled));
  }
</script>

<form class="stack" {onsubmit}>
  {#if offer.detail}<p class="dim">{offer.detail}</p>{/if}
  {#each offer.blanks as { field, label, value, suggestions, picks, long } (field)}
    <label class="stack snug">
      <span class="caption">{label}</span>
      {#if picks.length}
        <select name={field}>
          {#each picks as pick, index (index)}<option value={index}>{pick.label}</option>{/each}
        </select>
      {:else if long}
        <textarea name={field} value={`${value}`} rows="5" maxlength="5000"></textarea>
      {:else if typeof value === "number"}
        <input name={field} type="number" {value} required />
      {:else}
        <input name={field} {value} list="for-{field}" maxlength="5000" autocomplete="off" />
      {/if}
    </label>
    <datalist id="for-{field}">
      {#each suggestions as suggestion, index (index)}<option value={suggestion}></option>{/each}
    </datalist>
  {/each}
  <button class="button primary">{offer.label}</button>
</form>
