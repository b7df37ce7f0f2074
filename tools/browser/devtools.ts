import { EventEmitter, once } from "node:events";

interface Message {
  readonly id?: number;
  readonly method?: string;
  readonly sessionId?: string;
  readonly params?: unknown;
  readonly result?: unknown;
  readonly error?: { readonly message: string };
}

export interface Devtools {
  send<Result>(method: string, params?: object, sessionId?: string): Promise<Result>;
  on<Params>(method: string, listener: (params: Params, sessionId: string) => void): void;
}

/** A bare DevTools connection, for what Playwright's sessions do not reach: the popup, and a restarted worker. */
export async function connectDevtools(endpoint: string): Promise<Devtools> {
  const socket = new WebSocket(endpoint);
  const events = new EventEmitter();
  const pending = new Map<number, (reply: Message) => void>();
  let lastId = 0;
  socket.addEventListener("message", ({ data }) => {
    const message: Message = JSON.parse(data);
    if (message.method) events.emit(message.method, message.params, message.sessionId);
    else if (message.id) pending.get(message.id)?.(message);
  });
  socket.addEventListener("close", () => {
    for (const settle of pending.values()) settle({ error: { message: "The browser closed." } });
  });
  await once(socket, "open");
  return {
    on: (method, listener) => void events.on(method, listener),
    async send<Result>(method: string, params = {}, sessionId?: string) {
      const id = ++lastId;
      socket.send(JSON.stringify({ id, method, params, sessionId }));
      const reply = await new Promise<Message>((resolve) => pending.set(id, resolve));
      pending.delete(id);
      if (reply.error) throw new Error(`${method}: ${reply.error.message}`);
      return reply.result as Result;
    },
  };
}
