// Deaths are so rare that counting them cannot tell two good solvers apart. Most of the count is the luck of the
// deals, which can be measured and taken off: a deal's luck is the loss that it brings, less the mean loss over all
// deals. That is zero on average whatever judges the losses, so a poor judge adds noise but no bias.
import { type Dealer, drawIndex, mixOf } from "../../../src/blast/dealers.ts";
import { playPlan } from "../../../src/blast/plan.ts";
import { startOf, TRAY_SLOTS } from "../../../src/blast/position.ts";
import { DEFAULT_VARIANT } from "../../../src/blast/variant.ts";
import { clamp, range } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { setBoard, setDealer, weightsOf } from "../../../src/solver/bridge.ts";
import type { Solver } from "../../../src/solver/solver.ts";
import { weightsFormat } from "../../../src/solver/weights.ts";
import { openWeights } from "../../../src/weights/file.ts";
import { readFromSource } from "../../kernel/files.ts";
import { startTrainingKernel } from "../../train/solver/trainer.ts";
import type { Style } from "./games.ts";

/** A board's mean loss rests on about this many deals, and on more the greater its risk is beside the usual. */
const SAMPLES = { usual: 24, least: 4, most: 1000 };

/** For each deal in turn: 1 if it ended the game, less its luck. Their mean is the chance of a death in a deal. */
export async function deathsLessLuck(
  solve: Solver["solve"],
  style: Style,
  dealer: Dealer,
  seed: number,
  deals: number,
) {
  const variant = style.variant ?? DEFAULT_VARIANT;
  const [{ kernel }, format, random] = [await startTrainingKernel(variant), weightsFormat(variant), seeded(seed)];
  const weights = weightsOf(kernel);
  weights.set(new Uint8Array(openWeights(format, await readFromSource(format.path), weights.length)));
  const catalog = setDealer(kernel, mixOf(dealer));
  kernel.seedRandom(BigInt(seed));
  let position = startOf(variant);
  let risks = 0;
  return range(1, deals + 1).map((played) => {
    const [a = 0, b = 0, c = 0] = range(0, TRAY_SLOTS).map(() => drawIndex(catalog, random()));
    setBoard(kernel, position.board);
    const risk = kernel.boardRisk();
    risks += risk;
    const samples = clamp(Math.round((SAMPLES.usual * risk * played) / risks), SAMPLES.least, SAMPLES.most);
    const luck = kernel.lossToShapes(a, b, c) - kernel.expectedLoss(samples);
    const dealt = { ...position, pieces: [a, b, c].map((index) => catalog[index]?.shape ?? null) };
    const last = playPlan(dealt, solve({ ...dealt, ...style }).moves, style.comboRule)?.[TRAY_SLOTS - 1];
    position = last?.after ?? startOf(variant);
    return Number(!last) - luck;
  });
}
