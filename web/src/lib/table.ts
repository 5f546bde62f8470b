/** The page's one way to ask the table for anything. */
import { Connection } from "./connection";
import { route } from "./route.svelte";
import type { Fault, Replies, Request, Subject } from "./wire";

export type Kind = keyof Replies;
export type Asking<K extends Kind> = Request & { type: K };

export class Refusal extends Error {
  constructor(
    message: string,
    readonly faults: Fault[] = [],
  ) {
    super(message);
  }
}

/** What is wrong with a file, or else why the request failed. */
export const sentences = (error: Error): string[] =>
  error instanceof Refusal && error.faults.length
    ? error.faults.map(({ cause, fix }) => `${cause} ${fix}`)
    : [error.message];

const NEEDS_LINK = "This needs the GM's link, which Farway prints as it starts.";
/** A lost connection ends a forecast, so the tools give a busy computer longer than play does. */
const TOOLS_SILENCE = 30_000;

/** A page in an encounter asks through its seat's connection. */
export const seated: { connection?: Connection } = {};
let tools: { key: string; connection: Connection } | undefined;

function closeTools(reason?: string) {
  tools?.connection.close(reason);
  tools = undefined;
}

function connection(): Connection {
  if (seated.connection && (route.key || route.encounter)) return seated.connection;
  const key = route.gm;
  if (tools?.key === key) return tools.connection;
  closeTools();
  const made = new Connection(
    {
      hello: () => ({ key }),
      hear: (told) =>
        told.type === "Farewell" && closeTools(told.cause === "key" ? NEEDS_LINK : told.reason),
      lost: () => closeTools(),
    },
    TOOLS_SILENCE,
  );
  tools = { key, connection: made };
  return made;
}

/** How to follow a long job: `hear` is given each report, until it ends or `signal` stops it. */
type Following<K extends Kind> = { hear(report: Replies[K]): void; signal: AbortSignal };

/** Resolves to the reply's value, or rejects with a `Refusal`. A stopped job does neither. */
export function ask<K extends Kind>(request: Asking<K>, job?: Following<K>): Promise<Replies[K]> {
  return new Promise((resolve, reject) => {
    const cancel = connection().send(request, ({ value = null, refused, faults, more }) => {
      if (refused) reject(new Refusal(refused, faults));
      else if (more) job?.hear(value as Replies[K]);
      else resolve(value as Replies[K]);
    });
    job?.signal.addEventListener("abort", cancel);
  });
}

let starting = false;

/** Opens the encounter that a request makes. Asking again meanwhile makes no other. */
export async function enter(request: Asking<"StartEncounter" | "ImportEncounter">): Promise<void> {
  if (starting) return;
  starting = true;
  try {
    location.hash = `at=${await ask(request)}`;
  } finally {
    starting = false;
  }
}

export const start = (subject: Subject, seed?: number) =>
  enter({ type: "StartEncounter", subject, seed });
