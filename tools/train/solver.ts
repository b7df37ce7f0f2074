// Trains the solver's networks from nothing. With no options it writes the shipped weights again, byte for byte.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { DEFAULT_VARIANT, VARIANTS, type Variant } from "../../src/blast/variant.ts";
import { encodeWeights, weightsPath } from "../../src/solver/weights.ts";
import { choiceOption, wholeOption } from "../scripts.ts";
import { dropCheckpoint, restoreCheckpoint, saveCheckpoint } from "./solver/checkpoint.ts";
import { RECIPES, SEED } from "./solver/recipes.ts";
import { startTrainer, type Trainer } from "./solver/trainer.ts";

const ROOT = join(import.meta.dirname, "../..");
const ROUNDS_PER_CHECKPOINT = 10;

const { values } = parseArgs({
  options: {
    variant: { type: "string" },
    seed: { type: "string" },
    rounds: { type: "string" },
    checkpoints: { type: "string", default: join(ROOT, ".cache/train") },
    out: { type: "string" },
  },
});
const seed = wholeOption("seed", values.seed, 0, 2 ** 31) ?? SEED;
const roundsAsked = wholeOption("rounds", values.rounds, 1, 5000);
// One file holds one variant's weights.
const only = choiceOption("variant", values.variant, VARIANTS) ?? (values.out ? DEFAULT_VARIANT : undefined);

function runStage(trainer: Trainer, rounds: number): void {
  const first = restoreCheckpoint(values.checkpoints, trainer);
  const start = performance.now();
  for (let done = first + 1; done <= rounds; done++) {
    const loss = trainer.runRound(done - 1);
    if (done % ROUNDS_PER_CHECKPOINT !== 0) continue;
    saveCheckpoint(values.checkpoints, trainer, done);
    const minutesLeft = (((performance.now() - start) / (done - first)) * (rounds - done)) / 60_000;
    console.log(`Round ${done} of ${rounds}: loss ${loss.toFixed(5)}, about ${Math.ceil(minutesLeft)} min left`);
  }
}

async function train(variant: Variant): Promise<Trainer[]> {
  const trainers: Trainer[] = [];
  for (const [index, stage] of RECIPES[variant].entries()) {
    console.log(`Variant ${variant}, stage ${index + 1} of ${RECIPES[variant].length}`);
    const rounds = roundsAsked ?? stage.rounds;
    const trainer = await startTrainer(variant, seed + index, { ...stage, rounds }, trainers.at(-1)?.weights);
    runStage(trainer, rounds);
    trainers.push(trainer);
  }
  const out = values.out ?? join(ROOT, "assets", weightsPath(variant));
  const file = new Uint8Array(encodeWeights(trainers.at(-1)?.weights ?? new Uint8Array()));
  writeFileSync(out, file);
  console.log(`Wrote ${out}: ${file.length} bytes, SHA-256 ${createHash("sha256").update(file).digest("hex")}`);
  return trainers;
}

console.log(`Training with seed ${seed}. A stopped run takes up its last checkpoint.`);
const finished: Trainer[] = [];
for (const variant of only ? [only] : VARIANTS) finished.push(...(await train(variant)));
for (const trainer of finished) dropCheckpoint(values.checkpoints, trainer);
