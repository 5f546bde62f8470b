/** The draft. Its text is all there is: the server reads it, and makes every change to it. */
import { tick } from "svelte";
import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { ask, Refusal } from "../../lib/table";
import { notices } from "../../lib/notices.svelte";
import { Work } from "../../lib/storage";
import type { DrawMap, EditDraft, EditorDraft, FormField, Library, Subject } from "../../lib/wire";
import { DEFAULT_SYSTEM, SYSTEMS } from "../../systems";

export type Path = (string | number)[];
export type Change = NonNullable<EditDraft["change"]>;
type Keys = Record<string, unknown>;

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const KEPT_STEPS = 12;

export const part = (field: FormField | undefined, key: string) =>
  field?.fields?.find((one) => one.path.at(-1) === key);
export const same = (a?: Path | null, b?: Path | null) => `${a}` === `${b}`;
export const faultsIn = (field: FormField): string[] => [
  ...(field.faults ?? []),
  ...(field.fields ?? []).flatMap(faultsIn),
];

export const numeric = (typed: string) => (/^[+-]?\d*\.?\d+$/.test(typed.trim()) ? +typed : typed);

/** For each field with a fault, the fields that hold it and then itself. */
const trails = (field: FormField): FormField[][] =>
  [...(field.faults ? [[]] : []), ...(field.fields ?? []).flatMap(trails)].map((trail) => [
    field,
    ...trail,
  ]);

export function explain(error: unknown) {
  const [first] = error instanceof Refusal ? error.faults : [];
  const line = first?.line ? `Line ${first.line}: ` : "";
  notices.fail(first ? `${line}${first.cause} ${first.fix}` : error);
}

type Asks = (edit: Omit<EditDraft, "type">) => Promise<EditorDraft>;

export class Editor {
  draft = $state.raw<EditorDraft | null>(null);
  /** The last opening position that could be drawn. */
  drawn = $state.raw<EditorDraft | null>(null);
  library = $state.raw<Library | null>(null);
  past = $state.raw<string[]>([]);
  undone = $state.raw<string[]>([]);
  /** The ship, place or zone in the form, if not the encounter itself. */
  chosen = $state.raw<Path | null>(null);
  /** The side that new ships join. */
  joining = $state(0);
  waiting = $state(0);
  /** Pieces on their way into the draft. What is typed meanwhile would go to the wrong form. */
  adding = $state(0);
  /** How often the GM has asked to see the fault. Each time, whatever folds it away opens. */
  sought = $state(0);
  #queue: Promise<unknown> = Promise.resolve();
  /** The text, and then the texts before it. */
  #work: Work<string[]>;
  #ask: Asks;
  #warned = false;

  readonly editing = $derived(SYSTEMS[this.draft?.system ?? DEFAULT_SYSTEM].editing);
  readonly sides = $derived(part(this.draft?.form, "sides")?.fields ?? []);
  readonly ships = $derived(this.sides.flatMap((side) => part(side, "ships")?.fields ?? []));
  readonly ship = $derived(this.ships.find((one) => same(one.path, this.chosen)));
  readonly places = $derived(part(this.draft?.form, "places")?.fields ?? []);
  readonly place = $derived(this.places.find((one) => same(one.path, this.chosen)));
  readonly map = $derived(part(this.draft?.form, "map")?.fields ?? []);
  readonly zone = $derived(this.map.find((zone) => same(zone.path, this.chosen)));
  readonly title = $derived(part(this.draft?.form, "title")?.value ?? "");

  /** The first fault, in words that say where it is. A side that only lacks ships comes last. */
  readonly fault = $derived.by(() => {
    if (!this.draft || this.draft.sound) return null;
    const all = trails(this.draft.form);
    const lacksShips = (field: FormField) => field.path.at(-1) === "ships" && !field.fields;
    const trail = all.find((one) => !lacksShips(one.at(-1)!)) ?? all.at(0);
    if (!trail) return null;
    const field = trail.at(-1)!;
    const pieces = [...this.ships, ...this.places, ...this.map];
    const piece = trail.find((one) => pieces.includes(one));
    const entries = trail.filter(({ path }) => typeof path.at(-1) === "number");
    const where = entries.slice(piece ? entries.indexOf(piece) : 0).map(({ label }) => label);
    const said = field.faults![0];
    const words = where.length ? `${where.join(", ")}. ${said}` : said;
    return {
      field,
      piece,
      said,
      words: lacksShips(field) ? `Give ${where[0]} a ship first.` : words,
    };
  });

