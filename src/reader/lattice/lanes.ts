// A lane is a row or a column of cells. These are the measures of lanes and lines that the search shares.
import { mean, median, ramp, range } from "../../grid/numbers.ts";
import { type ColourGroups, colourGroupsOf } from "./colour-match.ts";
import type { Axis, Lattice, MaskedPicture } from "./lattice.ts";
import { type Ruling, rulingOf } from "./seams.ts";

export const AXES: readonly Axis[] = ["x", "y"];

/** The lines and colours in a lattice, and up to `margin` cells around it. */
export interface Area extends Readonly<Record<Axis, Ruling>> {
  readonly lattice: Lattice;
  readonly margin: number;
  readonly groups: ColourGroups;
}

export const areaOf = (source: MaskedPicture, lattice: Lattice, margin: number): Area => ({
  lattice,
  margin,
  x: rulingOf(source, lattice, "x", margin),
  y: rulingOf(source, lattice, "y", margin),
  groups: colourGroupsOf(source.picture, lattice, margin),
});

/** The left, right, top or bottom end of a lattice. */
export interface End {
  readonly axis: Axis;
  readonly outward: -1 | 1;
}

export const endsOf = (axis: Axis): End[] => [
  { axis, outward: -1 },
  { axis, outward: 1 },
];
export const ENDS = AXES.flatMap(endsOf);

/** The lane and the line that lie `depth` cells inside an end. */
export const laneAt = ({ side }: Lattice, { outward }: End, depth: number): number =>
  outward < 0 ? depth : side - 1 - depth;
export const borderAt = ({ side }: Lattice, { outward }: End, depth: number): number =>
  outward < 0 ? depth : side - depth;

/** From 0 for a seam that is lost in noise to 1 for one that is plainly drawn. */
export const drawn = (seam: number): number => ramp(seam, 0.1, 0.5);

/** How many of the seams that can be seen are drawn; null if too few can be seen. */
function shareDrawn(seams: readonly (number | null)[]): number | null {
  const seen = seams.filter((seam) => seam !== null);
  return seen.length < 3 ? null : mean(seen.map(drawn));
}

export const alongLine = ({ seams, side }: Ruling, line: number) =>
  shareDrawn(range(0, side).map((lane) => seams(lane, line)));
export const alongLane = ({ seams, side }: Ruling, lane: number) =>
  shareDrawn(range(1, side).map((line) => seams(lane, line)));

/** The share of the inner lines that is drawn. */
export const innerShare = (ruling: Ruling): number =>
  mean(range(1, ruling.side).flatMap((line) => alongLine(ruling, line) ?? []));

/** Of the lanes inside the lattice that can be seen. */
export const laneRegularities = (ruling: Ruling): number[] =>
  range(0, ruling.side)
    .filter((lane) => alongLane(ruling, lane) !== null)
    .map(ruling.regularity);

/** From 0 to 1: how far a lane's edges repeat as those of the other lanes do. Panels and lettering have edges that do not. */
export function repetitionIn(ruling: Ruling): (lane: number) => number {
  const usual = median(laneRegularities(ruling));
  return (lane) => (usual > 0.1 ? ramp(ruling.regularity(lane), 0.05 * usual, 0.4 * usual) : 1);
}
