/** The channel of a link that names a relay. Its libraries are fetched only now. */
import { UNREACHED, type Bytes, type Open } from "../../lib/channel";
import { route } from "../../lib/route.svelte";
import { site } from "../site";

const NO_RELAY = "Cannot reach the relay. Trying again…";
const ASLEEP = "The GM's tab is asleep or closed. Waiting for it…";
const MOVED = `${ASLEEP} If the GM has changed browser or restored a backup, ask for a new link.`;
const INSECURE = "This link works only at an address that starts with https.";
const DAMAGED = "This link is not whole. Ask the GM for it again.";
export const OTHER_VERSION =
  "This page and the GM's are different versions of Farway. Reload this one. " +
  "If that does not help, the GM should press Update on the start page.";

/** The least time between two calls, as a page that is turned away tries again at once. */
const REST = 2500;
let lastCall = -Infinity;
/** A table that the relay has not found for this long may be under another key. */
const LONG = 15_000;
let unansweredSince: number | undefined;

export const openRelay: Open = (ondata, onlost) => {
  let why = NO_RELAY;
  let early: Bytes[] | null = [];
  let closed = false;

  function lose(because: string, reason?: string) {
    why = because;
    if (!closed) onlost(reason);
  }

  async function dial() {
    await new Promise((done) => setTimeout(done, Math.max(0, lastCall + REST - performance.now())));
    const { call } = await import("./phone");
    if (closed) return;
    lastCall = performance.now();
    return call(route.relay, route.table, {
      reached() {
        why = ASLEEP;
        unansweredSince ??= Date.now();
      },
      answered(version) {
        unansweredSince = undefined;
        if (version !== site!.version) return lose(OTHER_VERSION);
        early?.forEach(send);
        early = null;
      },
      hear: (data) => closed || ondata(data),
      dismissed: (reason) => lose(UNREACHED, reason || undefined),
      lost: () => lose(NO_RELAY),
    }).catch(() => lose(isSecureContext ? DAMAGED : INSECURE));
  }

  const calling = dial().catch(() => lose(NO_RELAY));
  const send = (data: Bytes) => calling.then((session) => session?.send(data));
  return {
    slack: 2,
    silence: () =>
      why === ASLEEP && Date.now() - (unansweredSince ?? Infinity) > LONG ? MOVED : why,
    send: (data) => (early ? early.push(data) : send(data)),
    close() {
      closed = true;
      calling.then((session) => session?.close());
    },
  };
};
