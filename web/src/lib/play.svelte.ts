/** What the person at this page is doing: the prompt in hand, the open menu, the selection. */
import type { Table, Value } from "./board";
import { Hand } from "./hand.svelte";
import { isReworded, menuOf, steadied, under, type Button } from "./menu";
import { notices } from "./notices.svelte";
import type { Seat } from "./seat.svelte";
import { ask } from "./table";
import type {
  Offer,
  OwnGame,
  Part,
  Peek,
  Preview,
  Prompt,
  Request,
  Station,
  Suggestion,
  Tag,
  Turn,
} from "./wire";

type Rewinding = { line: number; epoch: number };
export type Sheet =
  | { kind: "why"; title: string; parts: Part[]; rule: string; rewinds?: Offer[]; at?: Rewinding }
  | { kind: "offer"; offer: Offer; at?: Rewinding }
  | { kind: "tag"; tag: Tag; ship: number | null }
  | { kind: "orders"; own: OwnGame }
  | { kind: "library"; side: number }
  | { kind: "form"; name: string; ship?: number }
  | { kind: "menu" | "invite" | "forecast" | "glossary" | "about" | "say" };

type Peeking = { peek: Peek; resolve: (preview: Preview | null) => void };

export class Play implements Table {
  sheet = $state.raw<Sheet | null>(null);
  selected = $state<number | null>(null);
  busy = $state(false);
  /** The prompt that the person chose to answer first, if several are open. */
  picked = $state("");
  /** What goes with this page's next order. */
  words = $state("");
  #opened = $state.raw({ prompt: "", path: [] as string[] });
  #pointed = $state.raw<{ prompt: string; button: Button } | null>(null);
  #peeks: Record<string, Peeking | null> = {};

  /** How long the log was when this page last answered. */
  #read = $state(0);

  constructor(readonly link: Seat) {}

  readonly hand: Hand = new Hand(() => this.places ?? [], this.send.bind(this));
  /** Their names, or null on a board that can have none. */
  get places() {
    return "places" in this.board ? this.board.places.map((one) => one.name) : null;
  }
  get landscaping() {
    return this.hand.arranging ? this.hand : undefined;
  }

  get screen() {
    return this.link.screen!;
  }
  get board() {
    return this.screen.board;
  }
  get news() {
    return this.link.news.map((entry) => entry.line);
  }
  get update() {
    return this.link.update!;
  }
  get desk() {
    return this.update.desk;
  }
  get seat() {
    return this.update.you.side;
  }
  get gm() {
    return this.desk !== null && this.seat === null;
  }

