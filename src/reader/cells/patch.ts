import type { Cell } from "../../grid/shape.ts";
import { BLACK, type Colour, colourAt, distance, medianColour } from "../colour.ts";
import { type Lattice, lineAt, type Scene } from "../lattice/lattice.ts";
import { quantile, range } from "../numbers.ts";

/** Where a cell is sampled, each way: twice on the bevel at each side, and five times in its middle half. */
const STOPS = [0.11, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.89];

/** Spots are numbered in reading order, this many to a row. */
export const SIDE = STOPS.length;

const isInMiddle = (stop: number) => stop >= 2 && stop < SIDE - 2;

/** The spots that are in the middle half on `ways` of the two axes. */
const spotsInMiddle = (ways: number) =>
  range(0, SIDE * SIDE).filter((spot) => [spot % SIDE, Math.floor(spot / SIDE)].filter(isInMiddle).length === ways);

/** Ghosts leave these alone. */
export const MIDDLE = spotsInMiddle(2);
/** Along the four sides. The corners are left out, as blocks are often round. */
export const RIM = spotsInMiddle(1);

/** What one cell looks like. */
export interface Patch {
  readonly cell: Cell;
  readonly spots: readonly Colour[];
  /** Where its top left corner meets three other cells. */
  readonly corner: Colour;
  /** The median of its middle. */
  readonly colour: Colour;
  /** How far its middle and its rim stray from `colour`. */
  readonly texture: number;
  readonly bevel: number;
}

export const spotOf = ({ spots }: Pick<Patch, "spots">, spot: number): Colour => spots[spot] ?? BLACK;

/** Null for a cell whose middle is covered. */
export function patchOf({ picture, covered }: Scene, { x, y }: Lattice, cell: Cell): Patch | null {
  const [left, top] = [lineAt(x, cell.col), lineAt(y, cell.row)];
  const hidden = covered.some(
    (rect) =>
      rect.x < left + 0.72 * x.pitch &&
      rect.y < top + 0.72 * y.pitch &&
      rect.x + rect.width > left + 0.28 * x.pitch &&
      rect.y + rect.height > top + 0.28 * y.pitch,
  );
  if (hidden) return null;
  const at = (across: number, down: number) =>
    colourAt(picture, left + across * x.pitch, top + down * y.pitch, x.pitch / 50);
  const spots = STOPS.flatMap((down) => STOPS.map((across) => at(across, down)));
  const colour = medianColour(MIDDLE.map((spot) => spotOf({ spots }, spot)));
  const stray = (region: readonly number[]) =>
    quantile(
      region.map((spot) => distance(spotOf({ spots }, spot), colour)),
      0.75,
    );
  return { cell, spots, corner: at(0, 0), colour, texture: stray(MIDDLE), bevel: stray(RIM) };
}
