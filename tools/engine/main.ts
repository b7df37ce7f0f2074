// The command-line door to the shipped engines: one JSON request a line in, one JSON answer a line out.

import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { causeOf } from "../../src/protocol/check.ts";
import { LONGEST_LINE_BYTES, readLines, writeLine } from "./lines.ts";

/** What each file in ops/ exports. A bad request gets `{ error }`, or an Error is thrown. */
interface Op {
  answer(request: unknown): object | Promise<object>;
}

const names = readdirSync(join(import.meta.dirname, "ops")).map((file) => basename(file, ".ts"));
const loaded = new Map<string, Op>();

async function loadAndAnswer(name: string, request: unknown): Promise<object> {
  const op: Op = await import(`./ops/${name}.ts`);
  loaded.set(name, op);
  return op.answer(request);
}

function answer(line: string | null): object | Promise<object> {
  if (line === null) return { error: `A request must be at most ${LONGEST_LINE_BYTES} bytes.` };
  let request: unknown;
  try {
    request = JSON.parse(line);
  } catch {
    return { error: "A request must be one line of JSON." };
  }
  const name = typeof request === "object" && request !== null && "op" in request ? request.op : undefined;
  if (typeof name !== "string" || !names.includes(name)) return { error: `op: must be one of ${names.join(", ")}` };
  return loaded.get(name)?.answer(request) ?? loadAndAnswer(name, request);
}

for (const line of readLines()) {
  let reply: object;
  try {
    reply = await answer(line);
  } catch (error) {
    reply = { error: causeOf(error) };
  }
  writeLine(JSON.stringify(reply));
}
