// `npm run bench -- follow [PART ...] [--deals N]`: reading and following the fixture games in the built extension.
import { parseArgs } from "node:util";
import { startServer } from "../../tests/support/server.ts";
import { launchExtension } from "../browser/extension.ts";
import { wholeOption } from "../scripts.ts";
import { measureIdle } from "./following/idle.ts";
import { measureMemory } from "./following/memory.ts";
import { measureMoves, measureRead, measureShortcut } from "./following/speed.ts";

const PARTS = {
  shortcut: measureShortcut,
  read: measureRead,
  moves: measureMoves,
  idle: measureIdle,
  memory: measureMemory,
};

/** `memory` takes a quarter of an hour, so it runs only by name. */
const USUAL = ["shortcut", "read", "moves", "idle"];

const { values, positionals } = parseArgs({ options: { deals: { type: "string" } }, allowPositionals: true });
const deals = wholeOption("deals", values.deals, 1, 10_000);
const names = positionals.length > 0 ? positionals : USUAL;
const unknown = names.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

const server = await startServer();
for (const [, measure] of Object.entries(PARTS).filter(([name]) => names.includes(name))) {
  const extension = await launchExtension();
  await measure({ extension, server, deals }).finally(() => extension.close());
}
await server.close();
