/** One file with all that the GM keeps: the table's folder, and this browser's drafts. */
import { blobOf, download, enclosed } from "../lib/files";
import { notices } from "../lib/notices.svelte";
import { inBrowser, Work } from "../lib/storage";
import { ask } from "../lib/table";
import { site } from "../site/site";

/** A site's link names the browser that made it, by a key that no backup holds. */
export const OLD_LINKS = "Links that you sent from another browser no longer work.";
/** Stored from a restoring until a table's players are all back. */
export const RESTORED = `${site?.name} restored`;

function drafts() {
  const work = new Work<string[]>("draft");
  const texts = [work.value ?? [], ...work.others()].flatMap((steps) => steps.slice(0, 1));
  return { work, texts: [...new Set(texts)] };
}

export async function backUp() {
  const data = await ask({ type: "BackUp", drafts: drafts().texts });
  download(blobOf(data), `farway-backup-${new Date().toLocaleDateString("sv")}.zip`);
}

export async function restore(file: File) {
  const restored = await ask({ type: "Restore", ...(await enclosed(file, file.name)) });
  let { told } = restored;
  if (site && restored.seats) {
    inBrowser.write(RESTORED, true);
    told += ` ${OLD_LINKS} Send new ones from Invite.`;
  }
  const { work, texts } = drafts();
  const missing = restored.drafts.filter((text) => !texts.includes(text));
  if (!work.add(missing.map((text) => [text])))
    throw new Error(`${told} The browser has no room for its drafts: unzip the file to open them.`);
  notices.show(told + (missing.length ? " Its drafts are in the editor, under New." : ""));
}
