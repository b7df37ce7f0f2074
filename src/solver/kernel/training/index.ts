// The trainer's exports: the solver's kernel with self-play and gradient descent. It is not shipped.
import { knownPiece, setDealer, shapeCount } from "../catalog";
import { canClear } from "../fits";
import { patternCost, patternTables } from "../pattern-cost";
import { randomBelow } from "../random";
import { deathChance } from "../sampled-risk";
import { board } from "../solve";
import { survivalCost, tryPiece } from "../trials";
import { learn, step } from "./descent";
import { Example, labelAndMoveOn, startGame } from "./selfplay";
import { learnTables } from "./tables";

export { showFeatures } from "../features";
export * from "../index";
export { seedRandom } from "../random";
export { thinSampledDeals } from "../sampled-risk";
export { continueFromWeights, randomiseWeights } from "./descent";
export { expectedLoss, lossToShapes } from "./luck";
export { setLabelSearch } from "./selfplay";

const BATCH = 512;

let examples: usize = 0;

function exampleAt(index: i32): Example {
  return changetype<Example>(examples + index * offsetof<Example>());
}

export function reserveExamples(count: i32): void {
  examples = heap.alloc(count * offsetof<Example>());
}

/** For the tests of the targets. The three are indexes of the catalog. */
export function canClearShapes(moves: i32, a: i32, b: i32, c: i32): bool {
  return canClear(board, moves, knownPiece(a), knownPiece(b), knownPiece(c));
}

export function firstTableCost(): i32 {
  return patternCost(patternTables, board);
}

export function boardCost(): i32 {
  return survivalCost(board);
}

export function trialCost(shape: i32): i32 {
  return tryPiece(board, knownPiece(shape));
}

export function sampleDeathChance(deals: i32): f32 {
  return deathChance(board, deals);
}

/** Fills the examples from `from` up to `to` with one game of self-play. */
export function play(from: i32, to: i32, keepsCombo: bool, threeMoves: bool): void {
  startGame(keepsCombo, threeMoves);
  for (let index = from; index < to; index++) labelAndMoveOn(exampleAt(index));
}

/** Has the quick cost's tables learn from one game. Returns the sum of their losses. */
export function playForTables(deals: i32, keepsCombo: bool, threeMoves: bool): f32 {
  startGame(keepsCombo, threeMoves);
  return learnTables(deals);
}

/**
 * Learns from batches drawn at random among the examples from `from` up to `to`. Returns the mean loss. The dealer
 * must be set again afterwards.
 */
export function fit(from: i32, to: i32, batches: i32, rate: f32, decay: f32): f64 {
  let loss: f64 = 0;
  for (let batch = 0; batch < batches; batch++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const example = exampleAt(from + randomBelow(to - from));
      setDealer(shapeCount, example.shareBands);
      loss += learn(example.board, example.output, example.target, example.nextDeal);
    }
    step(rate, decay);
  }
  return loss / (batches * BATCH);
}
