// The trainer's exports: the reader's kernel with backpropagation. It is not shipped.
import { BATCH, inputs, MOST_INPUTS, moveWindows, spots, terms, units, windows } from "../layer";
import { multiply } from "../multiply";

export * from "../inline/index";
export { multiply } from "../multiply";

const windowSlopes = memory.data(BATCH * MOST_INPUTS * 4, 16);

/** Adds to the slopes of the layer's weights, given those of its output. */
export function blameWeights(input: usize, outputSlopes: usize, weightSlopes: usize): void {
  for (let first = 0; first < spots; first += BATCH) {
    const count = min(BATCH, spots - first);
    moveWindows(input, first, count, windows, terms, false);
    multiply(weightSlopes, windows, 1, terms, outputSlopes + 4 * first * units, terms, count, units);
  }
}

/** Sets the slopes of the layer's `length` inputs, which are rectified. `transposed` is its weights, without the bias. */
export function blameInput(
  input: usize,
  length: i32,
  outputSlopes: usize,
  transposed: usize,
  inputSlopes: usize,
): void {
  memory.fill(inputSlopes, 0, 4 * length);
  for (let first = 0; first < spots; first += BATCH) {
    const count = min(BATCH, spots - first);
    memory.fill(windowSlopes, 0, 4 * ((count + 3) & ~3) * inputs);
    multiply(windowSlopes, outputSlopes + 4 * first * units, units, 1, transposed, count, units, inputs);
    moveWindows(inputSlopes, first, count, windowSlopes, inputs, true);
  }
  for (let at = 0; at < 4 * length; at += 16) {
    const isActive = f32x4.gt(v128.load(input + at), f32x4.splat(0));
    v128.store(inputSlopes + at, v128.and(v128.load(inputSlopes + at), isActive));
  }
}
