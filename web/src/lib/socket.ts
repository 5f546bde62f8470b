/** A connection to the table that notices silence and comes back by itself. */
import type { Farewell, Hello, Lobby, Reply, Request, Update } from "./wire";

const PING_EVERY = 1000;
const SILENCE = 3000;
const LOST = "The table cannot be reached.";

export interface Listener {
  hello(): Hello;
  hear(message: Update | Lobby | Farewell | Reply): void;
  lost(): void;
}

export class Socket {
  #socket: WebSocket | null = null;
  #waiting = new Map<string, (reply: Reply) => void>();
  #askedAt: number | null = null;
  #patience = SILENCE;
  #prefix = Math.random().toString(36).slice(2);
  #sent = 0;
  #timer = setInterval(() => this.#tick(), PING_EVERY);

  constructor(private listener: Listener) {
    this.#open();
  }

  #open() {
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    this.#askedAt = Date.now();
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      [this.#askedAt, this.#patience] = [null, SILENCE];
      const message = JSON.parse(data);
      const waiter = message.type === "Reply" && this.#waiting.get(message.id);
      if (!waiter) return this.listener.hear(message);
      this.#waiting.delete(message.id);
      waiter(message);
    };
  }

  #tick() {
    if (!this.#socket) return this.#open();
    if (this.#askedAt === null) {
      this.#askedAt = Date.now();
      this.#socket.send('{"type":"Ping"}');
    } else if (Date.now() - this.#askedAt >= this.#patience - 100) {
      // On a very slow network the first screen needs longer than a ping does.
      this.#patience = Math.min(2 * this.#patience, 4 * SILENCE);
      this.#drop();
    }
  }

  #drop() {
    this.#hangUp();
    this.listener.lost();
  }

  #hangUp() {
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = null;
    for (const [id, waiter] of this.#waiting) waiter({ type: "Reply", id, refused: LOST });
    this.#waiting.clear();
  }

  ask(request: Request): Promise<Reply> {
    const id = `${this.#prefix}${this.#sent++}`;
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return Promise.resolve({ type: "Reply", id, refused: LOST });
    }
    this.#socket.send(JSON.stringify({ ...request, id }));
    return new Promise((resolve) => this.#waiting.set(id, resolve));
  }

  close() {
    clearInterval(this.#timer);
    this.#hangUp();
  }
}
