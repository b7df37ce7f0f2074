// Trains the solver's network from nothing. With no options it writes the shipped weights again, byte for byte.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { WEIGHTS_PATH } from "../../src/solver/weights.ts";
import { wholeOption } from "../scripts.ts";
import { dropCheckpoint, restoreCheckpoint, saveCheckpoint } from "./solver/checkpoint.ts";
import { RECIPE, startTrainer } from "./solver/trainer.ts";

const ROOT = join(import.meta.dirname, "../..");
const ROUNDS_PER_CHECKPOINT = 10;

const { values } = parseArgs({
  options: {
    seed: { type: "string" },
    rounds: { type: "string" },
    checkpoints: { type: "string", default: join(ROOT, ".cache/train") },
    out: { type: "string", default: join(ROOT, "assets", WEIGHTS_PATH) },
  },
});
const seed = wholeOption("seed", values.seed, 0, 2 ** 31) ?? RECIPE.seed;
const rounds = wholeOption("rounds", values.rounds, 1, 5000) ?? RECIPE.rounds;

const trainer = await startTrainer({ ...RECIPE, seed, rounds });
const first = restoreCheckpoint(values.checkpoints, trainer);
console.log(
  `Training with seed ${seed}, from round ${first + 1} of ${rounds}. A stopped run takes up its last checkpoint.`,
);

const start = performance.now();
for (let done = first + 1; done <= rounds; done++) {
  const loss = trainer.runRound(done - 1);
  if (done % ROUNDS_PER_CHECKPOINT !== 0) continue;
  saveCheckpoint(values.checkpoints, trainer, done);
  const minutesLeft = (((performance.now() - start) / (done - first)) * (rounds - done)) / 60_000;
  console.log(`Round ${done} of ${rounds}: loss ${loss.toFixed(5)}, about ${Math.ceil(minutesLeft)} min left`);
}

const file = new Uint8Array(trainer.weightsFile());
writeFileSync(values.out, file);
dropCheckpoint(values.checkpoints, trainer);
console.log(`Wrote ${values.out}: ${file.length} bytes, SHA-256 ${createHash("sha256").update(file).digest("hex")}`);
