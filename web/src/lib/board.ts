/** What a rule system's `Board` and `Controls` are given, as their one prop `table`. */
import type { Landscaping } from "./scenery";
import type {
  Board,
  Line,
  Menu,
  Option,
  Peek,
  Preview,
  Prompt,
  RollPanel,
  Screen,
  Suggestion,
} from "./wire";

export type Value = number | string | (number | string)[];

/** Given to a board whose map can be drawn. A zone is known by its number, from 1. */
export interface Mapping {
  readonly chosen: number | null;
  choose(zone: number): void;
  /** Make the row of bands a map, or the map a row again. */
  toggle(): void;
  /** Move a zone to a point of the map or, with none, add one there. */
  put(at: [number, number], zone?: number): Promise<unknown>;
  /** Link a zone to another, or part them. */
  link(zone: number, other: number): Promise<unknown>;
  /** With no picture, the image behind the map is removed. */
  backdrop(picture?: string): void;
}

export interface Table<B extends Board = Board> {
  readonly screen: Screen;
  readonly board: B;
  /** Whose eyes: a side, or null for the GM's. */
  readonly seat: number | null;
  /** The GM, seeing everything, may give `Edit` commands. */
  readonly gm: boolean;
  /** Every prompt that waits for a person. */
  readonly open: Prompt[];
  /** What a captain suggests for the prompt in hand, once asked. `Controls` show a tuple. */
  readonly suggestion: Suggestion | null;
  /** The prompt in hand, if this page may answer one. */
  readonly prompt: Prompt | null;
  /** The options of its open menu, or of the menu that is pointed at. */
  readonly options: Option[];
  readonly menu: Menu | null;
  /** The option whose button is under the pointer or has the focus. */
  readonly pointed: Option | null;
  /** The roll in hand, else the last one. */
  readonly roll: RollPanel | null;
  /** The lines of the log that came last. */
  readonly news: Line[];
  readonly selected: number | null;
  /** An answer is on its way. */
  readonly busy: boolean;
  /** Only where places can be changed. */
  readonly landscaping?: Landscaping;
  /** Only in the editor. */
  readonly mapping?: Mapping;
  /** What the GM is about to put on the board, if anything. */
  readonly hand?: { readonly held: object | null };
  /** Select a piece, and bring up its prompt if it has one for this page. */
  select(piece: number | null): void;
  /** Bring up one of the open prompts. */
  pick(prompt: string): void;
  /** The option that tapping a piece would choose, or whose `detail` says why it cannot. */
  aimedAt(piece: number): Option | undefined;
  /** Choose the piece if it is a target, else select it. */
  tap(piece: number): void;
  /** Resolves to whether it was accepted. A refusal is shown for you. */
  answer(value: Value, prompt?: string): Promise<boolean>;
  command(command: Record<string, unknown>): Promise<boolean>;
  /** Resolves to null if it was refused, or overtaken by a later peek with the same `ask`. */
  peek(peek: Partial<Peek>): Promise<Preview | null>;
}
