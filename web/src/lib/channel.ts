/** Carries bytes to and from the table, in order: here, over a WebSocket. */
export type Bytes = Uint8Array<ArrayBuffer>;
export type Channel = { send(data: Bytes): void; close(): void };

/** What is sent before it opens waits until then. `onlost` is not called after `close`. */
export function openChannel(ondata: (data: Bytes) => void, onlost: () => void): Channel {
  const address = new URL("socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  const socket = new WebSocket(address);
  const early: Bytes[] = [];
  socket.binaryType = "arraybuffer";
  socket.onopen = () => early.splice(0).forEach((data) => socket.send(data));
  socket.onmessage = ({ data }) => ondata(new Uint8Array(data));
  socket.onclose = onlost;
  return {
    send: (data) =>
      socket.readyState === socket.CONNECTING ? early.push(data) : socket.send(data),
    close() {
      socket.onclose = socket.onmessage = null;
      socket.close();
    },
  };
}
