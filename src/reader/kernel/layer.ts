import { multiply } from "./multiply";
import { finishSums, firstOne, IS_EXACT, PER_LANE, roundInput } from "./numbers";

// One layer of a network. It slides a square window over a grid of spots, each of which holds a number for each
// channel. The windows are copied side by side, so that the layer's work is one product of matrices.

/** Windows are taken this many at a time, which keeps them in the cache. */
export const BATCH = 64;
/** The most numbers in a window. */
export const MOST_INPUTS = 1024;
/** A window ends in a vector of 1, 0, 0, 0, which makes one row of weights the bias. */
const BIAS_TERMS = 4;

export const windows = memory.data(BATCH * (MOST_INPUTS + BIAS_TERMS) * 4, 16);

let width = 0;
let height = 0;
let channels = 0;
let size = 0;
let stride = 0;
let margin = 0;
let across = 0;
export let units = 0;
/** The spots of the output. */
export let spots = 0;
export let inputs = 0;
/** The lanes of a window. */
export let terms = 0;

/** The input's grid, the window, and the output's grid. Channels and units are multiples of 8. */
export function setLayer(
  inWidth: i32,
  inHeight: i32,
  inChannels: i32,
  windowSize: i32,
  windowStride: i32,
  windowMargin: i32,
  outWidth: i32,
  outHeight: i32,
  outChannels: i32,
): void {
  width = inWidth;
  height = inHeight;
  channels = inChannels;
  size = windowSize;
  stride = windowStride;
  margin = windowMargin;
  across = outWidth;
  spots = outWidth * outHeight;
  units = outChannels;
  inputs = size * size * channels;
  terms = (inputs + BIAS_TERMS) / PER_LANE;
}

/**
 * Copies `count` windows of a grid to `list`, where they lie `step` lanes apart, or with `back` adds them from there
 * to the grid.
 */
export function moveWindows(grid: usize, first: i32, count: i32, list: usize, step: i32, back: bool): void {
  const spotBytes = (4 / PER_LANE) * channels;
  for (let index = 0; index < count; index++) {
    const top = ((first + index) / across) * stride - margin;
    const left = ((first + index) % across) * stride - margin;
    let at = list + 4 * index * step;
    for (let y = top; y < top + size; y++) {
      const isInside = <u32>y < <u32>height;
      const start = at + (isInside ? max(0, -left) : size) * spotBytes;
      const stop = at + min(size, width - left) * spotBytes;
      const end = at + size * spotBytes;
      const shift = grid + (y * width + left) * spotBytes - at;
      if (back) {
        for (at = start; at < stop; at += 16) v128.store(at + shift, f32x4.add(v128.load(at + shift), v128.load(at)));
        at = end;
        continue;
      }
      for (; at < start; at += 16) v128.store(at, f32x4.splat(0));
      for (; at < stop; at += 16) v128.store(at, v128.load(at + shift));
      for (; at < end; at += 16) v128.store(at, f32x4.splat(0));
    }
    if (!back) v128.store(at, firstOne());
  }
}

/**
 * The weights are a row of units for each lane of a window. The output needs room for three more spots. The shipped
 * kernel overwrites the input.
 */
export function forward(input: usize, weights: usize, output: usize, floor: f32): void {
  if (!IS_EXACT) roundInput(input, width * height * channels);
  for (let first = 0; first < spots; first += BATCH) {
    const count = min(BATCH, spots - first);
    const sums = output + 4 * first * units;
    moveWindows(input, first, count, windows, terms, false);
    memory.fill(sums, 0, 4 * (count + 3) * units);
    multiply(sums, windows, terms, 1, weights, count, terms, units);
    finishSums(sums, count * units, floor);
  }
}

/** Memory from here on is the caller's. */
export function firstFree(): usize {
  return (__heap_base + 63) & ~63;
}