  /** `name` is what the browser keeps the draft under, and `asks` how the table changes it. */
  constructor(name = "draft", asks: Asks = (edit) => ask({ type: "EditDraft", ...edit })) {
    this.#ask = asks;
    this.#work = new Work(name);
    this.stock();
    const [text = "", ...past] = this.#work.value ?? [];
    this.past = past;
    this.#run(async () => this.#show(await this.#ask({ text }))).then((opened) => {
      if (opened) return;
      this.past = [text, ...past];
      this.begin(DEFAULT_SYSTEM);
    });
  }

  stock = () => ask({ type: "ShowLibrary" }).then((found) => (this.library = found), explain);

  /** One at a time, so that each change is made to the text that the last one left. */
  #run(work: () => Promise<void>): Promise<boolean> {
    this.waiting++;
    const done = this.#queue.then(work).then(
      () => true,
      (error) => (explain(error), false),
    );
    return (this.#queue = done.finally(() => this.waiting--));
  }

  #show(draft: EditorDraft) {
    if (draft.screen || !draft.pieces.length || draft.system !== this.drawn?.system)
      this.drawn = draft;
    this.draft = draft;
    this.joining = Math.max(0, Math.min(this.joining, this.sides.length - 1));
    if (draft.notes.length) notices.show(draft.notes.join(" "));
    const fits = (steps: number) => this.#work.keep([draft.text, ...this.past.slice(0, steps)]);
    if (fits(KEPT_STEPS) || fits(0) || this.#warned) return;
    this.#warned = true;
    notices.fail("The browser cannot keep this draft. Save it as a file before you leave.");
  }

  /** The texts of the drafts that other tabs hold or left. */
  otherDrafts() {
    const texts = this.#work.others().map(([text]) => text);
    return texts.filter((text, n) => text !== this.draft?.text && texts.indexOf(text) === n);
  }

  /** For a control that edits the draft: once its edit is made or refused, it shows the draft. */
  shows =
    (held: () => string | boolean): Attachment<Control> =>
    (control) =>
      on(control, "change", () => {
        const key = control.type === "checkbox" ? "checked" : "value";
        const sent = Reflect.get(control, key);
        // By then the control's own handler has sent the edit.
        setTimeout(async () => {
          await this.settled();
          await tick();
          if (control.isConnected && Reflect.get(control, key) === sent && sent !== held())
            Reflect.set(control, key, held());
        });
      });

  #step = (next: () => Promise<EditorDraft>) =>
    this.#run(async () => {
      const draft = await next();
      if (this.draft && draft.text !== this.draft.text)
        [this.past, this.undone] = [[this.draft.text, ...this.past], []];
      this.#show(draft);
    });

  /** Another scenario takes the draft's place. Undo brings the draft back. */
  async replace(next: () => Promise<EditorDraft>) {
    if (await this.#step(next)) [this.chosen, this.joining] = [null, this.#firstEmpty() ?? 0];
  }

  #firstEmpty() {
    const found = this.sides.findIndex((side) => !part(side, "ships")?.fields?.length);
    return found < 0 ? null : found;
  }

  begin = (system: string) => this.replace(() => this.#ask({ system }));
  take = (text: string) => this.replace(() => this.#ask({ text }));
  open = (subject: Subject) => this.replace(() => ask({ type: "OpenDraft", subject }));
  switchTo = (system: string) => this.#step(() => this.#ask({ text: this.draft?.text, system }));
  change = (change: Change) => this.#step(() => this.#ask({ text: this.draft?.text, change }));
  draw = (stroke: DrawMap["stroke"]) =>
    this.#step(() => ask({ type: "DrawMap", text: this.draft!.text, stroke }));
  set = (path: Path, value: unknown) => this.change({ type: "set", path, value });
  remove = (path: Path) => this.change({ type: "remove", path });
  append = (path: Path, value?: Keys) => this.change({ type: "append", path, value });
  settled = () => this.#queue;

  async launch(hull: string, training = "", spot: Keys = {}) {
    this.adding++;
    const launched = await this.#step(async () => {
      const side = this.joining;
      const change: Change = { type: "launch", side, hull, training, spot };
      const draft = await this.#ask({ text: this.draft?.text, change });
      this.chosen = draft.pieces.findLast((path) => path[1] === side) ?? null;
      return draft;
    });
    this.adding--;
    if (launched) this.joining = this.#firstEmpty() ?? this.joining;
  }

  async lay(keys: Keys) {
    this.adding++;
    if (await this.append(["places"], keys)) this.chosen = this.places.at(-1)?.path ?? null;
    this.adding--;
  }

  travel = (from: "past" | "undone") =>
    this.#run(async () => {
      const [text, ...rest] = this[from];
      if (text === undefined || !this.draft) return;
      const [draft, to] = [await this.#ask({ text }), from === "past" ? "undone" : "past"] as const;
      [this[from], this[to]] = [rest, [this.draft.text, ...this[to]]];
      this.#show(draft);
    });
}
