import { BOARD_SIZE } from "../../blast/board.ts";
import { mean, median, quantile, ramp, range, sum } from "../../grid/numbers.ts";
import type { Cell } from "../../grid/shape.ts";
import { type Kinship, kinshipIn, type Shades, shadesOf } from "./kinship.ts";
import { type Axis, crossOf, type Lattice, latticeOf, lengthOf, lineAt, type Scene } from "./lattice.ts";
import { type Ruling, rulingOf, type Seams, snapComb } from "./seams.ts";

/** What the lines in and around a lattice say about it. */
export interface Survey {
  readonly lattice: Lattice;
  /** The share of the cells' sides that are drawn, from 0 to 1, on the axis that shows more and on the other. */
  readonly clearer: number;
  readonly fainter: number;
  /** The share of the outer edge that is drawn. */
  readonly outline: number;
  /** How exactly the edges repeat from cell to cell, from 0 to 1. */
  readonly regularity: number;
  /** The axis with no lines, where a board shows only as eight exact stripes. */
  readonly unruled: Axis | undefined;
  /** By how many seams it fits better than it would a whole cell away. Below 0 it is misplaced. */
  readonly lead: number;
  readonly extent: "8x8" | "not-8x8" | "board-cut-off";
}

type Rulings = Record<Axis, Ruling>;
type Shift = Record<Axis, number>;

const AXES: readonly Axis[] = ["x", "y"];
interface Side {
  readonly axis: Axis;
  readonly outward: -1 | 1;
}

const SIDES = AXES.flatMap((axis): Side[] => [
  { axis, outward: -1 },
  { axis, outward: 1 },
]);
/** The lane and the line that lie `depth` cells inside a side. */
const laneAt = ({ outward }: Side, depth: number): number => (outward < 0 ? depth : BOARD_SIZE - 1 - depth);
const borderAt = ({ outward }: Side, depth: number): number => (outward < 0 ? depth : BOARD_SIZE - depth);

const LANES = range(0, BOARD_SIZE);
const INNER_LINES = range(1, BOARD_SIZE);
/** How many cells a proposal may be off by. */
const REACH = 3;

/** The regularity that exact stripes lend to an axis with no lines of its own. */
const STRIPED = 0.1;

const UNMOVED = { x: 0, y: 0 };

const drawn = (seam: number): number => ramp(seam, 0.1, 0.5);

/** How many of the seams that can be seen are drawn; null if too few can be seen. */
function shareDrawn(seams: readonly (number | null)[]): number | null {
  const seen = seams.filter((seam) => seam !== null);
  return seen.length < 3 ? null : mean(seen.map(drawn));
}

const alongLine = (seams: Seams, line: number) => shareDrawn(LANES.map((lane) => seams(lane, line)));
const alongLane = (seams: Seams, lane: number) => shareDrawn(INNER_LINES.map((line) => seams(lane, line)));
const typical = (seams: Seams): number => mean(INNER_LINES.flatMap((line) => alongLine(seams, line) ?? []));

/** Whether every other line is missing, as it is on a board of four cells a side. */
function skipsLines(seams: Seams): boolean {
  const share = (lines: number[]) => mean(lines.flatMap((line) => alongLine(seams, line) ?? []));
  const [odd, even] = [share([1, 3, 5, 7]), share([2, 4, 6])];
  return Math.min(odd, even) < 0.45 * Math.max(odd, even);
}

const laneRegularities = ({ seams, regularity }: Ruling): number[] =>
  LANES.filter((lane) => alongLane(seams, lane) !== null).map(regularity);

/** From 0 to 1: how far a lane keeps the beat of the board's other lanes. Panels and lettering have edges, but no beat. */
function beatIn(ruling: Ruling): (lane: number) => number {
  const usual = median(laneRegularities(ruling));
  return (lane) => (usual > 0.1 ? ramp(ruling.regularity(lane), 0.05 * usual, 0.4 * usual) : 1);
}

