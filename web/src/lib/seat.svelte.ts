/** What the table has told this page. */
import { Connection, LOST, type Listener } from "./connection";
import { notices } from "./notices.svelte";
import { patched } from "./patches";
import { inTab } from "./storage";
import { ask, seated } from "./table";
import { aboutToChange } from "./taps";
import type {
  Farewell,
  Lobby,
  LogEntry,
  LogPage,
  Reply,
  Request,
  Said,
  Screen,
  Update,
} from "./wire";
import { textOf } from "./words";

const SILENCE = 3000;
const UNHEARD = "The table is back, but may have missed your last tap. Check, and tap again.";

export class Seat implements Listener {
  update = $state.raw<Update | null>(null);
  screen = $state.raw<Screen | null>(null);
  log = $state.raw<LogPage>({ start: 0, entries: [], told: [], retold: 0, fresh: true });
  /** The lines that came last, for a screen reader. */
  news = $state.raw<LogEntry[]>([]);
  /** All that people have said, each with its place among the log's lines. */
  words = $state.raw<Said[]>([]);
  /** Those of them that came last. */
  justSaid = $state.raw<Said[]>([]);
  lobby = $state.raw<Lobby | null>(null);
  farewell = $state.raw<Farewell | null>(null);
  /** Why the table cannot be heard, if it cannot. */
  offline = $state("");
  readonly connection: Connection;
  /** The table was lost with a request unanswered. */
  #unheard = false;

  constructor(
    private key: string,
    private encounter = "",
  ) {
    this.connection = seated.connection = new Connection(this, SILENCE);
  }

  hello() {
    // A reload must not show the GM's secrets to a room that was looking through a side's eyes.
    const eyes = inTab.read<number>(`eyes ${this.encounter}`);
    return { key: this.key, encounter: this.encounter, eyes };
  }

  lost(why: string) {
    this.offline = why;
  }

  hear(message: Update | Lobby | Farewell | Reply) {
    this.offline = "";
    if (message.type === "Reply") {
      if (message.refused) notices.show(message.refused, true);
      return;
    }
    this.farewell = message.type === "Farewell" ? message : null;
    if (message.type === "Farewell" && !["limit", "between"].includes(message.cause))
      this.connection.close(message.reason);
    if (message.type === "Lobby") this.lobby = message;
    if (message.type === "Update") this.#take(message);
  }

  #take(update: Update) {
    aboutToChange();
    if (this.#unheard) notices.show(UNHEARD, true);
    this.#unheard = false;
    if (this.update && update.undone > this.update.undone && !update.desk) {
      notices.show("Play has been taken back a step.");
    }
    if (update.desk) inTab.set(`eyes ${this.encounter}`, `${update.you.side}`);
    if (update.words) {
      const sameEyes = this.update?.you.side === update.you.side;
      const known = this.words.map(({ line }) => textOf(line));
      const fresh = update.words.filter(({ line }) => {
        const at = known.indexOf(textOf(line));
        return at < 0 || !known.splice(at, 1);
      });
      this.justSaid = sameEyes ? fresh : [];
      this.words = update.words;
    }
    this.update = update;
    this.screen = update.patches.reduce(patched, update.screen ?? this.screen!);
    if (!update.log) return;
    const { fresh, entries, retold } = update.log;
    const told = [...this.log.told.slice(0, this.log.told.length - retold), ...update.log.told];
    this.news = fresh ? [] : entries;
    this.log = fresh
      ? update.log
      : { ...this.log, entries: [...this.log.entries, ...entries], told };
    const spare = this.log.entries.length - 600;
    if (spare > 0) {
      const [kept, start] = [this.log.entries.slice(spare + 200), this.log.start + spare + 200];
      const left = this.log.told.filter(({ lines }) => lines[0] >= start);
      this.log = { ...this.log, start, entries: kept, told: left };
    }
  }

  /** Resolves to whether it was done. A refusal is shown. */
  ask = (request: Request): Promise<boolean> =>
    ask(request).then(
      () => true,
      (refusal: Error) => {
        this.#unheard ||= refusal.message === LOST;
        notices.fail(refusal);
        return false;
      },
    );

  /** Show the choice of seats. The player keeps their own until they take another. */
  async changeSeats() {
    this.lobby = (await ask({ type: "Seats" }).catch(notices.fail)) ?? null;
  }

  async loadOlder() {
    const page = await ask({ type: "Older", before: this.log.start }).catch(notices.fail);
    if (page && page.start + page.entries.length === this.log.start) {
      const told = [...page.told, ...this.log.told];
      this.log = { ...page, entries: [...page.entries, ...this.log.entries], told };
    }
  }
}
