import { range } from "../../grid/numbers.ts";
import { heightOf, widthOf } from "../../grid/shape.ts";
import { distance } from "../colour.ts";
import type { Lattice } from "./align.ts";
import { pixelAt } from "./sample.ts";
import type { Scene } from "./scene.ts";
import type { Stamp } from "./trace.ts";

/** The most ground that shows between two cells of one piece, as a share of the pitch. */
const WIDEST_GAP = 0.21;

/** In board cells. Only large pieces crowd each other, and between small cells a few pixels are a wide gap. */
const LEAST_PITCH = 0.75;

/** Across a seam, in cells. */
const STEP = 0.02;
const OFFSETS = range(-12, 13).map((index) => index * STEP);

/** A bar with this much ground between its cells is separate pieces of one colour, such as two dots side by side. */
export function isSpacedOut(
  { view, cell }: Scene,
  { shape, cells, x, y, pitch }: Lattice,
  { ground, contrast }: Stamp,
): boolean {
  const isUpright = widthOf(shape) === 1;
  if (cells.length === 1 || pitch < LEAST_PITCH * cell || (!isUpright && heightOf(shape) > 1)) return false;
  const isGround = (along: number) =>
    distance(isUpright ? pixelAt(view, x, y + along) : pixelAt(view, x + along, y), ground) < 0.2 * contrast;
  const gapAfter = (index: number) =>
    STEP * OFFSETS.filter((offset) => isGround((index + 0.5 + offset) * pitch)).length;
  return range(0, cells.length - 1).some((index) => gapAfter(index) > WIDEST_GAP);
}