/** Every move by whole cells, best first: the best takes in most seams, and leaves out most of the page. */
function rankShifts(rulings: Rulings, shades: Shades, reach: number): (Shift & { score: number })[] {
  const weightsOn = (axis: Axis) =>
    range(-reach, BOARD_SIZE + reach)
      .map(beatIn(rulings[axis]))
      .map((beat) => 0.3 + 0.7 * beat);
  const weights = { x: weightsOn("x"), y: weightsOn("y") };
  const worth = (axis: Axis, alongBy: number, acrossBy: number) => {
    let total = 0;
    let seen = 0;
    for (let lane = acrossBy; lane < BOARD_SIZE + acrossBy; lane++) {
      const weight = weights[axis][lane + reach] ?? 1;
      for (let line = alongBy; line <= BOARD_SIZE + alongBy; line++) {
        const seam = rulings[axis].seams(lane, line);
        if (seam === null) continue;
        total += weight * drawn(seam);
        seen++;
      }
    }
    // A board is likelier to go on out of sight than into a place that shows no lines.
    return total + (0.5 * (BOARD_SIZE * (BOARD_SIZE + 1) - seen) * total) / Math.max(1, seen);
  };
  const scoreOf = ({ x, y }: Shift) => {
    const kinship = kinshipIn(shades, { x, y });
    const belonging = sum(SIDES.map((side) => ramp(kinship(side.axis, laneAt(side, 0)), 0, 0.5)));
    return worth("x", x, y) + worth("y", y, x) + 4 * belonging - 0.01 * Math.hypot(x, y);
  };
  const steps = range(-reach, reach + 1);
  return steps.flatMap((x) => steps.map((y) => ({ x, y, score: scoreOf({ x, y }) }))).sort((a, b) => b.score - a.score);
}

/** Whether the lane `steps` cells beyond one side has the board's lines and colours too. */
function goesOn(rulings: Rulings, kinship: Kinship, side: Side, steps = 1): boolean {
  const [own, crossing] = [rulings[side.axis].seams, rulings[crossOf(side.axis)]];
  const beyond = laneAt(side, -steps);
  const usual = median(LANES.flatMap((lane) => alongLane(crossing.seams, lane) ?? []));
  return (
    usual > 0.3 &&
    kinship(side.axis, beyond) > 0.3 &&
    (alongLane(crossing.seams, beyond) ?? 0) > Math.max(0.4, 0.65 * usual) &&
    (alongLine(own, borderAt(side, -steps)) ?? 1) > 0.4 * typical(own) &&
    crossing.regularity(beyond) > 0.55 * mean(laneRegularities(crossing))
  );
}

/** Whether the board ends inside one side of the lattice. A line that is clearing lacks seams too, but the board's edge runs beyond it. */
function stopsShort(rulings: Rulings, side: Side): boolean {
  const [own, crossing] = [rulings[side.axis].seams, rulings[crossOf(side.axis)]];
  const beat = beatIn(crossing);
  const lacks = (depth: number) =>
    alongLane(crossing.seams, laneAt(side, depth)) !== null && beat(laneAt(side, depth)) < 0.2;
  const usual = quantile(laneRegularities(crossing), 0.7);
  const endsThere = (alongLine(own, borderAt(side, 0)) ?? 1) >= 0.5;
  return lacks(0) && (lacks(1) ? usual > 0.3 : usual > 0.5 && !endsThere);
}

function isCutOff({ picture }: Scene, lattice: Lattice): boolean {
  return AXES.some(
    (axis) => lineAt(lattice[axis], 0.25) < 0 || lineAt(lattice[axis], BOARD_SIZE - 0.25) > lengthOf(picture, axis),
  );
}

function extentOf(scene: Scene, lattice: Lattice, rulings: Rulings, kinship: Kinship): Survey["extent"] {
  if (SIDES.some((side) => goesOn(rulings, kinship, side))) return "not-8x8";
  const short = AXES.filter((axis) => SIDES.some((side) => side.axis === axis && stopsShort(rulings, side)));
  if (short.length === AXES.length || AXES.every((axis) => skipsLines(rulings[axis].seams))) return "not-8x8";
  // A board that is short one way only is most likely under a header or a dialog.
  return short.length > 0 || isCutOff(scene, lattice) ? "board-cut-off" : "8x8";
}

