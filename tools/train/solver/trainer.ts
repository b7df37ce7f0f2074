import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Variant } from "../../../src/blast/variant.ts";
import { seeded } from "../../../src/random/random.ts";
import { type Kernel, kernelPath, setDealer, startKernel, weightsOf } from "../../../src/solver/bridge.ts";
import { cautious, usualMix } from "../../../src/solver/mixes.ts";
import { compileKernel } from "../../kernel/compile.ts";
import { readBytes } from "../../kernel/files.ts";
import { inventDealer } from "./dealers.ts";
import type { Stage } from "./recipes.ts";

/** The exports of src/solver/kernel/training/index.ts. */
interface TrainingKernel extends Kernel {
  seedRandom(seed: bigint): void;
  showDealer(shown: boolean): void;
  thinSampledDeals(thinned: boolean): void;
  randomiseWeights(units: number): void;
  continueFromWeights(earlierUnits: number, units: number): void;
  reserveExamples(count: number): void;
  play(from: number, to: number, keepsCombo: boolean, threeMoves: boolean): void;
  fit(from: number, to: number, batches: number, rate: number, decay: number): number;
}

/** Games are cut short, so that nearly empty boards are learned too. */
const BOARDS_PER_GAME = 100;

export interface Trainer {
  /** Equal for two trainers exactly when one can resume from the other's checkpoint. */
  readonly identity: string;
  /** Labels new examples, then fits the network. Rounds count from 0. Returns the mean loss. */
  runRound(round: number): number;
  /** The whole state between two rounds, as a live view: write to it to restore one. */
  readonly state: Uint8Array;
  /** A live view too. */
  readonly weights: Uint8Array;
  /** The first-layer units in use. */
  readonly units: number;
}

export const startTrainingKernel = async (variant: Variant) => {
  const wasm = await readBytes(await compileKernel(basename(kernelPath(variant), ".wasm"), "training"));
  return { wasm, kernel: await startKernel<TrainingKernel>(wasm, variant) };
};

/**
 * A stage starts from the weights of the one before it, or else from random ones. Nothing depends on the clock or the
 * machine.
 */
export async function startTrainer(
  variant: Variant,
  seed: number,
  stage: Stage,
  earlier?: Pick<Trainer, "weights" | "units">,
): Promise<Trainer> {
  const { wasm, kernel } = await startTrainingKernel(variant);
  const perRound = stage.games.reduce((sum, { examples }) => sum + examples, 0);
  const seedFor = (step: number) => (BigInt(seed) << 32n) | BigInt(step);
  const usual = usualMix(variant);
  kernel.showDealer(stage.games.some(({ dealers }) => dealers === "many"));
  kernel.thinSampledDeals(stage.thinned);
  kernel.reserveExamples(stage.rounds * perRound);
  kernel.seedRandom(seedFor(0));
  if (earlier) {
    weightsOf(kernel).set(earlier.weights);
    kernel.continueFromWeights(earlier.units, stage.units);
  } else kernel.randomiseWeights(stage.units);
  const state = new Uint8Array(kernel.memory.buffer);

  return {
    identity: createHash("sha256")
      .update(new Uint8Array(wasm))
      .update(state)
      .update(JSON.stringify([variant, seed, stage]))
      .digest("hex"),
    state,
    weights: weightsOf(kernel),
    units: stage.units,
    runRound(round) {
      kernel.seedRandom(seedFor(round + 1));
      const random = seeded(seed ^ (round << 16));
      let made = round * perRound;
      for (const { examples, dealers, comboRule } of stage.games) {
        for (const end = made + examples; made < end; made = Math.min(end, made + BOARDS_PER_GAME)) {
          setDealer(kernel, cautious(dealers === "many" ? inventDealer(usual, random) : usual, variant));
          kernel.play(
            made,
            Math.min(end, made + BOARDS_PER_GAME),
            comboRule !== undefined,
            comboRule === "three-moves",
          );
        }
      }
      const rate = stage.peakRate * Math.min(1, (round + 1) / stage.warmUp, (1 - round / stage.rounds) / stage.cooling);
      return kernel.fit(Math.floor(made * stage.forgotten), made, stage.batches, rate, stage.weightDecay);
    },
  };
}
