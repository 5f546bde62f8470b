/**
 * The table in this browser. The tab that holds the lock runs it, and every tab is its page.
 * If that tab closes, or falls asleep, another takes over.
 */
import { UNREACHED, type Bytes, type Open } from "../lib/channel";
import { keepOffline } from "./offline";
import { site as running } from "./site";
import { TOO_OLD, type Status, type Word } from "./status";

const site = running!;
const ASLEEP_AFTER = 5;
const INSECURE = "A browser hosts Farway only from an address that starts with https.";
const OTHER_TAB = "Another tab has a different version of Farway. Close it, or reload it.";
const NO_WORKER = "Check your connection, and try again.";
const NO_LOCK = "This browser does not let Farway store anything. Allow this site to keep data.";
const NO_TABLE = "This link opens only in the GM's own browser, while Farway is open there.";

class Hosting {
  status = $state.raw<Status>({ version: "", progress: 0, run: "", revision: 0, trouble: "" });
  #tabs?: BroadcastChannel;
  #worker?: Worker;
  #wanted = false;
  #unanswered = 0;
  #watchers = new Array<() => void>();

  /** Offer to run the table. A player's page never does. */
  start() {
    if (this.#wanted) return;
    this.#wanted = true;
    if (!isSecureContext) return this.#update({ trouble: INSECURE });
    // WebAssembly's exceptions are the first thing that Pyodide needs, and cost nothing to look for.
    const able = navigator.locks && self.DecompressionStream && "Tag" in (self.WebAssembly ?? {});
    if (!able) return this.#update({ trouble: TOO_OLD });
    this.#listen();
    this.#queue({ steal: false });
  }

  async #queue({ steal }: { steal: boolean }) {
    const lead = () => new Promise(() => this.#lead());
    const error = await navigator.locks.request(site.name, { steal }, lead).catch((why) => why);
    if ((error as Error).name !== "AbortError") return this.#update({ trouble: NO_LOCK });
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#update({ run: "" });
    if (!steal) this.#queue({ steal });
  }

  #lead() {
    this.#worker = new Worker(new URL("./table.worker.ts", import.meta.url), { type: "module" });
    this.#worker.onerror = () => this.status.run || this.#update({ trouble: NO_WORKER });
    this.#worker.onmessage = ({ data }: MessageEvent<Partial<Status>>) => {
      if (data.run && !this.status.run) keepOffline().catch(console.warn);
      this.#update(data);
    };
    this.#worker.postMessage(site);
    this.#update({ version: site.version, progress: 0, run: "", trouble: "" });
  }

  #update(change: Partial<Status>) {
    this.status = { ...this.status, ...change };
    if (this.#worker) this.#say({ status: this.status });
    for (const watcher of this.#watchers) watcher();
  }

  #say = (word: Word) => this.#tabs?.postMessage(word);

  #listen() {
    if (this.#tabs) return;
    this.#tabs = new BroadcastChannel(site.name);
    this.#tabs.onmessage = ({ data }: MessageEvent<Word>) => {
      if (this.#worker) return "asking" in data && this.#say({ status: this.status });
      if (!("status" in data)) return;
      this.#unanswered = 0;
      const alike = data.status.version === site.version;
      this.#update(alike ? data.status : { run: "", trouble: OTHER_TAB });
    };
    this.#say({ asking: true });
    setInterval(() => {
      if (this.#worker || document.hidden) return void (this.#unanswered = 0);
      if (this.#wanted && this.#unanswered++ === ASLEEP_AFTER) this.#queue({ steal: true });
      this.#say({ asking: true });
    }, 1000);
  }

  /** A line to the table. It waits for Python to start, however long that takes. */
  open: Open = (ondata, onlost) => {
    this.#listen();
    const name = crypto.randomUUID();
    const line = new BroadcastChannel(name);
    let early: Bytes[] | null = [];
    let [asked, closed, release] = ["", false, () => {}];

    const watch = () => {
      const { run } = this.status;
      if (run === asked) return;
      if (!early) return onlost();
      if ((asked = run)) this.#say({ line: name, run });
    };
    navigator.locks.request(name, async () => {
      if (closed) return;
      this.#watchers.push(watch);
      watch();
      await new Promise<void>((resolve) => (release = resolve));
    });
    line.onmessage = ({ data }) => {
      if (typeof data === "string") return onlost(data || undefined);
      if (data !== true) return ondata(data);
      early?.forEach((piece) => line.postMessage(piece));
      early = null;
    };
    return {
      slack: this.#wanted ? Infinity : 2,
      silence: () => (this.#wanted || !early ? UNREACHED : NO_TABLE),
      send: (data) => (early ? early.push(data) : line.postMessage(data)),
      close: () => {
        closed = true;
        this.#watchers = this.#watchers.filter((other) => other !== watch);
        line.close();
        release();
      },
    };
  };
}

export const hosting = new Hosting();
