// Where a grid ends: at the lattice that was laid on it, before it, or beyond it.
import { LARGEST_SIDE } from "../../blast/variant.ts";
import { mean, median, quantile, ramp, range, sum } from "../../grid/numbers.ts";
import type { Cell } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";
import type { GridSize } from "../reading.ts";
import { colourMatchIn } from "./colour-match.ts";
import {
  type Area,
  AXES,
  alongLane,
  alongLine,
  borderAt,
  ENDS,
  type End,
  endsOf,
  innerShare,
  laneAt,
  laneRegularities,
  repetitionIn,
} from "./lanes.ts";
import { type Axis, crossOf, type Lattice, lengthOf, lineAt } from "./lattice.ts";
import type { Ruling } from "./seams.ts";

/** The grid is the lattice itself, goes on both ways or one way, is smaller, or is partly out of view. */
export type Extent = "whole" | "larger" | "longer" | "smaller" | "cut-off";

/** From this likeness, a lane is one of the board's. */
const BELONGS = 0.5;
/** A row and a column vouch for each other, as boards are square: this is enough for one if their mean belongs. */
const MAY_BELONG = 0.2;
/** The share of its likeness that a lane loses by having none of the board's colours. */
const COLOUR_SHARE = 0.4;

/**
 * From 0 to 1: how like the board's own lanes the lane `steps` cells beyond an end is. Its seams, its outer border and
 * its regularity must all match. Its colours count for less, as a lane can be full of blocks that no other lane has.
 */
function likenessBeyond(area: Area, end: End, steps: number): number {
  const { lattice, groups } = area;
  const [own, crossing] = [area[end.axis], area[crossOf(end.axis)]];
  const lane = laneAt(lattice, end, -steps);
  const usual = median(range(0, lattice.side).flatMap((inner) => alongLane(crossing, inner) ?? []));
  if (usual <= 0.3) return 0;
  const seams = ramp(alongLane(crossing, lane) ?? 0, 0.3 * usual, Math.max(0.7, usual));
  const border = ramp(alongLine(own, borderAt(lattice, end, -steps)) ?? 1, 0, 0.8 * innerShare(own));
  const regularity = ramp(crossing.regularity(lane), 0, 1.1 * mean(laneRegularities(crossing)));
  const colours = ramp(colourMatchIn(groups, lattice.side, { x: 0, y: 0 })(end.axis, lane), 0, 0.6);
  return Math.min(seams, border, regularity) * (1 - COLOUR_SHARE + COLOUR_SHARE * colours);
}

const goesOn = (area: Area, end: End, steps: number): boolean => likenessBeyond(area, end, steps) > BELONGS;

/** Whether the board ends inside one end of the lattice. A line that is clearing lacks seams too, but the board's edge runs beyond it. */
function stopsShort(area: Area, end: End): boolean {
  const { lattice } = area;
  const crossing = area[crossOf(end.axis)];
  const repetition = repetitionIn(crossing);
  const lacks = (depth: number) =>
    alongLane(crossing, laneAt(lattice, end, depth)) !== null && repetition(laneAt(lattice, end, depth)) < 0.2;
  const usual = quantile(laneRegularities(crossing), 0.7);
  const endsThere = (alongLine(area[end.axis], borderAt(lattice, end, 0)) ?? 1) >= 0.5;
  return lacks(0) && (lacks(1) ? usual > 0.3 : usual > 0.5 && !endsThere);
}

/** The least share of the usual seams, repetition and outer border that a lane of the board has. */
const RULED = 0.5;

const hasSeams = (ruling: Ruling, lane: number): boolean =>
  (alongLane(ruling, lane) ?? 0) > RULED * median(range(0, ruling.side).flatMap((one) => alongLane(ruling, one) ?? []));

/** Whether the lane at an end is in view, and has neither seams nor the outer border that a lane of seamless blocks has. */
function isBare(area: Area, end: End): boolean {
  const [crossing, lane] = [area[crossOf(end.axis)], laneAt(area.lattice, end, 0)];
  const border = alongLine(area[end.axis], borderAt(area.lattice, end, 0)) ?? 0;
  return alongLane(crossing, lane) !== null && !hasSeams(crossing, lane) && border < RULED;
}

