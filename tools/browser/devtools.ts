import { EventEmitter, once } from "node:events";
import type { Readable, Writable } from "node:stream";

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly sessionId?: string;
  readonly params?: unknown;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

/** A bare DevTools connection, for what Playwright does not reach or would disturb. */
export interface Devtools {
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
  on<Params>(method: string, listener: (params: Params, sessionId: string) => void): void;
}

const CLOSED: Message = { error: { message: "The browser closed." } };

function converse(write: (text: string) => void) {
  const events = new EventEmitter();
  const pending = new Map<number, (reply: Message) => void>();
  let lastId = 0;
  let open = true;
  const devtools: Devtools = {
    on: (method, listener) => void events.on(method, listener),
    async send<Result>(method: string, params = {}, sessionId?: string) {
      const id = ++lastId;
      if (open) write(JSON.stringify({ id, method, params, sessionId }));
      const reply = open ? await new Promise<Message>((resolve) => pending.set(id, resolve)) : CLOSED;
      pending.delete(id);
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      return reply.result as Result;
    },
  };
  return {
    devtools,
    hear(text: string) {
      const message: Message = JSON.parse(text);
      if (message.method) events.emit(message.method, message.params, message.sessionId);
      else if (message.id) pending.get(message.id)?.(message);
    },
    hangUp() {
      open = false;
      for (const settle of pending.values()) settle(CLOSED);
    },
  };
}

export async function devtoolsOverSocket(endpoint: string): Promise<Devtools> {
  const socket = new WebSocket(endpoint);
  const { devtools, hear, hangUp } = converse((text) => socket.send(text));
  socket.addEventListener("message", ({ data }) => hear(data));
  socket.addEventListener("close", hangUp);
  await once(socket, "open");
  return devtools;
}

/** On the pipe, a zero byte ends each message. */
export function devtoolsOverPipe(toBrowser: Writable, fromBrowser: Readable): Devtools {
  const { devtools, hear, hangUp } = converse((text) => toBrowser.write(`${text}\0`));
  let unfinished = "";
  fromBrowser.setEncoding("utf8").on("data", (chunk: string) => {
    const texts = (unfinished + chunk).split("\0");
    unfinished = texts.pop() ?? "";
    texts.forEach(hear);
  });
  for (const stream of [toBrowser, fromBrowser]) stream.on("error", hangUp).on("close", hangUp);
  return devtools;
}
