/** The GM's end of a relay: each phone's session becomes a page of the table. */
import { encode } from "hpke";
import type { MqttClient } from "mqtt";
import type { Bytes } from "../../lib/channel";
import type { Page, Port } from "../status";
import { BYE, connect, DEFLATED, framed, inOrder, PLAIN, PROBE } from "./broker";
import { publish, through, topic } from "./broker";
import { answerTo, KNOCK_BYTES, nameOf, spelled, tableKeys } from "./sealing";
import type { Line, TableKeys } from "./sealing";

/** A piece of a message, and its frame. */
const MOST_BYTES = 65_000;
/** After this many bytes the table waits for the phone, so that a slow one skips to the present. */
const WINDOW = 400_000;
const MOST_SESSIONS = 256;
const KNOCKS_REMEMBERED = 4096;
/** A quiet phone is probed at each look, and given up after this many. */
const [LOOK_EVERY, PROBES] = [3000, 4];

type Attend = (page: Page) => Port | undefined;

class Session implements Page {
  port?: Port;
  #unanswered = 0;
  #caughtUp = () => {};
  #quiet = 0;
  #over = false;
  #reading = inOrder();
  #writing = inOrder();

  constructor(
    private line: Line,
    private publish: (data: Uint8Array) => void,
    private attend: Attend,
    private forget: () => void,
  ) {}

  /** The table hears of a session only with its first message, which no recording can give. */
  hear(sealed: Uint8Array) {
    this.#reading(async () => {
      const frame = await this.line.open(sealed);
      this.#quiet = 0;
      if (frame[0] === PROBE) this.#caughtUp();
      if (frame[0] === BYE) this.close();
      if (frame[0] === PLAIN && !this.#over) (this.port ??= this.attend(this))?.put(frame.slice(1));
    });
  }

  async send(data: Bytes) {
    if (data.length < 200) this.#write(PLAIN, data);
    else this.#write(DEFLATED, through(data, new CompressionStream("deflate")));
    if ((this.#unanswered += data.length) < WINDOW || this.#over) return;
    this.#unanswered = 0;
    this.#write(PROBE);
    await new Promise<void>((resolve) => (this.#caughtUp = resolve));
  }

  #write(kind: number, data?: Uint8Array | Promise<Uint8Array>) {
    if (!this.#over)
      this.#writing(async () => this.publish(await framed(this.line, kind, await data)));
  }

  /** A page in the background has its timers slowed, but still answers. */
  look() {
    if (this.#quiet++ > PROBES) this.close();
    else if (this.#quiet > 1 && this.port) this.#write(PROBE);
  }

  close(reason = "") {
    this.#write(BYE, encode(reason));
    this.#over = true;
    this.#caughtUp();
    this.port?.close();
    this.forget();
  }
}

export class Gateway {
  #relay = "";
  #client?: MqttClient;
  #connected = Promise.resolve(false);
  #sessions = new Map<string, Session>();
  #knocks = new Set<string>();
  #admitting = inOrder();

  private constructor(
    private keys: TableKeys,
    private name: string,
    private version: string,
    private attend: Attend,
  ) {
    setInterval(() => this.#sessions.forEach((session) => session.look()), LOOK_EVERY);
  }

  static async make(secret: string, version: string, attend: Attend) {
    const keys = await tableKeys(secret);
    return new Gateway(keys, await nameOf(keys.public), version, attend);
  }

  /** Listens at this relay alone, or at none. It keeps trying one that cannot be reached. */
  async listen(relay: string) {
    if (relay !== this.#relay) {
      this.#client?.removeAllListeners("close").end(true);
      this.#hangUp();
      this.#relay = relay;
      this.#client = undefined;
      if (relay) this.#connected = new Promise((resolve) => this.#connect(relay, resolve));
    }
    const via = `&table=${spelled(this.keys.public)}&relay=${encodeURIComponent(relay)}`;
    return { via: relay && via, connected: await this.#connected.catch(() => false) };
  }

  #connect(relay: string, settle: (connected: boolean) => void) {
    const options = { keepalive: 10, resubscribe: false, reconnectOnConnackError: true };
    const client = (this.#client = connect(relay, options));
    client.on("connect", () =>
      client.subscribe(topic(this.name, "up", "+"), (error) => {
        settle(!error);
        this.#connected = Promise.resolve(!error);
      }),
    );
    client.on("close", () => (settle(false), this.#hangUp()));
    client.on("message", (name, data) => this.#hear(name.split("/")[3], new Uint8Array(data)));
  }

  #hangUp() {
    this.#connected = Promise.resolve(false);
    this.#sessions.forEach((session) => session.close());
  }

  #hear(name: string, data: Uint8Array) {
    if (data.length > MOST_BYTES) return;
    if (this.#knocks.has(name) || this.#sessions.has(name)) this.#sessions.get(name)?.hear(data);
    else if (data.length === KNOCK_BYTES) this.#admitting(() => this.#admit(name, data));
  }

  /** A stranger's knock costs one hash, and one that was heard before costs nothing. */
  async #admit(name: string, knock: Uint8Array) {
    if (this.#knocks.has(name) || name !== (await nameOf(this.keys.public, knock))) return;
    // Old knocks that are played back must not crowd out a new one. The table limits the rest.
    if (this.#sessions.size >= MOST_SESSIONS)
      [...this.#sessions.values()].find((session) => !session.port)?.close();
    this.#knocks.add(name);
    if (this.#knocks.size > KNOCKS_REMEMBERED)
      this.#knocks.delete(this.#knocks.keys().next().value!);
    const { line, answer } = await answerTo(knock, this.keys, this.version);
    const client = this.#client!;
    const send = (data: Uint8Array) => publish(client, topic(this.name, "down", name), data);
    this.#sessions.set(
      name,
      new Session(line, send, this.attend, () => this.#sessions.delete(name)),
    );
    send(answer);
  }
}
