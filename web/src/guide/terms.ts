/** The glossary, and finding its words wherever they stand on the page. */
import page from "../../../docs/glossary.md?raw";
import { SYSTEMS } from "../systems";

type Term = { names: string[]; meaning: string; rule: string };

const SECTIONS = new Map(
  page
    .split(/^## /m)
    .slice(1)
    .map((section) => {
      const [title, ...lines] = section.split(/\r?\n/);
      const rows = lines.filter((line) => line.startsWith("|")).slice(2);
      const terms = rows.map((row): Term => {
        const [, names, meaning, rule] = row.split("|").map((cell) => cell.trim());
        return { names: names.split(", "), meaning, rule };
      });
      return [title, terms];
    }),
);

/** A system's own terms come first, as some words mean one thing in each. */
export const termsOf = (system: string): Term[] =>
  [...(SYSTEMS[system]?.glossary ?? []), "Every system"].flatMap(
    (title) => SECTIONS.get(title) ?? [],
  );

/** A name with a capital must have it, which tells "Good" on the ladder from "good". */
function pattern(name: string): RegExp {
  const anyCase = name === name.toLowerCase() ? "i" : "";
  return new RegExp(`(?<![\\p{L}])${name}(?:e?s|e?d)?(?![\\p{L}])`, `gu${anyCase}`);
}

export type Found = { term: Term; word: string; box: DOMRect };

/** The longest term that is written at a point of the window. */
export function termAt(x: number, y: number, system: string): Found | null {
  const element = document.elementFromPoint(x, y);
  const texts = [...(element?.childNodes ?? [])].filter((node) => node instanceof Text);
  const range = document.createRange();
  let found: Found | null = null;
  for (const text of texts) {
    for (const term of termsOf(system)) {
      for (const match of term.names.flatMap((name) => [...text.data.matchAll(pattern(name))])) {
        range.setStart(text, match.index);
        range.setEnd(text, match.index + match[0].length);
        const box = [...range.getClientRects()].find(
          (one) => x >= one.left && x <= one.right && y >= one.top - 4 && y <= one.bottom + 4,
        );
        if (box && match[0].length > (found?.word.length ?? 0))
          found = { term, word: match[0], box };
      }
    }
  }
  return found;
}
