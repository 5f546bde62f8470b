/** A browser may clear what it stores. Unless it has promised not to, the GM is handed backups. */
import { notices } from "../lib/notices.svelte";
import { inBrowser } from "../lib/storage";
import { backUp } from "../start/backup";
import { hosting } from "./hosting.svelte";
import { site } from "./site";

const MINUTE = 60_000;

/** How the GM's things stood when last looked at, and when they first and last differed from a backup. */
type Ledger = { seen: string; first: number; last: number };

function look(): Ledger {
  const seen = `${hosting.status.revision} ${inBrowser.get("draft")?.length}`;
  const old = inBrowser.read<Ledger>(site!.name) ?? { seen, first: 0, last: 0 };
  const now = seen === old.seen ? old : { seen, first: old.first || Date.now(), last: Date.now() };
  inBrowser.write(site!.name, now);
  return now;
}

export const noteBackup = () => site && inBrowser.write(site.name, { ...look(), first: 0 });

/** An evening ends with a result, on the start page, or in a long quiet. */
export async function handBackup(moment: "result" | "start page" | "anywhere") {
  if (!hosting.status.run || (await navigator.storage?.persisted?.())) return;
  const ledger = look();
  const due = {
    result: true,
    "start page": Date.now() - ledger.first > 10 * MINUTE,
    anywhere: Date.now() - ledger.last > 20 * MINUTE,
  };
  if (!ledger.first || !due[moment]) return;
  noteBackup(); // At once, or each tab would hand one over.
  try {
    await backUp();
    notices.show("This browser may clear what it stores, so a backup is in your downloads.");
  } catch {
    inBrowser.write(site!.name, ledger);
  }
}
