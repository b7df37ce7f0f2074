// Trains the weights of the duel's Hard level from nothing. With no options it writes the shipped ones again.
import { loadKernel, weightsIn } from "../../src/duel/ai/kernel.ts";
import { encodeWeights, WEIGHTS_PATH } from "../../src/duel/ai/weights.ts";
import { seededV1 } from "../../src/random/random.ts";
import { readFromSource } from "../kernel/files.ts";
import { tuneMess } from "./duel/mess.ts";
import { trainNetwork } from "./duel/network.ts";
import { writeWeights } from "./files.ts";
import { trainingOptions } from "./options.ts";

const { out, seed, games, rounds } = trainingOptions(`assets/${WEIGHTS_PATH}`, {
  seed: { usual: 1, least: 0, most: 2 ** 31 },
  games: { usual: 60_000, least: 1, most: 10_000_000 },
  rounds: { usual: 6, least: 0, most: 1000 },
});
const random = seededV1(seed);
const kernel = await loadKernel(await readFromSource("duel.wasm"));
trainNetwork(kernel, games, random, console.log);
tuneMess(kernel, rounds, random, console.log);
writeWeights(out, encodeWeights(weightsIn(kernel)));
