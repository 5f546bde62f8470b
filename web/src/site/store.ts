/**
 * Python's home folder, which is in memory, kept in IndexedDB.
 *
 * A file is stored in blocks, so that a step writes only the few that it changed. Each write is
 * one transaction, and fails if anything else has written since this store was read.
 */
import { openDB, type IDBPDatabase } from "idb";
import type { PyodideAPI } from "pyodide";
import { HOME } from "./status";

const BLOCK = 32_768;
type Entry = { size: number; time: number };
type File = { data: Uint8Array; time: number };
type Files = PyodideAPI["FS"];

export class Overtaken extends Error {}

const blocksOf = (path: string, from = 0) => IDBKeyRange.bound([path, from], [path, Infinity]);

function* pathsIn(FS: Files, folder: string): Generator<[string, number]> {
  for (const name of FS.readdir(folder) as string[]) {
    if (name === "." || name === "..") continue;
    const { mode, mtime } = FS.stat(`${folder}/${name}`);
    if (FS.isDir(mode)) yield* pathsIn(FS, `${folder}/${name}`);
    else yield [`${folder}/${name}`, +mtime];
  }
}

function same(these: Uint8Array, those?: Uint8Array) {
  if (these.length !== those?.length) return false;
  for (let at = 0; at < these.length; at++) if (these[at] !== those[at]) return false;
  return true;
}

export class Store {
  #files = new Map<string, File>();
  #writing = Promise.resolve();
  revision = 0;

  private constructor(
    private FS: Files,
    readonly db: IDBPDatabase,
  ) {}

  /** Makes the home folder what was last stored. */
  static async open(name: string, FS: Files) {
    const db = await openDB(name, 1, {
      upgrade: (made) => ["files", "blocks", "state"].forEach((one) => made.createObjectStore(one)),
    });
    const store = new Store(FS, db);
    await store.#read();
    return store;
  }

  async #read() {
    const { FS } = this;
    const reading = this.db.transaction(["files", "blocks", "state"]);
    const [files, blocks] = [reading.objectStore("files"), reading.objectStore("blocks")];
    this.revision = (await reading.objectStore("state").get("revision")) ?? 0;
    FS.mkdirTree(HOME);
    for (const [path] of [...pathsIn(FS, HOME)]) FS.unlink(path);
    for (const path of (await files.getAllKeys()) as string[]) {
      const { size, time }: Entry = await files.get(path);
      const data = new Uint8Array(size);
      (await blocks.getAll(blocksOf(path))).forEach((block, at) => data.set(block, at * BLOCK));
      FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
      FS.writeFile(path, data);
      FS.utime(path, time, time);
      this.#files.set(path, { data, time });
    }
  }

  /** Resolves once all that is in the folder now is on disk. After one failure, it always fails. */
  flush = () => (this.#writing = this.#writing.then(() => this.#write()));

  async #write() {
    const present = new Map(pathsIn(this.FS, HOME));
    const gone = [...this.#files.keys()].filter((path) => !present.has(path));
    const changed = new Map<string, File>();
    for (const [path, time] of present) {
      if (time === this.#files.get(path)?.time) continue;
      // A millisecond early, so that another write within this one shows as a change.
      this.FS.utime(path, time - 1, time - 1);
      changed.set(path, { data: this.FS.readFile(path), time: time - 1 });
    }
    if (!gone.length && !changed.size) return;

    const names = ["files", "blocks", "state"];
    const writing = this.db.transaction(names, "readwrite", { durability: "strict" });
    const [files, blocks, state] = names.map((name) => writing.objectStore(name));
    if (((await state.get("revision")) ?? 0) !== this.revision) throw new Overtaken();
    const work: Promise<unknown>[] = [writing.done];
    try {
      for (const path of gone) work.push(files.delete(path), blocks.delete(blocksOf(path)));
      for (const [path, { data, time }] of changed) {
        const old = this.#files.get(path)?.data;
        let number = 0;
        for (let start = 0; start < data.length; start += BLOCK, number++) {
          const block = data.subarray(start, start + BLOCK);
          if (!same(block, old?.subarray(start, start + BLOCK)))
            work.push(blocks.put(block.slice(), [path, number]));
        }
        work.push(blocks.delete(blocksOf(path, number)));
        work.push(files.put({ size: data.length, time } satisfies Entry, path));
      }
      // A store that is full still takes a transaction that only deletes.
      if (changed.size) work.push(state.put(this.revision + 1, "revision"));
    } catch (error) {
      work.unshift(Promise.reject(error));
      writing.abort();
    }
    await Promise.all(work);
    if (changed.size) this.revision++;
    for (const path of gone) this.#files.delete(path);
    for (const [path, file] of changed) this.#files.set(path, file);
  }
}