const rulingsOf = (scene: Scene, lattice: Lattice, margin: number): Rulings => ({
  x: rulingOf(scene, lattice, "x", margin),
  y: rulingOf(scene, lattice, "y", margin),
});

/** Judges a lattice where it lies. */
export function survey(scene: Scene, lattice: Lattice): Survey {
  const rulings = rulingsOf(scene, lattice, 1);
  const shades = shadesOf(scene.picture, lattice, 1);
  const shares = AXES.map((axis) => typical(rulings[axis].seams));
  const regularity = { x: mean(laneRegularities(rulings.x)), y: mean(laneRegularities(rulings.y)) };
  const unruled = AXES.find((axis) => regularity[axis] < STRIPED && regularity[crossOf(axis)] > 0.55);
  const shifts = rankShifts(rulings, shades, 1);
  const scoreWhere = (moved: boolean) => shifts.find(({ x, y }) => (x !== 0 || y !== 0) === moved)?.score ?? 0;
  return {
    lattice,
    clearer: Math.max(...shares),
    fainter: Math.min(...shares),
    outline: mean(SIDES.flatMap((side) => alongLine(rulings[side.axis].seams, borderAt(side, 0)) ?? [])),
    regularity: Math.sqrt(
      Math.max(regularity.x, unruled ? STRIPED : 0) * Math.max(regularity.y, unruled ? STRIPED : 0),
    ),
    unruled,
    lead: scoreWhere(false) - scoreWhere(true),
    extent: extentOf(scene, lattice, rulings, kinshipIn(shades, UNMOVED)),
  };
}

/** Whether a lattice goes on for three cells beyond a side, which a board of up to ten cells cannot. */
export function isEndless(scene: Scene, lattice: Lattice): boolean {
  const rulings = rulingsOf(scene, lattice, REACH);
  const kinship = kinshipIn(shadesOf(scene.picture, lattice, REACH), UNMOVED);
  return SIDES.some((side) => goesOn(rulings, kinship, side, REACH));
}

/** The cells whose row and column both show lines. The rest lie beside a smaller grid, or under a header. */
export function ruledCells(scene: Scene, lattice: Lattice): Cell[] {
  const ruled = (axis: Axis) => {
    const beat = beatIn(rulingOf(scene, lattice, axis, 0));
    return LANES.filter((lane) => beat(lane) > 0.5);
  };
  const cols = ruled("y");
  return ruled("x").flatMap((row) => cols.map((col) => ({ row, col })));
}

/** Moves a lattice by up to half a cell, and stretches it by up to `slack` (a share), onto the lines under it. */
export const snap = (scene: Scene, lattice: Lattice, slack: number): Lattice => ({
  ...lattice,
  x: snapComb(scene, lattice, "x", slack),
  y: snapComb(scene, lattice, "y", slack),
});

/** An axis with no lines snaps to the board's frame, which gives its middle. Square cells give its pitch. */
export function squared(lattice: Lattice, unruled: Axis): Lattice {
  const across = lattice[crossOf(unruled)];
  const start = lineAt(lattice[unruled], BOARD_SIZE / 2) - (across.pitch * BOARD_SIZE) / 2;
  return latticeOf(unruled, { start, pitch: across.pitch }, across, lattice.side);
}

/** Turns a rough lattice into the one that the board's cells lie on. */
export function settle(scene: Scene, rough: Lattice): Lattice {
  const snapped = snap(scene, rough, 0.07);
  const [shift = UNMOVED] = rankShifts(
    rulingsOf(scene, snapped, REACH),
    shadesOf(scene.picture, snapped, REACH),
    REACH,
  );
  const moved = (axis: Axis) => ({ start: lineAt(snapped[axis], shift[axis]), pitch: snapped[axis].pitch });
  return snap(scene, { ...snapped, x: moved("x"), y: moved("y") }, 0.02);
}
