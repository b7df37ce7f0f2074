import { cellsOfSide } from "../../blast/board.ts";
import { clamp, range } from "../../grid/numbers.ts";
import type { Cell } from "../../grid/shape.ts";
import { type Colour, colourAt } from "../colour.ts";
import { type Axis, crossOf, type Lattice, lengthOf, lineAt, type MaskedPicture } from "../lattice/lattice.ts";

/** Where a cell is sampled, each way: twice on the bevel at each side, and five times in its middle half. */
const STOPS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

/** Spots are numbered in reading order, this many to a row. */
export const SIDE = STOPS.length;
export const SPOTS = SIDE * SIDE;

/** Some of a cell's spots. */
export type Region = readonly number[];

/** The spots for which a test holds, given how many spots lie between them and the nearest side, each way. */
export const regionWhere = (holds: (nearer: number, further: number) => boolean): Region =>
  range(0, SPOTS).filter((spot) => {
    const depths = [spot % SIDE, Math.floor(spot / SIDE)].map((stop) => Math.min(stop, SIDE - 1 - stop));
    return holds(Math.min(...depths), Math.max(...depths));
  });

/** Ghosts leave these alone. */
export const MIDDLE = regionWhere((nearer) => nearer >= 2);
/** Along the four sides. The corners are left out, as blocks are often round. */
export const RIM = regionWhere((nearer, further) => nearer < 2 && further >= 2);

/** One measure at every spot, in levels of 255. */
export type Plane = Int16Array;

const sorting = new Int16Array(SPOTS);

/** A plane's values over a region, least first. The answer is overwritten by the next call. */
export function sortedOver(plane: Plane, region: Region): Plane {
  for (let count = 0; count < region.length; count++) {
    const value = plane[region[count] ?? 0] ?? 0;
    let at = count;
    for (; at > 0 && (sorting[at - 1] ?? 0) > value; at--) sorting[at] = sorting[at - 1] ?? 0;
    sorting[at] = value;
  }
  return sorting;
}

export const quantileOver = (plane: Plane, region: Region, share: number): number =>
  sortedOver(plane, region)[Math.round((region.length - 1) * share)] ?? 0;

/** Red, green and blue. */
export type Spots = readonly [Plane, Plane, Plane];

export const blankSpots = (): Spots => [new Int16Array(SPOTS), new Int16Array(SPOTS), new Int16Array(SPOTS)];

const FLAT = blankSpots();

/** At each spot, the largest difference in any channel from `pattern` laid over `base`. */
export function stepsFrom(spots: Spots, base: Colour, pattern: Spots = FLAT): Plane {
  const steps = new Int16Array(SPOTS);
  for (let channel = 0; channel < 3; channel++) {
    const own = spots[channel] ?? steps;
    const other = pattern[channel] ?? steps;
    const level = base[channel] ?? 0;
    for (let spot = 0; spot < SPOTS; spot++) {
      steps[spot] = Math.max(steps[spot] ?? 0, Math.abs((own[spot] ?? 0) - (other[spot] ?? 0) - level));
    }
  }
  return steps;
}

/** What one cell looks like. */
export interface Patch {
  readonly cell: Cell;
  readonly spots: Spots;
  /** Where its top left corner meets three other cells. */
  readonly corner: Colour;
  /** The median of its middle. */
  readonly colour: Colour;
  /** How far each spot is from `colour`, and how far most of its middle and most of its rim are. */
  readonly deviations: Plane;
  readonly texture: number;
  readonly bevel: number;
  /** The ink on two of its borders. The other two are its neighbours'. */
  readonly borders: { readonly top: number; readonly left: number };
}

