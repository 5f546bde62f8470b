/** Carries bytes to and from the table, in order. Here is the installed program's WebSocket. */
export type Bytes = Uint8Array<ArrayBuffer>;
export type Channel = {
  /** How many times the usual silence it may keep before it is taken for lost. */
  slack: number;
  /** What to tell someone who has lost it. */
  silence(): string;
  /** What is sent before it opens waits until then. */
  send(data: Bytes): void;
  close(): void;
};
/** `onlost` may be told why what was last asked has failed. It is not called after `close`. */
export type Open = (ondata: (data: Bytes) => void, onlost: (reason?: string) => void) => Channel;

export const UNREACHED = "Cannot reach the table. Trying again…";

export const openSocket: Open = (ondata, onlost) => {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  const early: Bytes[] = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.splice(0).forEach((data) => socket.send(data));
  socket.onmessage = ({ data }) => ondata(new Uint8Array(data));
  socket.onclose = () => onlost();
  return {
    slack: 1,
    silence: () => UNREACHED,
    send: (data) =>
      socket.readyState === socket.CONNECTING ? early.push(data) : socket.send(data),
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
};
