import { mean, range } from "../../grid/numbers.ts";
import { heightOf, widthOf } from "../../grid/shape.ts";
import { distance } from "../colour.ts";
import type { PieceGrid } from "./align.ts";
import { pixelAt } from "./sample.ts";
import type { BlockLook } from "./trace.ts";
import type { View } from "./view.ts";

/** Where the ground shows along a bar. A bar has no notch to give away the size of its cells, so this must. */
export interface Spacing {
  /** The widest strip of ground between two cells, as a share of the pitch. */
  readonly gap: number;
  /** A cell's length over the bar's thickness. Blocks are square, so above 1 it was counted short, and below 1 long. */
  readonly oblong: number;
  /** How much deeper its notches are at one cell more or fewer than at this count, as a share of its contrast. */
  readonly miscount: number;
}

const NO_BAR: Spacing = { gap: 0, oblong: 1, miscount: 0 };

/** In cells. */
const STEP = 0.02;
const OVER_SEAM = range(-12, 13).map((index) => index * STEP);
const OVER_BAR = range(-30, 31).map((index) => index * STEP);
const ACROSS_BAR = range(-6, 7).map((index) => index * 0.08);

/** With less than this share of the contrast, the ground shows. */
const BARE = 0.2;

export function spacingOf(
  view: View,
  { shape, cells, x, y, pitch }: PieceGrid,
  { ground, contrast }: BlockLook,
): Spacing {
  const isUpright = widthOf(shape) === 1;
  if (cells.length === 1 || (!isUpright && heightOf(shape) > 1)) return NO_BAR;
  const shareAt = (along: number, across: number) => {
    const [right, down] = isUpright ? [across, along] : [along, across];
    return distance(pixelAt(view, x + right * pitch, y + down * pitch), ground) / contrast;
  };
  const isGround = (along: number, across: number) => shareAt(along, across) < BARE;
  // Small round blocks that touch show no seam, but the bar is thinner between them.
  const notchDepth = (count: number) => {
    const bulkAt = (index: number) =>
      mean(ACROSS_BAR.map((across) => shareAt((index * cells.length) / count - 0.5, across)));
    const middles = range(0, count).map((index) => bulkAt(index + 0.5));
    return Math.abs(mean(middles) - mean(range(1, count).map(bulkAt)));
  };
  const rivals = [cells.length - 1, cells.length + 1].filter((count) => count > 1);
  const gaps = range(1, cells.length).map(
    (index) => STEP * OVER_SEAM.filter((offset) => isGround(index - 0.5 + offset, 0)).length,
  );
  const thicknesses = cells.map((_, index) => {
    const solid = OVER_BAR.filter((offset) => !isGround(index, offset));
    return (solid.at(-1) ?? 0) - (solid[0] ?? 0) + STEP;
  });
  return {
    gap: Math.max(...gaps),
    oblong: (1 - mean(gaps)) / Math.max(...thicknesses),
    miscount: Math.max(...rivals.map(notchDepth)) - notchDepth(cells.length),
  };
}
