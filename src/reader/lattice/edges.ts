import { type Axis, crossOf, lengthOf, type Scene } from "./lattice.ts";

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

function addLine(data: ArrayLike<number>, at: number, step: number, bin: number, sums: Int32Array, end: number): void {
  for (let index = 0; index < end; index += 3) {
    for (let pixel = 0; pixel < bin; pixel++, at += step) {
      sums[index] = (sums[index] ?? 0) + (data[at] ?? 0);
      sums[index + 1] = (sums[index + 1] ?? 0) + (data[at + 1] ?? 0);
      sums[index + 2] = (sums[index + 2] ?? 0) + (data[at + 2] ?? 0);
    }
  }
}

/** Four times the step between two bins. Green counts double, as JPEG keeps brightness better than hue. */
const stepBetween = (sums: Int32Array, a: number, b: number): number =>
  Math.abs((sums[a] ?? 0) - (sums[b] ?? 0)) +
  2 * Math.abs((sums[a + 1] ?? 0) - (sums[b + 1] ?? 0)) +
  Math.abs((sums[a + 2] ?? 0) - (sums[b + 2] ?? 0));

function writeSteps(sums: Int32Array, count: number, scale: number, edges: Float32Array): void {
  for (let index = 1; index < count; index++) {
    const sharp = stepBetween(sums, 3 * index - 3, 3 * index);
    const blurred = index > 1 && index < count - 1 ? stepBetween(sums, 3 * index - 6, 3 * index + 3) >> 1 : 0;
    edges[index] = Math.max(sharp, blurred) * scale;
  }
}

/**
 * The step in colour, in levels of 255, at the start of each bin.
 * Averaging before subtracting keeps the faintest straight line, and cancels noise and slanted edges.
 */
export function edgesAlong({ picture, covered }: Scene, strip: Strip): Float32Array {
  const { axis, from, bins, bin, near, far, lines } = strip;
  const edges = new Float32Array(bins).fill(UNSEEN);
  const first = Math.max(0, Math.ceil(-from / bin));
  const count = Math.min(bins, Math.floor((lengthOf(picture, axis) - from) / bin)) - first;
  if (count < 2 || near < 0 || far > lengthOf(picture, crossOf(axis))) return edges;

  const [step, crossStep] = axis === "x" ? [4, 4 * picture.width] : [4 * picture.width, 4];
  const sums = new Int32Array(3 * count);
  for (let line = 0; line < lines; line++) {
    const across = Math.floor(near + ((line + 0.5) * (far - near)) / lines);
    addLine(picture.data, across * crossStep + (from + first * bin) * step, step, bin, sums, 3 * count);
  }
  writeSteps(sums, count, 1 / (4 * lines * bin), edges.subarray(first));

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