/** Each spot is the mean of four pixels. Beyond the picture, its last pixels go on. */
function spotsOf({ picture: { width, height }, pixels }: MaskedPicture, { x, y }: Lattice, { row, col }: Cell): Spots {
  const pairs = (start: number, pitch: number, length: number) =>
    STOPS.flatMap((stop) => [stop - 0.02, stop + 0.02]).map((stop) =>
      clamp(Math.floor(start + stop * pitch), 0, length - 1),
    );
  const [cols, rows] = [pairs(lineAt(x, col), x.pitch, width), pairs(lineAt(y, row), y.pitch, height)];
  const spots = blankSpots();
  for (let spot = 0; spot < SPOTS; spot++) {
    let redBlue = 0;
    let green = 0;
    for (let corner = 0; corner < 4; corner++) {
      const down = rows[2 * Math.floor(spot / SIDE) + (corner >> 1)] ?? 0;
      const pixel = pixels[down * width + (cols[2 * (spot % SIDE) + (corner & 1)] ?? 0)] ?? 0;
      redBlue += pixel & 0xff00ff;
      green += (pixel >> 8) & 0xff;
    }
    spots[0][spot] = (redBlue & 0xffff) >> 2;
    spots[1][spot] = green >> 2;
    spots[2][spot] = redBlue >> 18;
  }
  return spots;
}

/** In cells: how far a line or a gap reaches each way from a border, and where along the border it is crossed. */
const BORDER_REACH = 0.14;
const CROSSINGS = [0.35, 0.5, 0.65];

/** The mean distance from `colour` of the pixels on a short way across a cell's left ("x") or top ("y") border. */
function inkOn(
  { picture, pixels }: MaskedPicture,
  lattice: Lattice,
  { row, col }: Cell,
  axis: Axis,
  colour: Colour,
): number {
  const [line, lane] = axis === "x" ? [col, row] : [row, col];
  const [step, crossStep] = axis === "x" ? [1, picture.width] : [picture.width, 1];
  const pixelAt = (on: Axis, place: number) =>
    clamp(Math.floor(lineAt(lattice[on], place)), 0, lengthOf(picture, on) - 1);
  const [first, last] = [pixelAt(axis, line - BORDER_REACH), pixelAt(axis, line + BORDER_REACH)];
  const [red, green, blue] = colour;
  let total = 0;
  for (const crossing of CROSSINGS) {
    const start = pixelAt(crossOf(axis), lane + crossing) * crossStep;
    for (let at = first; at <= last; at++) {
      const pixel = pixels[start + at * step] ?? 0;
      total += Math.max(
        Math.abs((pixel & 0xff) - red),
        Math.abs(((pixel >> 8) & 0xff) - green),
        Math.abs(((pixel >> 16) & 0xff) - blue),
      );
    }
  }
  return total / (CROSSINGS.length * 2 * BORDER_REACH * lattice[axis].pitch);
}

function patchOf(source: MaskedPicture, lattice: Lattice, cell: Cell): Patch | null {
  const { x, y } = lattice;
  const [left, top] = [lineAt(x, cell.col), lineAt(y, cell.row)];
  const hidden = source.covered.some(
    (rect) =>
      rect.x < left + 0.72 * x.pitch &&
      rect.y < top + 0.72 * y.pitch &&
      rect.x + rect.width > left + 0.28 * x.pitch &&
      rect.y + rect.height > top + 0.28 * y.pitch,
  );
  if (hidden) return null;
  const spots = spotsOf(source, lattice, cell);
  const middleOf = (plane: Plane) => quantileOver(plane, MIDDLE, 0.5);
  const colour: Colour = [middleOf(spots[0]), middleOf(spots[1]), middleOf(spots[2])];
  const deviations = stepsFrom(spots, colour);
  return {
    cell,
    spots,
    corner: colourAt(source.picture, left, top, x.pitch / 50),
    colour,
    deviations,
    texture: quantileOver(deviations, MIDDLE, 0.75),
    bevel: quantileOver(deviations, RIM, 0.75),
    borders: { top: inkOn(source, lattice, cell, "y", colour), left: inkOn(source, lattice, cell, "x", colour) },
  };
}

/** In reading order; null for a cell whose middle is covered. */
export const patchesOf = (source: MaskedPicture, lattice: Lattice): (Patch | null)[] =>
  cellsOfSide(lattice.side).map((cell) => patchOf(source, lattice, cell));
