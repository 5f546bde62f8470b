/** What publish.py tells the page. The installed program's page has no `site`. */
import type { Example } from "../lib/wire";

type Pack = { file: string; bytes: number };
export type Site = {
  version: string;
  relay: string;
  packs: Record<"runtime" | "farway" | "numpy", Pack>;
  files: string[];
  examples: Example[];
  /** The address of its folder. */
  home: string;
  /** Of its cache, store, lock and channel. Sites under different paths share nothing. */
  name: string;
};

/** The key that the GM's own pages show: `OWN` in table/tab.py. */
export const OWN = "own";

export function siteOf(page: Document): Site | null {
  const told = page.getElementById("site")?.textContent;
  const { href, pathname } = new URL(".", location.href);
  return told ? { ...JSON.parse(told), home: href, name: `farway ${pathname}` } : null;
}

export const site = siteOf(document);
