/** A connection to the table that notices silence and comes back by itself. */
import { hosting } from "../site/hosting.svelte";
import { openRelay } from "../site/relay/channel";
import { site } from "../site/site";
import { openSocket, type Bytes, type Channel } from "./channel";
import { route } from "./route.svelte";
import type { Farewell, Hello, Lobby, Reply, Request, Update } from "./wire";

const PING_EVERY = 1000;
export const LOST = "The table cannot be reached. Is Farway still running?";
/** A longer message travels in pieces, which start with MORE, or the last with LAST. */
const PIECE = 64_000;
const [MORE, LAST] = new TextEncoder().encode("+=");

export interface Listener {
  hello(): Hello;
  hear(message: Update | Lobby | Farewell | Reply): void;
  lost(why: string): void;
}

export class Connection {
  #channel: Channel | null = null;
  #waiting = new Map<string, (reply: Reply) => void>();
  #askedAt: number | null = null;
  #patience: number;
  #prefix = Math.random().toString(36).slice(2);
  #sent = 0;
  #timer = setInterval(() => this.#tick(), PING_EVERY);

  /** After `silence` milliseconds with no answer, it takes itself for lost. */
  constructor(
    private listener: Listener,
    private silence: number,
  ) {
    this.#patience = silence;
    this.#open();
  }

  #open() {
    const decoder = new TextDecoder();
    let text = "";
    const ondata = (data: Bytes) => {
      [this.#askedAt, this.#patience] = [null, this.silence];
      const stream = data[0] === MORE;
      text += decoder.decode(stream || data[0] === LAST ? data.subarray(1) : data, { stream });
      if (stream) return;
      const message = JSON.parse(text);
      text = "";
      this.#take(message);
    };
    const open = !site ? openSocket : route.relay ? openRelay : hosting.open;
    this.#channel = open(ondata, (reason) => this.#drop(reason));
    this.#askedAt = Date.now();
    this.#write(this.listener.hello());
  }

  #take(message: Update | Lobby | Farewell | Reply) {
    const waiter = message.type === "Reply" && this.#waiting.get(message.id);
    if (!waiter) return this.listener.hear(message);
    if (!message.more) this.#waiting.delete(message.id);
    waiter(message);
  }

  #write(message: Hello | Request) {
    const data = new TextEncoder().encode(JSON.stringify(message));
    if (data.length <= PIECE) return this.#channel?.send(data);
    for (let start = 0, end; start < data.length; start = end) {
      end = Math.min(start + PIECE - 1, data.length);
      const piece = new Uint8Array(1 + end - start);
      piece[0] = end < data.length ? MORE : LAST;
      piece.set(data.subarray(start, end), 1);
      this.#channel?.send(piece);
    }
  }

  #tick() {
    if (!this.#channel) return this.#open();
    if (this.#askedAt === null) {
      this.#askedAt = Date.now();
      this.#write({ type: "Ping" });
    } else if (Date.now() - this.#askedAt >= this.#patience * this.#channel.slack - 100) {
      // On a very slow network the first screen needs longer than a ping does.
      this.#patience = Math.min(2 * this.#patience, 4 * this.silence);
      this.#drop();
    }
  }

  #drop(reason?: string) {
    const why = this.#channel!.silence();
    this.#hangUp(reason ?? LOST);
    if (reason) this.listener.hear({ type: "Reply", id: "", refused: reason });
    this.listener.lost(why);
  }

  #hangUp(refused: string) {
    this.#channel?.close();
    this.#channel = null;
    for (const [id, waiter] of this.#waiting) waiter({ type: "Reply", id, refused });
    this.#waiting.clear();
  }

  /** `hear` is given each reply, or a refusal if the table is lost. Returns a way to cancel it. */
  send(request: Request, hear: (reply: Reply) => void): () => void {
    const id = `${this.#prefix}${this.#sent++}`;
    if (this.#channel) this.#waiting.set(id, hear);
    else hear({ type: "Reply", id, refused: LOST });
    this.#write({ ...request, id });
    return () => this.#waiting.delete(id) && this.#write({ type: "Cancel", job: id });
  }

  close(reason = LOST) {
    clearInterval(this.#timer);
    this.#hangUp(reason);
  }
}
