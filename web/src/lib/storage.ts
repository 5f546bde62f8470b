/** All that the page stores. Storage may be blocked or full, and then it lasts as the page does. */
class Store {
  #unstored = new Map<string, string | null>();

  constructor(private area: "localStorage" | "sessionStorage") {}

  get(key: string): string | null {
    if (this.#unstored.has(key)) return this.#unstored.get(key) ?? null;
    try {
      return window[this.area].getItem(key);
    } catch {
      return null;
    }
  }

  /** Null removes it. False if it will not outlast the page. */
  set(key: string, text: string | null): boolean {
    try {
      if (text === null) window[this.area].removeItem(key);
      else window[this.area].setItem(key, text);
      this.#unstored.delete(key);
      return true;
    } catch {
      this.#unstored.set(key, text);
      return false;
    }
  }

  read = <T>(key: string): T | null => JSON.parse(this.get(key) ?? "null");
  write = (key: string, value: unknown) => this.set(key, JSON.stringify(value));
}

/** Shared by every tab, and kept through a restart. */
export const inBrowser = new Store("localStorage");
/** This tab's own, kept through a reload and Back. */
export const inTab = new Store("sessionStorage");

const SET_ASIDE = 4;

/**
 * Something that the GM is making. Each tab has its own, and a new tab starts from the latest.
 * What another tab made is set aside, and not overwritten.
 */
export class Work<T> {
  #json: string | null;
  #lasts = true;

  constructor(private name: string) {
    this.#json = inTab.get(name) ?? inBrowser.get(name);
  }

  get value(): T | null {
    return JSON.parse(this.#json ?? "null");
  }

  /** False if it will not outlast the page. */
  keep(value: T): boolean {
    const json = JSON.stringify(value);
    if (json === this.#json) return this.#lasts;
    const others = this.#others().filter((one) => one !== json);
    // Restoring a backup may have set more aside.
    inBrowser.write(
      `${this.name} set aside`,
      others.slice(0, Math.max(SET_ASIDE, this.#aside().length)),
    );
    inTab.set(this.name, (this.#json = json));
    return (this.#lasts = inBrowser.set(this.name, json));
  }

  /** What other tabs made, the latest first. */
  others = (): T[] => this.#others().map((one) => JSON.parse(one));

  /** Sets these aside too, after all that is there. False if they will not outlast the page. */
  add = (values: T[]) =>
    inBrowser.write(`${this.name} set aside`, [
      ...this.#aside(),
      ...values.map((one) => JSON.stringify(one)),
    ]);

  #aside = () => inBrowser.read<string[]>(`${this.name} set aside`) ?? [];

  #others(): string[] {
    const own = inTab.get(this.name);
    return [inBrowser.get(this.name) ?? [], this.#aside()].flat().filter((one) => one !== own);
  }
}
