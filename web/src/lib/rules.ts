/** The rules reference, cut at its `### F3 Title` headings. */
import { marked } from "marked";

const pages = import.meta.glob<string>("../../../docs/rules/*.md", {
  eager: true,
  query: "?raw",
  import: "default",
});

const RULES = new Map(
  Object.values(pages)
    .flatMap((page) => page.split(/^(?=#{1,3} )/m))
    .map((section) => /^### ([A-Z]\d+) (.*)\s([^]*)/.exec(section))
    .filter((found) => found !== null)
    .map(([, id, title, text]) => [id, { title, text }]),
);

export function rule(id: string): { title: string; html: string } | undefined {
  const found = RULES.get(id);
  if (!found) return undefined;
  // Pictures and links point into the docs folder, which the page does not carry.
  const text = found.text.replace(/!\[.*?\]\(.*?\)/g, "").replace(/\[(.*?)\]\(.*?\)/g, "$1");
  return { title: found.title, html: marked.parse(text, { async: false }) };
}
