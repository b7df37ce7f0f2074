import { createHash } from "node:crypto";
import { type Kernel, startKernel, weightsOf } from "../../../src/solver/bridge.ts";
import { encodeWeights } from "../../../src/solver/weights.ts";
import { compileKernel } from "../../kernel/compile.ts";
import { readBytes } from "../../kernel/files.ts";

/** The exports of src/solver/kernel/training/index.ts. */
interface TrainingKernel extends Kernel {
  seedRandom(seed: bigint): void;
  startWeights(): void;
  reserveExamples(count: number): void;
  play(from: number, to: number, keepsCombo: boolean, threeMoves: boolean): void;
  study(from: number, to: number, batches: number, rate: number, decay: number): number;
}

/** All that decides the weights. Nothing depends on the clock or the machine. */
export interface Recipe {
  readonly seed: number;
  readonly rounds: number;
  /** New examples a round, for each kind of game. */
  readonly games: readonly { readonly examples: number; readonly keepsCombo: boolean; readonly threeMoves: boolean }[];
  /** Gradient steps a round. */
  readonly batches: number;
  readonly peakRate: number;
  readonly weightDecay: number;
  /** The share of examples, oldest first, that is no longer studied, as a weaker network labelled it. */
  readonly forgotten: number;
}

export const RECIPE: Recipe = {
  seed: 1,
  rounds: 560,
  games: [
    { examples: 6000, keepsCombo: false, threeMoves: false },
    { examples: 1100, keepsCombo: true, threeMoves: false },
    { examples: 400, keepsCombo: true, threeMoves: true },
  ],
  batches: 140,
  peakRate: 0.001,
  weightDecay: 0.08,
  forgotten: 0.25,
};

const WARM_UP_ROUNDS = 5;
/** The learning rate falls to zero over this last share of the rounds. */
const COOLING = 0.4;

export interface Trainer {
  /** Equal for two trainers exactly when one can take up the other's checkpoint. */
  readonly identity: string;
  /** Plays, then studies. Rounds count from 0. Returns the mean loss. */
  runRound(round: number): number;
  /** The whole state between two rounds, as a live view: write to it to restore one. */
  readonly state: Uint8Array;
  weightsFile(): ArrayBuffer;
}

export async function startTrainer(recipe: Recipe): Promise<Trainer> {
  const wasm = await readBytes(await compileKernel("solver", "training"));
  const kernel = await startKernel<TrainingKernel>(wasm);
  const perRound = recipe.games.reduce((sum, { examples }) => sum + examples, 0);
  const seedFor = (stage: number) => (BigInt(recipe.seed) << 32n) | BigInt(stage);
  kernel.reserveExamples(recipe.rounds * perRound);
  kernel.seedRandom(seedFor(0));
  kernel.startWeights();
  const state = new Uint8Array(kernel.memory.buffer);

  return {
    identity: createHash("sha256")
      .update(new Uint8Array(wasm))
      .update(state)
      .update(JSON.stringify(recipe))
      .digest("hex"),
    state,
    weightsFile: () => encodeWeights(weightsOf(kernel)),
    runRound(round) {
      kernel.seedRandom(seedFor(round + 1));
      let made = round * perRound;
      for (const { examples, keepsCombo, threeMoves } of recipe.games) {
        kernel.play(made, made + examples, keepsCombo, threeMoves);
        made += examples;
      }
      const rate = recipe.peakRate * Math.min(1, (round + 1) / WARM_UP_ROUNDS, (1 - round / recipe.rounds) / COOLING);
      return kernel.study(Math.floor(made * recipe.forgotten), made, recipe.batches, rate, recipe.weightDecay);
    },
  };
}
