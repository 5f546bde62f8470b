<script lang="ts">
  import Dialog from "./Dialog.svelte";

  let { onclose }: { onclose: () => void } = $props();

  // The Fate license requires these word for word.
  const NOTICES = [
    "This work is based on the Fate Space Toolkit SRD (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by Bill White, C. W. Marshall, Joshua A.C. Newman, Mikki Kendall, Mike Olson, Joshua Yearsley, and Anna Meade. It is licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).",
    "This work is based on Fate Condensed (found at http://www.faterpg.com/), a product of Evil Hat Productions, LLC, developed, authored, and edited by PK Sullivan, Ed Turner, Leonard Balsera, Fred Hicks, Richard Bellingham, Robert Hanz, Ryan Macklin, and Sophie Lagacé, and licensed for our use under the Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).",
  ];
</script>

<Dialog title="About Farway" {onclose}>
  <p>
    Farway referees fights between spaceships at a role-playing table. It is under the MIT license.
  </p>
  {#each NOTICES as notice (notice)}<p class="dim">{notice}</p>{/each}
  <p class="dim">
    The chase is an unofficial aid for Fading Suns. It follows the fan rules at
    austwiz.com/fs/ships/space_combat.html, and uses none of that game's text, art or setting.
  </p>
  <p><a href="licenses.txt" target="_blank">Licenses of the page's libraries and typeface</a></p>
</Dialog>
