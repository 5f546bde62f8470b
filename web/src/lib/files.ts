/** Files that the GM opens and saves. */
import { notices } from "./notices.svelte";
import { ask, enter, start, type Asking } from "./table";

export const SCENARIO_LIMIT = 2 * 2 ** 20;
const FILE_LIMIT = 50 * 2 ** 20;

/** A file as a request carries it. One byte over `limit` is enough for the table to refuse it. */
export async function enclosed(data: Blob | string, name: string, limit = FILE_LIMIT) {
  const [blob, reader] = [new Blob([data]).slice(0, limit + 1), new FileReader()];
  // Sending that much would take seconds.
  if (blob.size > FILE_LIMIT) throw new Error(`${name} is over the limit of 50 MB.`);
  reader.readAsDataURL(blob);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) throw new Error(`${name} cannot be read.`);
  return { file: `${reader.result}`.split(",")[1] ?? "", name };
}

export const blobOf = (base64: string, type = "") =>
  new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });

/** A file that was dropped on another page, for the editor to take up. */
export const handed: { file?: File; scenario?: string } = {};

export function editScenario(text: string, notes: string[] = []) {
  handed.scenario = text;
  location.hash = "tool=editor";
  if (notes.length) notices.show(notes.join(" "));
}

export async function importParty(file: File) {
  const party = await ask({ type: "ImportParty", ...(await enclosed(file, file.name)) });
  location.hash = `tool=party&of=${party}`;
}

/** An exported encounter or party is opened at once. For any other file, this says what it is. */
export async function sorted(file: File): Promise<"sheet" | "scenario" | "backup" | null> {
  const sent = await enclosed(file, file.name);
  const kind = await ask({ type: "SortFile", ...sent });
  if (kind === "party") await importParty(file);
  else if (kind === "export") await enter({ type: "ImportEncounter", ...sent });
  else if (kind === "setting") [handed.file, location.hash] = [file, "tool=setting"];
  else return kind;
  return null;
}

export const startScenario = async (data: Blob | string, name: string, seed?: number) =>
  start(await enclosed(data, name, SCENARIO_LIMIT), seed);

/** Downloads the file that a request makes. A refusal is shown. */
export const saveAs = (
  request: Asking<"WriteReport" | "ExportEncounter" | "ExportParty">,
  title: string,
  ending: string,
) => ask(request).then((data) => download(blobOf(data), fileName(title, ending)), notices.fail);

export function fileName(title: string, ending: string) {
  const stem = title.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${[...stem.toLowerCase()].slice(0, 60).join("") || "encounter"}.${ending}`;
}

export function download(data: Blob, name: string) {
  const href = URL.createObjectURL(data);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
