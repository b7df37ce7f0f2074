// The layout of Hard's weights: a network, which ../kernel/network.ts runs, and then the four costs of a mess.
//
// A well has a feature for each column (its free rows and its two neighbours', each from 0 to 8) and one for each piece
// (how far apart its places lie, and whether it can clear). Each feature has a row of weights, and their sum is the
// hidden units. A head turns those into an output for each piece: a row of biases, then a row for each unit. One head
// is for the AI's turns and the other for its rival's.
import { openWeights, sealWeights } from "../../weights/file.ts";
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

const FORMAT = { path: WEIGHTS_PATH, version: 2 };

export const encodeWeights = (weights: Float32Array): Uint8Array<ArrayBuffer> =>
  sealWeights(FORMAT, new Uint8Array(toSteps(weights).buffer));

export const decodeWeights = (file: ArrayBuffer): Float32Array =>
  fromSteps(new Int16Array(openWeights(FORMAT, file, 2 * WEIGHTS_SIZE)));
