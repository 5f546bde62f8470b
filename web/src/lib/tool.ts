/**
 * A start-page tool is `tools/<name>/Tool.svelte`. Its module script exports a `title` and a
 * `blurb`, and its one prop is `tool`.
 */
import type { Component } from "svelte";
import { api, startScenario } from "./api";

export interface Tool {
  /** POST JSON to a route of `farway/table/tools/<name>.py`. A refusal throws a `Refusal`. */
  call<T>(route: string, body?: unknown): Promise<T>;
  /** Start an encounter from a scenario's YAML or JSON, and open it. */
  start(scenario: string): Promise<void>;
}

type Module = { default: Component<{ tool: Tool }>; title: string; blurb: string };
const found = import.meta.glob<Module>("../tools/*/Tool.svelte", { eager: true });

const tools = Object.entries(found).map(([path, { default: Page, title, blurb }]) => {
  const name = path.split("/")[2];
  const tool: Tool = {
    call: (route, body = {}) => api(`tools/${name}/${route}`, body),
    start: (scenario) => startScenario(new Blob([scenario]), title),
  };
  return { name, title, blurb, Page, tool };
});

/** As a GM comes to need them. Any other tool goes first. */
const ORDER = ["editor", "chase", "forecast", "sketch", "after"];
export const TOOLS = tools.sort((a, b) => ORDER.indexOf(a.name) - ORDER.indexOf(b.name));
