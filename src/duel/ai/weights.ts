// The layout of Hard's weights: a network, which ../kernel/network.ts runs, and then the four costs of a mess.
//
// A well has a feature for each column (its free rows and its two neighbours', each from 0 to 8) and one for each piece
// (how far apart its places lie, and whether it can clear). Each feature has a row of weights, and their sum is the
// hidden units. A head turns those into an output for each piece: a row of biases, then a row for each unit. One head
// is for the AI's turns and the other for its rival's.
import { fromSteps, toSteps } from "../../weights/steps.ts";
import { KINDS } from "../pieces.ts";
import { WIDTH } from "../well.ts";

export const WEIGHTS_PATH = "weights/duel.bin";

export const INPUTS = WIDTH + KINDS.length;
export const HIDDEN = 32;
export const OUTPUTS = 8;
export const FEATURES_SIZE = (9 ** 3 + 2 * 14 * KINDS.length) * HIDDEN;
export const HEAD_SIZE = OUTPUTS * (HIDDEN + 1);
export const NETWORK_SIZE = FEATURES_SIZE + 2 * HEAD_SIZE;
export const FAULTS = ["holes", "blocked rows", "bumpiness", "cells"] as const;
export const WEIGHTS_SIZE = NETWORK_SIZE + FAULTS.length;

/** The file is 16-bit numbers: its version, which rises with each change of layout, then each weight in steps. */
const VERSION = 1;

export const encodeWeights = (weights: Float32Array): Int16Array<ArrayBuffer> =>
  Int16Array.from([VERSION, ...toSteps(weights)]);

export function decodeWeights(file: ArrayBuffer): Float32Array {
  if (file.byteLength !== 2 * (1 + WEIGHTS_SIZE) || new Int16Array(file)[0] !== VERSION) {
    throw new RangeError(`${WEIGHTS_PATH} is not version ${VERSION} of the weights.`);
  }
  return fromSteps(new Int16Array(file, 2));
}
