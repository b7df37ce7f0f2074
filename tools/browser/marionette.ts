import { once } from "node:events";
import { connect } from "node:net";

/** Sends one command of Firefox's automation protocol, and gives its value. */
export type Marionette = <Value>(command: string, params?: object) => Promise<Value>;

type Reply = [type: 1, id: number, error: { message: string } | null, result: { value?: unknown } | null];

/** Each message is its length in bytes, a colon and JSON. The connection ends with the browser. */
export async function connectMarionette(port: number): Promise<Marionette> {
  const socket = connect(port, "127.0.0.1");
  const pending = new Map<number, (reply: Reply) => void>();
  let unread = Buffer.alloc(0);
  let lastId = 0;

  socket.on("data", (chunk: Buffer) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.subarray(0, colon));
      if (unread.length < end) return;
      // The greeting is no list, and answers nothing.
      const reply: Reply = JSON.parse(unread.toString("utf8", colon + 1, end));
      unread = unread.subarray(end);
      pending.get(reply[1])?.(reply);
    }
  });
  const hangUp = () => {
    for (const [id, settle] of pending) settle([1, id, { message: "The browser closed." }, null]);
  };
  socket.on("error", hangUp).on("close", hangUp);
  await once(socket, "connect");

  return async <Value>(command: string, params = {}) => {
    const id = ++lastId;
    const text = JSON.stringify([0, id, command, params]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await new Promise<Reply>((resolve) => pending.set(id, resolve));
    pending.delete(id);
    if (error) throw new Error(`${command}: ${error.message}`);
    // Lists and records come bare, and other values wrapped.
    return (result && "value" in result ? result.value : result) as Value;
  };
}
