import { createHash } from "node:crypto";
import { basename } from "node:path";
import type { Variant } from "../../../src/blast/variant.ts";
import { sum } from "../../../src/grid/numbers.ts";
import { type Random, seeded } from "../../../src/random/random.ts";
import { type Kernel, kernelPath, setDealer, startKernel, weightsOf } from "../../../src/solver/bridge.ts";
import { cautious, usualMix } from "../../../src/solver/mixes.ts";
import { compileKernel } from "../../kernel/compile.ts";
import { readBytes } from "../../kernel/files.ts";
import { inventDealer } from "./dealers.ts";
import type { NetworkStage, Stage } from "./recipes.ts";

/** The exports of src/solver/kernel/training/index.ts. */
interface TrainingKernel extends Kernel {
  seedRandom(seed: bigint): void;
  showFeatures(dealer: boolean, trials: boolean): void;
  setLabelSearch(shortlist: number, haste: number, slack: number): void;
  thinSampledDeals(thinned: boolean): void;
  randomiseWeights(units: number): void;
  continueFromWeights(earlierUnits: number, units: number): void;
  reserveExamples(count: number): void;
  play(from: number, to: number, keepsCombo: boolean, threeMoves: boolean): void;
  playForTables(deals: number, keepsCombo: boolean, threeMoves: boolean): number;
  lossToShapes(a: number, b: number, c: number): number;
  expectedLoss(deals: number): number;
  fit(from: number, to: number, batches: number, rate: number, decay: number): number;
}

/** Games are cut short, so that nearly empty boards are learned too. */
const BOARDS_PER_GAME = 100;

export interface Trainer {
  /** Equal for two trainers exactly when one can resume from the other's checkpoint. */
  readonly identity: string;
  /** Rounds count from 0. Returns the mean loss. */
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

type Earlier = Pick<Trainer, "weights" | "units">;

/** Sets each game's dealer in turn, and gives its examples and its rules. */
type RoundGames = Generator<{ examples: number; keepsCombo: boolean; threeMoves: boolean }>;

function* gamesOf(kernel: Kernel, variant: Variant, { games }: Stage, random: Random): RoundGames {
  const usual = usualMix(variant);
  for (const { examples, dealers, comboRule } of games) {
    for (let left = examples; left > 0; left -= BOARDS_PER_GAME) {
      setDealer(kernel, cautious(dealers === "many" ? inventDealer(usual, random) : usual, variant));
      const rules = { keepsCombo: comboRule !== undefined, threeMoves: comboRule === "three-moves" };
      yield { examples: Math.min(left, BOARDS_PER_GAME), ...rules };
    }
  }
}

const examplesPerRound = ({ games }: Stage): number => sum(games.map(({ examples }) => examples));

/** Each round labels new examples, then fits the network. */
function teachNetwork(kernel: TrainingKernel, stage: NetworkStage, earlier: Earlier | undefined) {
  const { shortlist, haste = 0, slack = 2 ** 20 } = stage.search;
  kernel.setLabelSearch(shortlist, haste, slack);
  kernel.thinSampledDeals(stage.thinned);
  kernel.reserveExamples(stage.rounds * examplesPerRound(stage));
  if (earlier) kernel.continueFromWeights(earlier.units, stage.units);
  else kernel.randomiseWeights(stage.units);
  return (games: RoundGames, round: number): number => {
    let made = round * examplesPerRound(stage);
    for (const { examples, keepsCombo, threeMoves } of games) {
      kernel.play(made, made + examples, keepsCombo, threeMoves);
      made += examples;
    }
    const rate = stage.peakRate * Math.min(1, (round + 1) / stage.warmUp, (1 - round / stage.rounds) / stage.cooling);
    return kernel.fit(Math.floor(made * stage.forgotten), made, stage.batches, rate, stage.weightDecay);
  };
}

const teachTables =
  (kernel: TrainingKernel, stage: Stage) =>
  (games: RoundGames): number =>
    sum(Array.from(games, (game) => kernel.playForTables(game.examples, game.keepsCombo, game.threeMoves))) /
    examplesPerRound(stage);

/**
 * A stage starts from the weights of the one before it, or else from random ones. Nothing depends on the clock or the
 * machine.
 */
export async function startTrainer(variant: Variant, seed: number, stage: Stage, earlier?: Earlier): Promise<Trainer> {
  const { wasm, kernel } = await startTrainingKernel(variant);
  const seedFor = (step: number) => (BigInt(seed) << 32n) | BigInt(step);
  const hasManyDealers = stage.games.some(({ dealers }) => dealers === "many");
  kernel.showFeatures(hasManyDealers, stage.trials ?? false);
  kernel.seedRandom(seedFor(0));
  if (earlier) weightsOf(kernel).set(earlier.weights);
  const teach = "units" in stage ? teachNetwork(kernel, stage, earlier) : teachTables(kernel, stage);
  const state = new Uint8Array(kernel.memory.buffer);

  return {
    identity: createHash("sha256")
      .update(new Uint8Array(wasm))
      .update(state)
      .update(JSON.stringify([variant, seed, stage]))
      .digest("hex"),
    state,
    weights: weightsOf(kernel),
    units: "units" in stage ? stage.units : (earlier?.units ?? 0),
    runRound(round) {
      kernel.seedRandom(seedFor(round + 1));
      return teach(gamesOf(kernel, variant, stage, seeded(seed ^ (round << 16))), round);
    },
  };
}