  /** The last outline that was filled in. It stands in until a newer one comes. */
  #filled = $state.raw<Prompt | null>(null);
  /** Each open question as this page first had it. */
  #first: Record<string, Prompt | undefined> = {};
  readonly #asked: (Prompt & { turn: Turn })[] = $derived.by(() => {
    const known = this.#first;
    this.#first = {};
    return this.screen.prompts.flatMap((sent) => {
      const turn = this.update.turns.find((one) => one.id === sent.id);
      const now = sent.outline && this.#filled?.id === sent.id ? this.#filled : sent;
      const was = known[now.id];
      const first = was && !now.outline && !isReworded(was, now) ? was : now;
      if (!now.outline) this.#first[now.id] = first;
      return turn ? [{ ...steadied(first, now), turn }] : [];
    });
  });
  /** The prompts that wait for a person. */
  readonly open = $derived(this.#asked.filter((prompt) => !prompt.turn.thrown));
  readonly mine = $derived(this.open.filter((prompt) => prompt.turn.mine));
  readonly answerable = $derived.by(() => (this.desk ? this.open : this.mine));
  /** Real dice that wait for the others to fall, and that this page may still correct. */
  readonly entered = $derived.by(() =>
    this.#asked.filter(({ turn }) => turn.entered !== null && (turn.mine || this.desk)),
  );
  /** The one of those that is being corrected. */
  correcting = $state("");
  /** A question stays in hand when an earlier one comes back. */
  #inHand: string | undefined;
  readonly prompt = $derived.by(() => {
    const prompt =
      this.entered.find((one) => one.id === this.correcting) ??
      this.answerable.find((one) => one.id === this.picked) ??
      this.mine.find((one) => this.isOwn(one)) ??
      this.mine.find((one) => one.id === this.#inHand) ??
      this.mine.at(0);
    this.#inHand = prompt?.id;
    return prompt ?? null;
  });
  /** The prompt's menus are open, if only at the top: past the best orders, to all of them. */
  readonly browsing = $derived(this.#opened.prompt === this.prompt?.id);
  readonly path = $derived(this.browsing ? this.#opened.path : []);
  /** The characters whose orders this page gives on one panel, if the prompt in hand is on it. */
  readonly crew = $derived.by(() => {
    const held = this.screen.stations
      .filter((one) => this.update.you.speaks_for.includes(one.crew) && !this.isOwn(one))
      .map((station) => ({
        station,
        prompt: this.mine.find((one) => this.stationOf(one) === station),
      }));
    const inHand = held.some(({ prompt }) => prompt === this.prompt);
    return held.length > 1 && inHand && !this.browsing ? held : [];
  });
  readonly #button = $derived(
    this.#pointed && this.#pointed.prompt === this.prompt?.id ? this.#pointed.button : null,
  );
  readonly pointed = $derived(this.#button?.option ?? null);
  readonly #shown = $derived(this.#button?.path ?? this.path);
  readonly options = $derived.by(() => {
    const all = under(this.prompt?.options ?? [], this.#shown);
    return all.length === 1 ? all : all.filter((one) => one.menu.length === this.#shown.length);
  });
  readonly menu = $derived(this.prompt?.menus.find((one) => one.label === this.#shown[0]) ?? null);
  readonly roll = $derived.by(
    () =>
      this.screen.roll ?? this.link.log.entries.findLast((one) => one.line.roll)?.line.roll ?? null,
  );

  /** What has been told since this page last answered, if the last roll alone does not say it. */
  readonly missed = $derived.by(() => {
    const { start, entries, told } = this.link.log;
    const first = Math.max(start, this.#read, start + entries.length - 30);
    const oneRoll = entries.slice(first - start).filter(({ line }) => line.roll).length === 1;
    if (oneRoll && !this.screen.result) return [];
    return told.filter(
      ({ kind, lines }) => kind !== "heading" && kind !== "result" && Math.max(...lines) >= first,
    );
  });

  /** The id of the prompt in hand, if it came as an outline. */
  readonly outlined = $derived.by(
    () => this.screen.prompts.find((one) => one.outline && one.id === this.prompt?.id)?.id,
  );

  async fillIn(id: string) {
    const prompt = await ask({ type: "FillIn", ask: id }).catch(() => null);
    if (prompt && id === this.outlined) this.#filled = prompt;
  }

  #advice = $state.raw<{ prompt: string; suggestion: Suggestion | null } | null>(null);
  readonly suggestion = $derived(
    this.#advice && this.#advice.prompt === this.prompt?.id ? this.#advice.suggestion : null,
  );
  readonly thinking = $derived(this.#advice?.prompt === this.prompt?.id && !this.suggestion);

  async suggest(id: string) {
    this.#advice = { prompt: id, suggestion: null };
    const suggestion = await ask({ type: "Suggest", ask: id }).catch(notices.fail);
    if (this.#advice?.prompt !== id) return;
    this.#advice = suggestion ? { prompt: id, suggestion } : null;
    const option = this.prompt?.options.find((one) => one.answer === this.suggestion?.value);
    if (!this.prompt || !option || option.answer === null || this.prompt.namings.length) return;
    const best = this.prompt.best.some((one) => one.answer === option.answer);
    if (best && !this.crew.length) this.#close();
    else this.openMenu(menuOf(this.prompt, option));
  }

  /** Whether it is of the character in whose seat this player sits. */
  isOwn({ piece, crew }: { piece: number; crew?: unknown }) {
    const { you } = this.update;
    return you.crew !== null && piece === you.ship && crew === you.crew;
  }

  stationOf({ piece, crew }: Prompt): Station | undefined {
    return this.screen.stations.find((one) => one.piece === piece && one.crew === crew);
  }

  /** One at a time, as each order may leave no room for the next. The rest stay asked. */
  async sameAgain() {
    for (const id of this.crew.map(({ prompt }) => prompt?.id)) {
      const again = this.mine.find((one) => one.id === id)?.again;
      if (again?.answer != null && !(await this.answer(again.answer, id))) return;
    }
  }

  /** The question comes back to hand, as the person means to answer it anew. */
  async takeBack() {
    const before = this.mine.map((one) => one.id);
    if (await this.send({ type: "TakeBack" }))
      this.pick(this.mine.find((one) => !before.includes(one.id))?.id ?? "");
  }

  pick(prompt: string) {
    [this.picked, this.correcting] = [prompt, ""];
  }

  openMenu(path: string[]) {
    this.#opened = { prompt: this.prompt?.id ?? "", path };
    this.#pointed = null;
  }

  back() {
    if (this.path.length) this.openMenu(this.path.slice(0, -1));
    else this.#close();
  }

  #close() {
    this.#opened = { prompt: "", path: [] };
    if (this.prompt?.turn.mine && this.stationOf(this.prompt)) this.picked = this.#inHand = "";
  }

  point(button: Button | null) {
    this.#pointed = button && this.prompt && { prompt: this.prompt.id, button };
  }

  select(piece: number | null) {
    this.selected = piece;
    if (this.prompt?.piece === piece) return;
    this.picked = this.mine.find((prompt) => prompt.piece === piece)?.id ?? this.picked;
  }

  aimedAt(piece: number) {
    const aimed = this.#shown.length ? this.options.filter((one) => one.target === piece) : [];
    const usable = aimed.filter((one) => one.answer !== null);
    return usable.length > 1 ? undefined : (usable[0] ?? aimed[0]);
  }

  tap(piece: number) {
    const option = this.aimedAt(piece);
    if (option?.answer != null) return void this.answer(option.answer);
    if (option) notices.show(option.detail);
    this.select(piece);
  }

  /** One change at a time, so that a double tap is a single one. */
  async send(request: Request): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    notices.withdraw();
    const read = this.link.log.start + this.link.log.entries.length;
    const done = await this.link.ask(request);
    if (done) this.#read = read;
    this.busy = false;
    return done;
  }

  async answer(value: Value, ask = this.prompt?.id ?? "") {
    const taken = await this.send({ type: "Choose", ask, value, words: this.words });
    if (taken) this.words = "";
    // An answer that is taken back is asked for under the same id, and from the top.
    if (taken && this.#opened.prompt === ask) this.#opened = { prompt: "", path: [] };
    return taken;
  }

  command(command: Record<string, unknown>) {
    return this.link.ask({ type: "Give", command });
  }

  /** The offers that this page may take. */
  usable(offers: Offer[]): Offer[] {
    const { commands } = this.update.you;
    return this.desk
      ? offers
      : offers.filter((one) => commands.includes(one.command.ship as number));
  }

  take(offer: Offer, at?: Rewinding) {
    this.sheet = offer.blanks.length ? { kind: "offer", offer, at } : null;
    if (!this.sheet) this.give(offer.command, at);
  }

  give(command: Record<string, unknown>, at?: Rewinding) {
    return this.send(at ? { type: "Rewind", ...at, command } : { type: "Give", command });
  }

  /** A drag peeks faster than the table answers, so only its latest peek waits in line. */
  peek(asked: Partial<Peek>): Promise<Preview | null> {
    const peek = { ask: "", values: [], observer: null, target: null, ...asked };
    return new Promise((resolve) => {
      const idle = !(peek.ask in this.#peeks);
      this.#peeks[peek.ask]?.resolve(null);
      this.#peeks[peek.ask] = { peek, resolve };
      if (idle) this.#drain(peek.ask);
    });
  }

  async #drain(id: string) {
    for (let next; (next = this.#peeks[id]);) {
      this.#peeks[id] = null;
      const rest = new Promise((done) => setTimeout(done, 25));
      next.resolve(await ask({ type: "Look", peek: next.peek }).catch(() => null));
      await rest;
    }
    delete this.#peeks[id];
  }
}
