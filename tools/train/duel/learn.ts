import { FEATURES_SIZE, HEAD_SIZE, HIDDEN, INPUTS, OUTPUTS } from "../../../src/duel/ai/weights.ts";
import { KINDS } from "../../../src/duel/pieces.ts";

export interface Lesson {
  readonly features: Int32Array;
  readonly isRival: boolean;
  /** For each piece in hand, from -1 to 1. NaN for a piece without a place, which the search never asks about. */
  readonly targets: readonly number[];
}

const hidden = new Float64Array(HIDDEN);
const errors = new Float64Array(KINDS.length);
const headOf = (isRival: boolean): number => FEATURES_SIZE + (isRival ? HEAD_SIZE : 0);

/** The network in plain code. It leaves the hidden units for `learn`, and writes a guess for each piece. */
export function guess(weights: Float32Array, features: Int32Array, isRival: boolean, into: Float64Array): void {
  const head = headOf(isRival);
  for (let piece = 0; piece < KINDS.length; piece++) into[piece] = weights[head + piece] ?? 0;
  for (let unit = 0; unit < HIDDEN; unit++) {
    let sum = 0;
    for (let input = 0; input < INPUTS; input++) sum += weights[(features[input] ?? 0) * HIDDEN + unit] ?? 0;
    hidden[unit] = sum;
    if (sum <= 0) continue;
    const row = head + (unit + 1) * OUTPUTS;
    for (let piece = 0; piece < KINDS.length; piece++)
      into[piece] = (into[piece] ?? 0) + sum * (weights[row + piece] ?? 0);
  }
  for (let piece = 0; piece < KINDS.length; piece++) {
    const sum = into[piece] ?? 0;
    into[piece] = sum / Math.sqrt(1 + sum * sum);
  }
}

/** The heads learn from every lesson and most features from few, so the heads take smaller steps. */
const HEAD_SHARE = 0.25;

/** One step of gradient descent. Gives the mean squared error before it. */
export function learn(weights: Float32Array, { features, isRival, targets }: Lesson, rate: number): number {
  guess(weights, features, isRival, errors);
  const head = headOf(isRival);
  let loss = 0;
  for (let piece = 0; piece < KINDS.length; piece++) {
    const error = (targets[piece] ?? 0) - (errors[piece] ?? 0) || 0;
    loss += error * error;
    errors[piece] = rate * error;
    weights[head + piece] = (weights[head + piece] ?? 0) + HEAD_SHARE * rate * error;
  }
  for (let unit = 0; unit < HIDDEN; unit++) {
    const activity = HEAD_SHARE * (hidden[unit] ?? 0);
    if (activity <= 0) continue;
    const row = head + (unit + 1) * OUTPUTS;
    let blame = 0;
    for (let piece = 0; piece < KINDS.length; piece++) {
      const error = errors[piece] ?? 0;
      const weight = weights[row + piece] ?? 0;
      blame += error * weight;
      weights[row + piece] = weight + error * activity;
    }
    for (let input = 0; input < INPUTS; input++) {
      const at = (features[input] ?? 0) * HIDDEN + unit;
      weights[at] = (weights[at] ?? 0) + blame;
    }
  }
  return loss / KINDS.length;
}
