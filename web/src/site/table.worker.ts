/** The worker that holds the table, for every tab of this browser and for phones on a relay. */
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { Bytes } from "../lib/channel";
import { Jobs } from "./jobs";
import { addNumpy, startPython } from "./python";
import type { Gateway } from "./relay/gateway";
import type { Site } from "./site";
import { TOO_OLD, type Page, type Port, type Status, type Word } from "./status";
import { Overtaken, Store } from "./store";

const NOT_SAVED = "The last step could not be saved, so it has not happened.";
const FULL = `${NOT_SAVED} The GM's browser is out of room: delete a fight, or free some space.`;
const FAILED = `${NOT_SAVED} The GM's browser would not store it.`;
const BLOCKED =
  "This browser does not let Farway store anything, so no fight could be saved. " +
  "Allow this site to keep data, or free some space.";

const tell = (status: Partial<Status>) => postMessage(status);

class Host {
  /** `Tab` in table/tab.py, and the store behind it. There are none while they are replaced. */
  #now: { tab: PyProxy; store: Store; pages: Set<Page> } | null = null;
  /** The name of this run of the table. A page that asks for another will hear of this one. */
  name = "";
  #jobs: Jobs;
  #gateway?: Promise<Gateway>;

  constructor(
    private site: Site,
    private python: PyodideAPI,
  ) {
    this.#jobs = new Jobs(site);
  }

  /** Starts the table from what is stored. */
  async open(trouble = "") {
    const { Tab } = this.python.pyimport("farway.table.tab");
    const blocked = () => Promise.reject(new Error(BLOCKED));
    const store = await Store.open(this.site.name, this.python.FS).catch(blocked);
    const tab = Tab(this, trouble);
    await store.flush().catch(blocked);
    this.#now = { tab, store, pages: new Set() };
    this.name = crypto.randomUUID();
    tell({ progress: 1, run: this.name, revision: store.revision });
  }

  /** No page is sent anything until all that led to it is stored. */
  attend(page: Page, { own }: { own: boolean }): Port | undefined {
    const now = this.#now;
    if (!now) return void page.close();
    const { tab, store, pages } = now;
    const send = async (message: PyProxy) => {
      const [data, before] = [message.toJs(), store.revision];
      try {
        await store.flush();
      } catch (error) {
        return this.#now === now ? void this.#fallBack(error as Error).catch(fail) : undefined;
      }
      if (store.revision !== before) {
        tab.table.rooms.trouble = "";
        tell({ revision: store.revision });
      }
      if (pages.has(page)) await page.send(data);
    };
    pages.add(page);
    return tab.attend({ send, close: () => pages.delete(page) && page.close() }, own);
  }

  /** The table is ahead of the store, so it is thrown away. Every page comes back by itself. */
  async #fallBack(error: Error) {
    const { tab, store, pages } = this.#now!;
    const reason = error.name === "QuotaExceededError" ? FULL : FAILED;
    [this.#now, this.name] = [null, ""];
    for (const page of pages) page.close(reason);
    pages.clear();
    await tab.close();
    store.db.close();
    await this.open(error instanceof Overtaken ? "" : reason);
  }

  // These three are `Browser` in table/tab.py.

  install = () =>
    addNumpy(this.site, this.python).then(
      () => true,
      () => false,
    );

  run = (job: PyProxy) => this.#jobs.run(job.toJs());

  async listen(relay: string, secret: string) {
    if (relay)
      this.#gateway ??= import("./relay/gateway").then(({ Gateway }) =>
        Gateway.make(secret, this.site.version, (page) => this.attend(page, { own: false })),
      );
    return (await this.#gateway)?.listen(relay) ?? { via: "", connected: false };
  }
}

/** A page holds a lock of its line's name for as long as it wants the line, or lives. */
function answer(host: Host, name: string) {
  const line = new BroadcastChannel(name);
  let open = true;
  const hangUp = (reason = "") => {
    if (open) line.postMessage(reason);
    open = false;
    line.close();
  };
  line.postMessage(true);
  const send = (data: Uint8Array) => open && line.postMessage(data);
  const port = host.attend({ send, close: hangUp }, { own: true });
  line.onmessage = ({ data }) => data instanceof Uint8Array && port?.put(data as Bytes);
  navigator.locks.request(name, () => port?.close());
}

function fail(error: Error) {
  console.error(error);
  const said = [TOO_OLD, BLOCKED].includes(error.message);
  const why = error.message.trim().split("\n").at(-1);
  tell({ trouble: said ? error.message : `Check your connection, and try again. (${why})` });
}

async function start(site: Site) {
  const host = new Host(site, await startPython(site, (share) => tell({ progress: 0.8 * share })));
  tell({ progress: 0.9 });
  new BroadcastChannel(site.name).onmessage = ({ data }: MessageEvent<Word>) =>
    "line" in data && data.run === host.name && answer(host, data.line);
  await host.open();
}

onmessage = ({ data }) => start(data).catch(fail);
