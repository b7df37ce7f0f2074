import { mean } from "../../grid/numbers.ts";
import { type Extent, extentOf } from "./extent.ts";
import { AXES, alongLine, areaOf, borderAt, ENDS, innerShare, laneRegularities } from "./lanes.ts";
import { type Axis, crossOf, type Lattice, type MaskedPicture } from "./lattice.ts";
import { rankShifts } from "./place.ts";

/** How well a lattice fits the lines in and around it. */
export interface Fit {
  readonly lattice: Lattice;
  /** The share of the cells' sides that are drawn, from 0 to 1, on the axis that shows more and on the other. */
  readonly clearer: number;
  readonly fainter: number;
  /** The share of the outer edge that is drawn. */
  readonly outline: number;
  /** How exactly the edges repeat from cell to cell, from 0 to 1. */
  readonly regularity: number;
  /** The axis with no lines, where a board shows only as exact stripes. */
  readonly unruled: Axis | undefined;
  /** By how many seams it fits better than it would a whole cell away. Below 0 it is misplaced. */
  readonly lead: number;
  readonly extent: Extent;
}

/** The regularity that exact stripes lend to an axis with no lines of its own. */
const STRIPED = 0.1;

/** Judges a lattice where it lies. */
export function fitOf(source: MaskedPicture, lattice: Lattice): Fit {
  const area = areaOf(source, lattice, 1);
  const shares = AXES.map((axis) => innerShare(area[axis]));
  const regularity = { x: mean(laneRegularities(area.x)), y: mean(laneRegularities(area.y)) };
  const unruled = AXES.find((axis) => regularity[axis] < STRIPED && regularity[crossOf(axis)] > 0.55);
  const shifts = rankShifts(area);
  const scoreWhere = (moved: boolean) => shifts.find(({ x, y }) => (x !== 0 || y !== 0) === moved)?.score ?? 0;
  return {
    lattice,
    clearer: Math.max(...shares),
    fainter: Math.min(...shares),
    outline: mean(ENDS.flatMap((end) => alongLine(area[end.axis], borderAt(lattice, end, 0)) ?? [])),
    regularity: Math.sqrt(
      Math.max(regularity.x, unruled ? STRIPED : 0) * Math.max(regularity.y, unruled ? STRIPED : 0),
    ),
    unruled,
    lead: scoreWhere(false) - scoreWhere(true),
    extent: extentOf(source.picture, area),
  };
}
