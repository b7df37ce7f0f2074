import { type ImageRect, overlapArea } from "../../grid/rect.ts";
import type { Cell } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";

export type Axis = "x" | "y";

export const crossOf = (axis: Axis): Axis => (axis === "x" ? "y" : "x");

/** Evenly spaced lines along one axis, in pixels: line `n` is at `start + n * pitch`. */
export interface Comb {
  readonly start: number;
  readonly pitch: number;
}

/** A board's cell borders. Lines 0 and `side` are its outer edges. */
export interface Lattice {
  readonly x: Comb;
  readonly y: Comb;
  /** In cells. */
  readonly side: number;
}

/** A picture, and the parts of it that say nothing about the game. */
export interface MaskedPicture {
  readonly picture: Picture;
  /** The picture's bytes, a pixel to an integer with red in its lowest byte. */
  readonly pixels: Int32Array;
  readonly covered: readonly ImageRect[];
}

export function masked(picture: Picture, covered: readonly ImageRect[]): MaskedPicture {
  if (picture.data.length !== 4 * picture.width * picture.height) {
    throw new RangeError(
      `${picture.data.length} bytes are not a picture of ${picture.width} by ${picture.height} pixels.`,
    );
  }
  const { buffer, byteOffset } = picture.data.byteOffset % 4 === 0 ? picture.data : Uint8Array.from(picture.data);
  return { picture, pixels: new Int32Array(buffer, byteOffset, picture.width * picture.height), covered };
}

export const lengthOf = (picture: Picture, axis: Axis): number => (axis === "x" ? picture.width : picture.height);

export const lineAt = ({ start, pitch }: Comb, line: number): number => start + line * pitch;

export const latticeOf = (axis: Axis, along: Comb, across: Comb, side: number): Lattice =>
  axis === "x" ? { x: along, y: across, side } : { x: across, y: along, side };

export const rectOf = ({ x, y, side }: Lattice): ImageRect => ({
  x: x.start,
  y: y.start,
  width: x.pitch * side,
  height: y.pitch * side,
});

export const rectOfCell = ({ x, y }: Lattice, { row, col }: Cell): ImageRect => ({
  x: lineAt(x, col),
  y: lineAt(y, row),
  width: x.pitch,
  height: y.pitch,
});

export const latticeIn = ({ x, y, width, height }: ImageRect, side: number): Lattice => ({
  side,
  x: { start: x, pitch: width / side },
  y: { start: y, pitch: height / side },
});

/** The share of `b` that lies in `a`. */
export const overlapOf = (a: Lattice, b: Lattice): number =>
  overlapArea(rectOf(a), rectOf(b)) / (b.x.pitch * b.y.pitch * b.side ** 2);

/** How far the outer edges of two lattices lie apart at most, in cells. */
export function offsetBetween(a: Lattice, b: Lattice): number {
  const apart = (axis: Axis, end: number) =>
    Math.abs(lineAt(a[axis], end * a.side) - lineAt(b[axis], end * b.side)) / a[axis].pitch;
  return Math.max(apart("x", 0), apart("x", 1), apart("y", 0), apart("y", 1));
}
