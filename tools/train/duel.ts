// Trains the weights of the duel's Hard level from nothing. With no options it writes the shipped ones again.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadKernel, weightsIn } from "../../src/duel/ai/kernel.ts";
import { encodeWeights, WEIGHTS_PATH } from "../../src/duel/ai/weights.ts";
import { seededV1 } from "../../src/random/random.ts";
import { readFromSource } from "../kernel/files.ts";
import { wholeOption } from "../scripts.ts";
import { tuneMess } from "./duel/mess.ts";
import { trainNetwork } from "./duel/network.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string" },
    games: { type: "string" },
    rounds: { type: "string" },
    out: { type: "string", default: join(import.meta.dirname, "../../assets", WEIGHTS_PATH) },
  },
});
const random = seededV1(wholeOption("seed", values.seed, 0, 2 ** 31) ?? 1);
const games = wholeOption("games", values.games, 1, 10_000_000) ?? 60_000;
const rounds = wholeOption("rounds", values.rounds, 0, 1000) ?? 6;

const kernel = await loadKernel(await readFromSource("duel.wasm"));
trainNetwork(kernel, games, random, console.log);
tuneMess(kernel, rounds, random, console.log);

const file = encodeWeights(weightsIn(kernel));
writeFileSync(values.out, file);
console.log(
  `Wrote ${values.out}: ${file.byteLength} bytes, SHA-256 ${createHash("sha256").update(file).digest("hex")}`,
);
