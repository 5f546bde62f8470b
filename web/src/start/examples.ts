/** The manual's list of examples: their order, and what to pick each for. */
import page from "../../../docs/examples.md?raw";
import type { Example } from "../lib/wire";

const rows = [...page.matchAll(/^\| `(.+)` \| .+ \| (.+) \|/gm)];

export const inManualOrder = (examples: Example[]) =>
  rows.flatMap(([, id, reason]) =>
    examples.filter((one) => one.id === id).map((one) => ({ ...one, reason })),
  );
