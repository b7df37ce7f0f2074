import { BOARD_SIZE } from "../../blast/board.ts";
import { type ImageRect, overlapArea } from "../../grid/rect.ts";
import type { Picture } from "../picture.ts";

export type Axis = "x" | "y";

export const crossOf = (axis: Axis): Axis => (axis === "x" ? "y" : "x");

/** Evenly spaced lines along one axis, in pixels: line `n` is at `start + n * pitch`. */
export interface Comb {
  readonly start: number;
  readonly pitch: number;
}

/** A board's cell borders. Lines 0 and 8 are its outer edges. */
export type Lattice = Readonly<Record<Axis, Comb>>;

/** A picture, and the parts of it that say nothing about the game. */
export interface Scene {
  readonly picture: Picture;
  /** The picture's bytes, a pixel to an integer with red in its lowest byte. */
  readonly pixels: Int32Array;
  readonly covered: readonly ImageRect[];
}

export function sceneOf(picture: Picture, covered: readonly ImageRect[]): Scene {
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

export const latticeOf = (axis: Axis, along: Comb, across: Comb): Lattice =>
  axis === "x" ? { x: along, y: across } : { x: across, y: along };

export const rectOf = ({ x, y }: Lattice): ImageRect => ({
  x: x.start,
  y: y.start,
  width: x.pitch * BOARD_SIZE,
  height: y.pitch * BOARD_SIZE,
});

export const latticeIn = ({ x, y, width, height }: ImageRect): Lattice => ({
  x: { start: x, pitch: width / BOARD_SIZE },
  y: { start: y, pitch: height / BOARD_SIZE },
});

/** The share of `b` that lies in `a`. */
export const overlapOf = (a: Lattice, b: Lattice): number =>
  overlapArea(rectOf(a), rectOf(b)) / (b.x.pitch * b.y.pitch * BOARD_SIZE ** 2);

/** How far the outer edges of two lattices lie apart at most, in cells. */
export function offsetBetween(a: Lattice, b: Lattice): number {
  const apart = (axis: Axis, line: number) => Math.abs(lineAt(a[axis], line) - lineAt(b[axis], line)) / a[axis].pitch;
  return Math.max(apart("x", 0), apart("x", BOARD_SIZE), apart("y", 0), apart("y", BOARD_SIZE));
}
