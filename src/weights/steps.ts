// The reader's and the duel's trained weights are stored as 16-bit whole numbers of one small step.
import { clamp } from "../grid/numbers.ts";
import { bytesOf } from "./base64.ts";

export const WEIGHT_STEP = 2 ** -11;

export const toSteps = (weights: Float32Array): Int16Array<ArrayBuffer> =>
  Int16Array.from(weights, (weight) => clamp(Math.round(weight / WEIGHT_STEP), -(2 ** 15), 2 ** 15 - 1));

export const fromSteps = (steps: Int16Array): Float32Array =>
  new Float32Array(steps).map((count) => count * WEIGHT_STEP);

/** Weights that are imported with the code, and so need no loading, are their steps in base 64. */
export const packWeights = (weights: Float32Array): string =>
  btoa(Array.from(new Uint8Array(toSteps(weights).buffer), (byte) => String.fromCharCode(byte)).join(""));

export const stepsIn = (text: string): Int16Array => new Int16Array(bytesOf(text).buffer);

export const unpackWeights = (text: string): Float32Array => fromSteps(stepsIn(text));
