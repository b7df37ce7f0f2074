import { greater, magnitude } from "../colour.ts";
import { type Axis, crossOf, lengthOf, type MaskedPicture } from "./lattice.ts";

/** Stretches of the picture that lie side by side. Each is read as one line of colour, averaged over its breadth. */
export interface Strips {
  readonly axis: Axis;
  /** The first pixel along the axis. */
  readonly from: number;
  readonly bins: number;
  /** Pixels to a bin. */
  readonly bin: number;
  /** Where each one's breadth begins on the other axis. */
  readonly nears: readonly number[];
  readonly breadth: number;
  /** How many lines of pixels are averaged: a multiple of 3. */
  readonly lines: number;
}

/** Stands for an edge that is covered or outside the picture. */
export const UNSEEN = -1;

/** Red and blue are summed in the two halves of one integer, which holds this many pixels. */
const MOST_SUMMED = 126;
/** Every strip is read for this many bins before any is read further, so that the picture's rows stay in the cache. */
const BLOCK = { x: 4096, y: 32 };

/**
 * The reader's hottest loop. To each bin's two sums, of red and blue and of twice the green, it adds the pixels at
 * three of `offsets` from `first` on. Those are the first bin's, and `stride` leads to the next bin.
 */
function addThree(
  pixels: Int32Array,
  offsets: Int32Array,
  first: number,
  stride: number,
  sums: Int32Array,
  from: number,
  to: number,
) {
  const one = offsets[first] ?? 0;
  const two = offsets[first + 1] ?? 0;
  const three = offsets[first + 2] ?? 0;
  for (let index = 2 * from, at = Math.imul(from, stride); index < 2 * to; index += 2, at = (at + stride) | 0) {
    const a = pixels[(at + one) | 0] ?? 0;
    const b = pixels[(at + two) | 0] ?? 0;
    const c = pixels[(at + three) | 0] ?? 0;
    const redBlue = ((a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff)) | 0;
    sums[index] = (sums[index] ?? 0) + redBlue;
    sums[index + 1] = (sums[index + 1] ?? 0) + (((a + b + c - redBlue) & 0xffff00) >> 7);
  }
}

/** Four times the step between two bins. Green counts double, as JPEG keeps brightness better than hue. */
const stepBetween = (redBlue: number, green: number, otherRedBlue: number, otherGreen: number): number =>
  (magnitude((redBlue & 0xffff) - (otherRedBlue & 0xffff)) +
    magnitude((redBlue >> 16) - (otherRedBlue >> 16)) +
    magnitude((green - otherGreen) | 0)) |
  0;

/** A blurred edge counts as half of the step over three bins. */
function writeSteps(sums: Int32Array, summed: number, edges: Float32Array): void {
  const scale = 1 / (8 * summed);
  // The sums of the last three bins, newest first, and the step that the newest began with.
  let redBlue1 = sums[0] ?? 0;
  let green1 = sums[1] ?? 0;
  let [redBlue2, green2, redBlue3, green3, sharp] = [0, 0, 0, 0, 0];
  for (let index = 1; index < edges.length; index++) {
    const redBlue = sums[2 * index] ?? 0;
    const green = sums[2 * index + 1] ?? 0;
    if (index > 2) edges[index - 1] = scale * greater(sharp, stepBetween(redBlue, green, redBlue3, green3));
    sharp = stepBetween(redBlue, green, redBlue1, green1) << 1;
    edges[index] = scale * sharp;
    redBlue3 = redBlue2;
    redBlue2 = redBlue1;
    redBlue1 = redBlue;
    green3 = green2;
    green2 = green1;
    green1 = green;
  }
}

function hideCovered({ covered }: MaskedPicture, strips: Strips, near: number, edges: Float32Array): void {
  const { axis, from, bin } = strips;
  for (const rect of covered) {
    const [length, breadth] = axis === "x" ? [rect.width, rect.height] : [rect.height, rect.width];
    if (rect[crossOf(axis)] >= near + strips.breadth || rect[crossOf(axis)] + breadth <= near) continue;
    const begin = (rect[axis] - from) / bin;
    edges.fill(UNSEEN, Math.max(0, begin - 1), Math.max(0, begin + length / bin + 3));
  }
}

/**
 * For each strip, the step in colour, in levels of 255, at the start of each bin.
 * Averaging before subtracting keeps the faintest straight line, and cancels noise and slanted edges.
 */
export function edgesAlong(source: MaskedPicture, strips: Strips): Float32Array[] {
  const { picture, pixels } = source;
  const { axis, from, bins, bin, nears, breadth, lines } = strips;
  const first = Math.max(0, Math.ceil(-from / bin));
  const count = Math.max(0, Math.min(bins, Math.floor((lengthOf(picture, axis) - from) / bin)) - first);
  const [step, crossStep] = axis === "x" ? [1, picture.width] : [picture.width, 1];
  const summed = Math.min(MOST_SUMMED, lines * bin);
  // One buffer for all, as making a typed array takes as long as filling a short one.
  const all = {
    edges: new Float32Array(nears.length * bins).fill(UNSEEN),
    sums: new Int32Array(nears.length * 2 * count),
  };
  const read = nears.map((near, strip) => ({
    near,
    edges: all.edges.subarray(strip * bins, (strip + 1) * bins),
    sums: all.sums.subarray(2 * strip * count, 2 * (strip + 1) * count),
    offsets: new Int32Array(summed).map((_, index) => {
      const across = Math.floor(near + ((Math.floor(index / bin) + 0.5) * breadth) / lines);
      return across * crossStep + (from + first * bin + (index % bin)) * step;
    }),
  }));
  const seen = read.filter(({ near }) => near >= 0 && near + breadth <= lengthOf(picture, crossOf(axis)));
  for (let start = 0; start < count; start += BLOCK[axis]) {
    const end = Math.min(count, start + BLOCK[axis]);
    for (const { offsets, sums } of seen)
      for (let pixel = 0; pixel < summed; pixel += 3) addThree(pixels, offsets, pixel, bin * step, sums, start, end);
  }
  for (const { near, sums, edges } of seen) {
    writeSteps(sums, summed, edges.subarray(first, first + count));
    hideCovered(source, strips, near, edges);
  }
  return read.map(({ edges }) => edges);
}

/** From 0 to 1, and nearly the same for a faint line as for a bold one: it is regularity that marks a board. */
export const presence = (edge: number): number => (edge > 0.5 ? (edge - 0.5) / (edge + 2.5) : 0);