/** Whether every other line is missing, as it is on a board whose cells are twice as large. */
function skipsLines(ruling: Ruling): boolean {
  const share = (parity: number) =>
    mean(range(1, ruling.side).flatMap((line) => (line % 2 === parity ? (alongLine(ruling, line) ?? []) : [])));
  return Math.min(share(0), share(1)) < 0.45 * Math.max(share(0), share(1));
}

/** Whether the picture ends before the lattice does, once that is `grown` by so many cells at each end. */
const leavesPicture = (picture: Picture, lattice: Lattice, axis: Axis, grown: number): boolean =>
  lineAt(lattice[axis], 0.25 - grown) < 0 ||
  lineAt(lattice[axis], lattice.side - 0.25 + grown) > lengthOf(picture, axis);

export function extentOf(picture: Picture, area: Area): Extent {
  const { lattice } = area;
  const beyond = AXES.map((axis) => Math.max(...endsOf(axis).map((end) => likenessBeyond(area, end, 1))));
  if (mean(beyond) > BELONGS && Math.min(...beyond) > MAY_BELONG) return "larger";
  if (AXES.every((axis) => skipsLines(area[axis]))) return "smaller";
  if (AXES.every((axis) => endsOf(axis).some((end) => isBare(area, end)))) return "smaller";
  // A small board that fills the picture's width has no room for the lattice one way, and ends early the other way.
  const endsEarly = (axis: Axis) =>
    endsOf(axis).some((end) => repetitionIn(area[crossOf(axis)])(laneAt(lattice, end, 0)) < RULED);
  if (AXES.some((axis) => leavesPicture(picture, lattice, axis, 0) && endsEarly(crossOf(axis)))) return "smaller";
  // A board that is short one way only is most likely under a header.
  if (ENDS.some((end) => stopsShort(area, end)))
    return AXES.every((axis) => spanOf(ruledLanes(area[axis])) < lattice.side) ? "smaller" : "cut-off";
  if (AXES.some((axis) => leavesPicture(picture, lattice, axis, 0))) return "cut-off";
  const longer = AXES.find((_, index) => (beyond[index] ?? 0) > BELONGS);
  if (!longer) return "whole";
  return leavesPicture(picture, lattice, crossOf(longer), LARGEST_SIDE - lattice.side) ? "cut-off" : "longer";
}

/** Whether the grid still goes on at the edge of the area. */
export const isEndless = (area: Area): boolean => ENDS.some((end) => goesOn(area, end, area.margin));

/** The lanes inside the lattice that show lines. The rest lie beside a smaller grid, or under a header. */
function ruledLanes(ruling: Ruling): number[] {
  const repetition = repetitionIn(ruling);
  return range(0, ruling.side).filter((lane) => repetition(lane) > RULED && hasSeams(ruling, lane));
}

const spanOf = (lanes: readonly number[]): number => (lanes.at(-1) ?? 0) - (lanes[0] ?? 0) + 1;

export function ruledCells({ x, y }: Area): Cell[] {
  const cols = ruledLanes(y);
  return ruledLanes(x).flatMap((row) => cols.map((col) => ({ row, col })));
}

/** Counts the rows and columns of a grid that ends within the area. */
export function sizeOf(area: Area): GridSize {
  const isDoubled = AXES.every((axis) => skipsLines(area[axis]));
  const count = (axis: Axis) => {
    const inside = ruledLanes(area[crossOf(axis)]);
    const outside = endsOf(axis).map((end) =>
      // Beyond an end that the grid does not reach, a tray's pieces can pass for a lane.
      inside.includes(laneAt(area.lattice, end, 0))
        ? range(1, area.margin + 1).findIndex((steps) => !goesOn(area, end, steps))
        : 0,
    );
    const lanes = spanOf(inside) + sum(outside);
    return isDoubled ? Math.round(lanes / 2) : lanes;
  };
  return { rows: count("y"), cols: count("x") };
}
