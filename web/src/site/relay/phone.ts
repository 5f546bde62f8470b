/** A phone's end of a relay: one session with the GM's tab. */
import type { Bytes } from "../../lib/channel";
import { BYE, connect, DEFLATED, framed, inOrder, PLAIN, PROBE } from "./broker";
import { publish, through, topic } from "./broker";
import { knockAt, nameOf, unspelled, type Line } from "./sealing";

export type Listener = {
  /** The broker is reached, and then the table, which gives its version. */
  reached(): void;
  answered(version: string): void;
  hear(data: Bytes): void;
  /** The table has hung up, perhaps with a reason, or the broker has. */
  dismissed(reason: string): void;
  lost(): void;
};

/** Rejects if the link is damaged. `send` is for after the table has answered. */
export async function call(relay: string, tableKey: string, listener: Listener) {
  const key = unspelled(tableKey);
  const { knock, answered } = await knockAt(key);
  const [table, session] = await Promise.all([nameOf(key), nameOf(key, knock)]);
  // A page in the background may get a timer only once a minute.
  const client = connect(relay, { keepalive: 120, reconnectPeriod: 0 });
  const [reading, writing] = [inOrder(), inOrder()];
  const up = (data: Uint8Array) => publish(client, topic(table, "up", session), data);
  let line: Line | undefined;
  const write = (kind: number, data?: Bytes) =>
    writing(async () => up(await framed(line!, kind, data)));

  async function hear(sealed: Uint8Array) {
    if (!line) {
      const answer = await answered(sealed);
      line = answer.line;
      return listener.answered(answer.said);
    }
    const frame = await line.open(sealed);
    const data = frame.slice(1);
    if (frame[0] === PLAIN) listener.hear(data);
    if (frame[0] === DEFLATED)
      listener.hear(await through(data, new DecompressionStream("deflate")));
    if (frame[0] === PROBE) write(PROBE);
    if (frame[0] === BYE) listener.dismissed(new TextDecoder().decode(data));
  }

  const knocking = setInterval(() => line || up(knock), 1000);
  client.on("connect", () =>
    client.subscribe(topic(table, "down", session), (error) => {
      if (error) return;
      listener.reached();
      up(knock);
    }),
  );
  client.on("message", (_, data) => reading(() => hear(new Uint8Array(data))));
  client.on("close", () => listener.lost());
  return {
    send: (data: Bytes) => write(PLAIN, data),
    close() {
      clearInterval(knocking);
      if (line) write(BYE);
      writing(async () => client.end(!client.connected));
    },
  };
}
