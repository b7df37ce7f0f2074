import { type Axis, crossOf, lengthOf, type MaskedPicture } from "./lattice.ts";

/** A stretch of the picture that is read as one line of colour, averaged over its breadth. */
export interface Strip {
  readonly axis: Axis;
  /** The first pixel along the axis. */
  readonly from: number;
  readonly bins: number;
  /** Pixels to a bin. */
  readonly bin: number;
  /** Where its breadth begins and ends on the other axis. */
  readonly near: number;
  readonly far: number;
  /** How many lines of pixels are averaged. */
  readonly lines: number;
}

/** Stands for an edge that is covered or outside the picture. */
export const UNSEEN = -1;

/** Red and blue are summed in the two halves of one integer, which holds this many pixels. */
const MOST_SUMMED = 128;

/** Four times the step between two sums. Green counts double, as JPEG keeps brightness better than hue. */
const stepBetween = (redBlue: number, green: number, otherRedBlue: number, otherGreen: number): number =>
  Math.abs((redBlue & 0xffff) - (otherRedBlue & 0xffff)) +
  Math.abs((redBlue >> 16) - (otherRedBlue >> 16)) +
  2 * Math.abs(green - otherGreen);

/** The reader's hottest loop. `offsets` are the pixels of one bin, and `stride` leads to the next bin. */
function writeSteps(pixels: Int32Array, at: number, stride: number, offsets: Int32Array, edges: Float32Array): void {
  const scale = 1 / (4 * offsets.length);
  // The sums of the last three bins, newest first.
  let redBlue1 = 0;
  let redBlue2 = 0;
  let redBlue3 = 0;
  let green1 = 0;
  let green2 = 0;
  let green3 = 0;
  for (let index = 0; index < edges.length; index++, at += stride) {
    let redBlue = 0;
    let green = 0;
    for (let summed = 0; summed < offsets.length; summed++) {
      const pixel = pixels[at + (offsets[summed] ?? 0)] ?? 0;
      redBlue += pixel & 0xff00ff;
      green += (pixel >> 8) & 0xff;
    }
    if (index > 0) edges[index] = stepBetween(redBlue, green, redBlue1, green1) * scale;
    if (index > 2) {
      const blurred = (stepBetween(redBlue, green, redBlue3, green3) * scale) / 2;
      if (blurred > (edges[index - 1] ?? 0)) edges[index - 1] = blurred;
    }
    redBlue3 = redBlue2;
    redBlue2 = redBlue1;
    redBlue1 = redBlue;
    green3 = green2;
    green2 = green1;
    green1 = green;
  }
}

/**
 * The step in colour, in levels of 255, at the start of each bin.
 * Averaging before subtracting keeps the faintest straight line, and cancels noise and slanted edges.
 */
export function edgesAlong({ picture, pixels, covered }: MaskedPicture, strip: Strip): Float32Array {
  const { axis, from, bins, bin, near, far, lines } = strip;
  const edges = new Float32Array(bins).fill(UNSEEN);
  const first = Math.max(0, Math.ceil(-from / bin));
  const count = Math.min(bins, Math.floor((lengthOf(picture, axis) - from) / bin)) - first;
  if (count < 2 || near < 0 || far > lengthOf(picture, crossOf(axis))) return edges;

  const [step, crossStep] = axis === "x" ? [1, picture.width] : [picture.width, 1];
  const offsets = new Int32Array(Math.min(MOST_SUMMED, lines * bin));
  for (let index = 0; index < offsets.length; index++) {
    const across = Math.floor(near + ((Math.floor(index / bin) + 0.5) * (far - near)) / lines);
    offsets[index] = across * crossStep + (index % bin) * step;
  }
  writeSteps(pixels, (from + first * bin) * step, bin * step, offsets, edges.subarray(first, first + count));

  for (const rect of covered) {
    const [length, breadth] = axis === "x" ? [rect.width, rect.height] : [rect.height, rect.width];
    if (rect[crossOf(axis)] >= far || rect[crossOf(axis)] + breadth <= near) continue;
    const begin = (rect[axis] - from) / bin;
    edges.fill(UNSEEN, Math.max(0, begin - 1), Math.max(0, begin + length / bin + 3));
  }
  return edges;
}

/** From 0 to 1, and nearly the same for a faint line as for a bold one: it is regularity that marks a board. */
export const presence = (edge: number): number => (edge > 0.5 ? (edge - 0.5) / (edge + 2.5) : 0);
