/** The start page's tools: each `tools/<name>/Tool.svelte`, and those of the rule systems. */
import { SYSTEMS, type ToolModule } from "../systems";

const shared = import.meta.glob<ToolModule>("../tools/*/Tool.svelte", { eager: true });

export const TOOLS = [
  ...Object.entries(shared).map(([path, module]) => [path.split("/")[2], module] as const),
  ...Object.values(SYSTEMS).flatMap((system) => Object.entries(system.tools)),
]
  .sort(([, a], [, b]) => a.order - b.order)
  .map(([name, { default: Page, title, blurb }]) => ({ name, title, blurb, Page }));
