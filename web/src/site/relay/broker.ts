/** What both ends of a relay share: the broker, its topics, and what goes inside the encryption. */
import { concat } from "hpke";
import mqtt, { type IClientOptions } from "mqtt";
import type { Bytes } from "../../lib/channel";
import type { Line } from "./sealing";

/** A frame's first byte. The phone answers a PROBE with another, and BYE may give a reason. */
export const [PLAIN, DEFLATED, PROBE, BYE] = [0, 1, 2, 3];

/** Phones publish `up`, and the table `down`. */
export const topic = (table: string, way: "up" | "down", session: string) =>
  `farway/${table}/${way}/${session}`;

export function connect(relay: string, options: IClientOptions) {
  const client = mqtt.connect(relay, {
    clientId: crypto.randomUUID().replaceAll("-", "").slice(0, 22),
    connectTimeout: 8000,
    queueQoSZero: false,
    timerVariant: "native",
    ...options,
  });
  return client.on("error", () => {}); // It closes too.
}

export const publish = (client: mqtt.MqttClient, name: string, data: Uint8Array) =>
  void client.publish(name, data as Parameters<typeof client.publish>[1], () => {});

export const through = async (data: Bytes, stream: GenericTransformStream) =>
  new Uint8Array(await new Response(new Response(data).body!.pipeThrough(stream)).arrayBuffer());

export const framed = (line: Line, kind: number, data: Uint8Array = new Uint8Array()) =>
  line.seal(concat(Uint8Array.of(kind), data));

/** Does its tasks in order. One that fails is passed over, and in a flood so are new ones. */
export function inOrder() {
  let [last, waiting] = [Promise.resolve(), 0];
  return (task: () => Promise<unknown>) => {
    if (waiting >= 2000) return;
    waiting++;
    const done = () => void waiting--;
    last = last.then(task).then(done, done);
  };
}
