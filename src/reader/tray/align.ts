import { best, range } from "../../grid/numbers.ts";
import { type Cell, cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { type Profile, profileOf } from "./profile.ts";
import { fractions } from "./sample.ts";
import type { Box, View } from "./view.ts";

/** A shape laid over the pixels. */
export interface PieceGrid {
  readonly shape: Shape;
  readonly cells: readonly Cell[];
  /** The middle of the top left cell. */
  readonly x: number;
  readonly y: number;
  /** From one cell to the next. */
  readonly pitch: number;
  /** The side of the squares that were traced: a whole cell, less any gap or bevel. */
  readonly side: number;
  /** The edges met along each row of cells, and down each column. */
  readonly across: readonly Profile[];
  readonly down: readonly Profile[];
}

export const boxOf = ({ shape, x, y, pitch }: PieceGrid): Box => ({
  x: x - pitch / 2,
  y: y - pitch / 2,
  width: widthOf(shape) * pitch,
  height: heightOf(shape) * pitch,
});

/** A piece seen along one axis: where its box lies, and each cell's number along the profile that runs through it. */
interface Axis {
  readonly from: number;
  readonly length: number;
  readonly count: number;
  readonly cells: readonly { readonly profile: Profile; readonly index: number }[];
}

interface Fit extends Pick<PieceGrid, "x" | "y" | "pitch" | "side"> {
  readonly fit: number;
}

/** The least share of its pitch that a block fills. */
const LEAST_SIDE = 0.72;

/** Small changes of pitch, as shares of it. */
const NUDGES = range(-7, 8).map((step) => step * 0.01);

/** The share of its fit that a grid must keep when its pitch is nudged. */
const NUDGED_FIT = 0.8;
/** In cells: the thickness of the strip along which a line of cells is profiled. */
const STRIP = 0.4;

/** Finds the pitch from `low` to `high`, the side and the place at which the four sides of every cell lie on edges. */
export function align(view: View, box: Box, shape: Shape, low: number, high: number): PieceGrid {
  const [rows, cols, cells] = [heightOf(shape), widthOf(shape), cellsOf(shape)];
  const [tall, wide] = [box.height / rows, box.width / cols];
  const across = range(0, rows).map((row) =>
    profileOf(view, "across", box.x - wide / 2, box.width + wide, box.y + (row + 0.5) * tall, STRIP * tall),
  );
  const down = range(0, cols).map((col) =>
    profileOf(view, "down", box.y - tall / 2, box.height + tall, box.x + (col + 0.5) * wide, STRIP * wide),
  );
  const along = (profiles: readonly Profile[], line: keyof Cell, step: keyof Cell) =>
    profiles.flatMap((profile, at) =>
      cells.filter((cell) => cell[line] === at).map((cell) => ({ profile, index: cell[step] })),
    );
  const alongX = { from: box.x, length: box.width, count: cols, cells: along(across, "row", "col") };
  const alongY = { from: box.y, length: box.height, count: rows, cells: along(down, "col", "row") };

  // An edge is a pixel wide at any scale, so no side of any cell may move by more from one try to the next.
  const step = 1 / Math.max(1, rows - 1, cols - 1);
  let rough = fitAt(alongX, alongY, low, low);
  for (let pitch = low + step; pitch <= high; pitch += step) {
    const next = fitAt(alongX, alongY, pitch, low);
    if (next.fit > rough.fit) rough = next;
  }
  const exact = cells.length > 1 ? fitAt(alongX, alongY, repeatingPitch(alongX, alongY, rough), low) : rough;
  const { x, y, pitch, side } = exact.fit > NUDGED_FIT * rough.fit ? exact : rough;
  return { shape, cells, x, y, pitch, side, across, down };
}

/** Block sides are tried in steps of a pixel, or of this share of the pitch if that is more. */
const SIDE_STEP = 1 / 16;
/** Of two equal fits, these prefer the squarer, the one with less gap, and the one that explains more of the box. */
const PREFER = { square: 0.97, side: 0.4, pitch: 0.2 };

/** Rounding to whole pixels can make a block a step wider than it is tall, or the other way round. */
function fitAt(alongX: Axis, alongY: Axis, pitch: number, low: number): Fit {
  const step = Math.max(1, SIDE_STEP * pitch);
  const count = alongX.cells.length === 1 ? 1 : 1 + Math.floor(((1 - LEAST_SIDE) * pitch) / step);
  const sides = range(-1, count).map((index) => pitch - (index < 0 ? -1 : index * step));
  const [across, down] = [bestStarts(alongX, pitch, sides), bestStarts(alongY, pitch, sides)];
  let found = { fit: -1, x: 0, y: 0, pitch, side: pitch };
  across.forEach((x, index) => {
    for (let other = Math.max(0, index - 1), y = down[other]; y && other <= index + 1; y = down[++other]) {
      // Only the short way across a bar can a block be larger than the pitch.
      if ((x.side > pitch && alongX.count > 1) || (y.side > pitch && alongY.count > 1)) continue;
      const side = Math.min(pitch, (x.side + y.side) / 2);
      const size = 1 + (PREFER.side * side) / pitch + (PREFER.pitch * pitch) / low;
      const fit = (x.fit + y.fit) * (x.side === y.side ? 1 : PREFER.square) * size;
      if (fit > found.fit) found = { fit, x: x.start + x.side / 2, y: y.start + y.side / 2, pitch, side };
    }
  });
  return found;
}

/**
 * For each side, largest first, where the first block starts so that the most edges lie on the blocks' ends. The cells'
 * profiles are summed once for all sides, at every half pixel from a pixel before the box.
 */
function bestStarts({ cells, from, length, count }: Axis, pitch: number, sides: readonly number[]) {
  const room = length - (count - 1) * pitch + 2;
  const shortest = sides.at(-1) ?? pitch;
  const places = Math.max(0, Math.floor(2 * (room - shortest)) + 2);
  const [starts, ends] = [fractions(places).fill(0), fractions(places).fill(0)];
  // A bar's two ends must count for as much as its long sides, or one without seams would be cut short.
  const endWeight = cells.length === count ? count : 1;
  for (const { profile, index } of cells) {
    const at = 2 * (from - 1 + index * pitch - profile.from) + 0.5;
    addTo(starts, profile.pull, Math.floor(at), index === 0 ? endWeight : 1);
    addTo(ends, profile.pull, Math.floor(at + 2 * shortest), index === count - 1 ? endWeight : 1);
  }
  return sides.map((side) => {
    const further = Math.round(2 * (side - shortest));
    let start = from;
    let fit = -1;
    for (let place = 0; place <= 2 * (room - side) && place + further < places; place++) {
      const sum = (starts[place] ?? 0) + (ends[place + further] ?? 0);
      if (sum > fit) {
        fit = sum;
        start = from - 1 + place / 2;
      }
    }
    return { start, side, fit };
  });
}

function addTo(sums: number[], values: readonly number[], first: number, weight: number): void {
  const end = Math.min(sums.length, values.length - first);
  for (let at = Math.max(0, -first); at < end; at++) sums[at] = (sums[at] ?? 0) + weight * (values[first + at] ?? 0);
}

/** For each pixel by which the pitch is moved: this keeps it where cells without a pattern say nothing. */
const NUDGE_COST = 0.01;
/** In cells from a cell's middle: how much of it must repeat. */
const REPEATING_REACH = 0.44;

/** A rim has two edges, and a pitch that is slightly off can hop from one to the other. All of a cell must repeat. */
function repeatingPitch(alongX: Axis, alongY: Axis, { x, y, pitch }: Fit): number {
  const [middleX, middleY] = [x + ((alongX.count - 1) * pitch) / 2, y + ((alongY.count - 1) * pitch) / 2];
  const cost = (one: number) =>
    disagreement(alongX, middleX, one) + disagreement(alongY, middleY, one) + NUDGE_COST * Math.abs(one - pitch);
  return (
    best(
      NUDGES.map((nudge) => pitch * (1 + nudge)),
      (one) => -cost(one),
    ) ?? pitch
  );
}

/** How much the cells' profiles differ from each other, when cells of this pitch are centred on `middle`. */
function disagreement({ cells, count }: Axis, middle: number, pitch: number): number {
  let spread = 0;
  let points = 0;
  for (let offset = -REPEATING_REACH * pitch; offset <= REPEATING_REACH * pitch; offset += 1, points++) {
    let sum = 0;
    let squares = 0;
    for (const { profile, index } of cells) {
      const value =
        profile.pull[(2 * (middle + (index - (count - 1) / 2) * pitch + offset - profile.from) + 0.5) | 0] ?? 0;
      sum += value;
      squares += value * value;
    }
    spread += squares - (sum * sum) / cells.length;
  }
  return spread / points / cells.length;
}
