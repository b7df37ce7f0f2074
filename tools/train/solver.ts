// Trains the solver's networks from nothing. With no options it writes the shipped weights again, byte for byte.
import { DEFAULT_VARIANT, VARIANTS, type Variant } from "../../src/blast/variant.ts";
import { weightsFormat } from "../../src/solver/weights.ts";
import { sealWeights } from "../../src/weights/file.ts";
import { choiceOption } from "../scripts.ts";
import { writeWeights } from "./files.ts";
import { givenOptions, projectFile } from "./options.ts";
import { dropCheckpoint, restoreCheckpoint, saveCheckpoint } from "./solver/checkpoint.ts";
import { RECIPES, SEED } from "./solver/recipes.ts";
import { startTrainer, type Trainer } from "./solver/trainer.ts";

const ROUNDS_PER_REPORT = 10;
/** A checkpoint holds every example, up to 750 MB. */
const ROUNDS_PER_CHECKPOINT = 50;

const given = givenOptions({ seed: { least: 0, most: 2 ** 31 }, rounds: { least: 1, most: 5000 } }, [
  "variant",
  "checkpoints",
  "out",
]);
const { seed = SEED, checkpoints = projectFile(".cache/train") } = given;
// One file holds one variant's weights.
const only = choiceOption("variant", given.variant, VARIANTS) ?? (given.out ? DEFAULT_VARIANT : undefined);

function runStage(trainer: Trainer, rounds: number): void {
  const first = restoreCheckpoint(checkpoints, trainer);
  const start = performance.now();
  for (let done = first + 1; done <= rounds; done++) {
    const loss = trainer.runRound(done - 1);
    if (done % ROUNDS_PER_CHECKPOINT === 0 || done === rounds) saveCheckpoint(checkpoints, trainer, done);
    if (done % ROUNDS_PER_REPORT !== 0) continue;
    const minutesLeft = (((performance.now() - start) / (done - first)) * (rounds - done)) / 60_000;
    console.log(`Round ${done} of ${rounds}: loss ${loss.toFixed(5)}, about ${Math.ceil(minutesLeft)} min left`);
  }
}

async function train(variant: Variant): Promise<Trainer[]> {
  const trainers: Trainer[] = [];
  for (const [index, stage] of RECIPES[variant].entries()) {
    console.log(`Variant ${variant}, stage ${index + 1} of ${RECIPES[variant].length}`);
    const rounds = given.rounds ?? stage.rounds;
    const trainer = await startTrainer(variant, seed + index, { ...stage, rounds }, trainers.at(-1));
    runStage(trainer, rounds);
    trainers.push(trainer);
  }
  const format = weightsFormat(variant);
  const file = sealWeights(format, trainers.at(-1)?.weights ?? new Uint8Array());
  writeWeights(given.out ?? projectFile(`assets/${format.path}`), file);
  return trainers;
}

console.log(`Training with seed ${seed}. A stopped run resumes from its last checkpoint.`);
const finished: Trainer[] = [];
for (const variant of only ? [only] : VARIANTS) finished.push(...(await train(variant)));
for (const trainer of finished) dropCheckpoint(checkpoints, trainer);
