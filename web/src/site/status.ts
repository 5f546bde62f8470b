/** What the tabs and workers of one browser say to each other. */
import type { Bytes } from "../lib/channel";

export type Status = {
  version: string;
  /** From 0 to 1. */
  progress: number;
  /** Names this run of the table, once it is ready. */
  run: string;
  /** Counts the writes to the store. */
  revision: number;
  /** Why there will be no table. */
  trouble: string;
};

/** On the site's channel: the hosting tab's status, a request for it, or a page's new line. */
export type Word = { status: Status } | { asking: true } | { line: string; run: string };

/** A page, as the table has it. The table waits for what `send` returns. */
export type Page = { send(data: Bytes): unknown; close(reason?: string): void };
/** The table, as a page's transport has it: `Port` in table/tab.py. */
export type Port = { put(data: Bytes): void; close(): void };

export const HOME = "/farway";
export const TOO_OLD =
  "This browser is too old to host Farway, though it may still join a table as a player. " +
  "Update it, or use a recent Chrome, Edge, Firefox or Safari.";
