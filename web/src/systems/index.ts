/** The rule systems. Only this file knows their names: the rest of the page asks a `System`. */
import type { Component } from "svelte";
import type { Table } from "../lib/board";
import type { Board } from "../lib/wire";
import * as chase from "./chase";
import * as vectors from "./vectors";
import * as zones from "./zones";

/** A start-page tool's `Tool.svelte`, with the exports of its module script. */
export interface ToolModule {
  default: Component;
  title: string;
  blurb: string;
  /** Its place on the start page, which lists the tools as a GM comes to need them. */
  order: number;
}

/** What a system's `index.ts` exports. */
export interface System<B extends Board = Board> {
  /** Its name as a heading, on a narrow button and within a sentence; then what it suits. */
  words: { title: string; short: string; phrase: string; blurb: string };
  Board: Component<{ table: Table<B> }>;
  /** Shown in a prompt that has `bounds`. */
  Controls: Component<{ table: Table<B> }> | null;
  Emblem: Component;
  /** Its sections of the glossary. The first wins where a word is in two. */
  glossary: string[];
  /** Credits and licenses, for the About box. */
  notices: string[];
  /** Its start-page tools, by the name in their links and routes. */
  tools: Record<string, ToolModule>;
  editing: {
    /** Such as "a Fate fight". A draft keeps its ships when it switches within a family. */
    family: string;
    /** Any ship can be drawn alone, so a missing board means a fault and not a missing ship. */
    hasMap: boolean;
    /** What to drag onto an empty board. */
    firstShip: string;
    /** Why it takes no character sheets, or null if it does. */
    sheetRefusal: string | null;
  };
}

type Registry = { [B in Board as B["system"]]: System<B> };
const registry: Registry = { zones, vectors, chase };

/** In the order shown. The cast is safe while a system is given only boards that bear its name. */
export const SYSTEMS = registry as Record<string, unknown> as Record<string, System>;
export const DEFAULT_SYSTEM: keyof Registry = "zones";
export const systemName = (name: string): string => SYSTEMS[name]?.words.title ?? name;
