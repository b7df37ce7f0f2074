import { BOARD_SIZE } from "../../blast/board.ts";
import { best, mean, median, ramp, range, sum } from "../numbers.ts";
import { kinshipIn, type Shades, shadesOf } from "./kinship.ts";
import { type Axis, crossOf, type Lattice, lengthOf, lineAt, type Scene } from "./lattice.ts";
import { rulingOf, type Seams, snapComb } from "./seams.ts";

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
  /** False if a move by a whole cell would fit better. */
  readonly centred: boolean;
  readonly extent: "8x8" | "larger" | "smaller" | "cut-off";
}

type Grid = Record<Axis, Seams>;

const AXES: readonly Axis[] = ["x", "y"];
interface Side {
  readonly axis: Axis;
  readonly outward: -1 | 1;
}

const SIDES = AXES.flatMap((axis): Side[] => [
  { axis, outward: -1 },
  { axis, outward: 1 },
]);
const LANES = range(0, BOARD_SIZE);
const INNER_LINES = range(1, BOARD_SIZE);
/** How many cells a proposal may be off by. */
const REACH = 3;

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

/** The move by whole cells that takes in most seams, and leaves out most of the page. */
function bestShift(grid: Grid, shades: Shades, reach: number): Record<Axis, number> {
  const worth = (axis: Axis, alongBy: number, acrossBy: number) => {
    let [total, seen] = [0, 0];
    for (let lane = 0; lane < BOARD_SIZE; lane++) {
      for (let line = 0; line <= BOARD_SIZE; line++) {
        const seam = grid[axis](lane + acrossBy, line + alongBy);
        if (seam === null) continue;
        total += drawn(seam);
        seen++;
      }
    }
    // A board is likelier to go on out of sight than into a place that shows no lines.
    return total + (0.4 * (BOARD_SIZE * (BOARD_SIZE + 1) - seen) * total) / Math.max(1, seen);
  };
  const steps = range(-reach, reach + 1);
  const shifts = steps.flatMap((x) => steps.map((y) => ({ x, y })));
  const scoreOf = ({ x, y }: Record<Axis, number>) => {
    const kinship = kinshipIn(shades, { x, y });
    const belonging = sum(AXES.flatMap((axis) => [0, BOARD_SIZE - 1].map((lane) => ramp(kinship(axis, lane), 0, 0.5))));
    return worth("x", x, y) + worth("y", y, x) + 4 * belonging - 0.01 * Math.hypot(x, y);
  };
  return best(shifts, scoreOf) ?? UNMOVED;
}

/** Whether the lane beyond one side has the board's lines too. */
function goesOn(grid: Grid, { axis, outward }: Side): boolean {
  const crossing = grid[crossOf(axis)];
  const sides = alongLane(crossing, outward < 0 ? -1 : BOARD_SIZE) ?? 0;
  const end = alongLine(grid[axis], outward < 0 ? -1 : BOARD_SIZE + 1) ?? 1;
  const usual = median(LANES.flatMap((lane) => alongLane(crossing, lane) ?? []));
  return usual > 0.3 && sides > Math.max(0.4, 0.65 * usual) && end > 0.4 * typical(grid[axis]);
}

/** Whether the last lane on one side lacks the lines that the others have. */
function stopsShort(grid: Grid, { axis, outward }: Side): boolean {
  const crossing = grid[crossOf(axis)];
  const sides = alongLane(crossing, outward < 0 ? 0 : BOARD_SIZE - 1) ?? 1;
  const inner = alongLine(grid[axis], outward < 0 ? 1 : BOARD_SIZE - 1) ?? 0;
  const usual = median(LANES.flatMap((lane) => alongLane(crossing, lane) ?? []));
  return usual > 0.75 && sides < 0.3 && inner > 0.85;
}

function isCutOff({ picture }: Scene, lattice: Lattice): boolean {
  return AXES.some(
    (axis) => lineAt(lattice[axis], 0.25) < 0 || lineAt(lattice[axis], BOARD_SIZE - 0.25) > lengthOf(picture, axis),
  );
}

/** Judges a lattice where it lies. */
export function survey(scene: Scene, lattice: Lattice): Survey {
  const rulings = { x: rulingOf(scene, lattice, "x", 1), y: rulingOf(scene, lattice, "y", 1) };
  const grid = { x: rulings.x.seams, y: rulings.y.seams };
  const shades = shadesOf(scene.picture, lattice, 1);
  const kinship = kinshipIn(shades, UNMOVED);
  const regularityOn = (axis: Axis) =>
    mean(LANES.filter((lane) => alongLane(grid[axis], lane) !== null).map(rulings[axis].regularity));
  const regularity = { x: regularityOn("x"), y: regularityOn("y") };

  const isLarger = ({ axis, outward }: Side) => {
    const [beyond, cross] = [outward < 0 ? -1 : BOARD_SIZE, crossOf(axis)];
    const inStep = rulings[cross].regularity(beyond) > 0.55 * regularity[cross];
    return inStep && kinship(axis, beyond) > 0.3 && goesOn(grid, { axis, outward });
  };
  const extent = () => {
    if (SIDES.some(isLarger)) return "larger";
    if (SIDES.some((side) => stopsShort(grid, side)) || AXES.every((axis) => skipsLines(grid[axis]))) return "smaller";
    return isCutOff(scene, lattice) ? "cut-off" : "8x8";
  };
  const shares = AXES.map((axis) => typical(grid[axis]));
  const shift = bestShift(grid, shades, 1);
  return {
    lattice,
    clearer: Math.max(...shares),
    fainter: Math.min(...shares),
    outline: mean(AXES.flatMap((axis) => [0, BOARD_SIZE].flatMap((line) => alongLine(grid[axis], line) ?? []))),
    regularity: Math.sqrt(regularity.x * regularity.y),
    centred: shift.x === 0 && shift.y === 0,
    extent: extent(),
  };
}

/** Moves a lattice by up to half a cell, and stretches it by up to `slack` (a share), onto the lines under it. */
export const snap = (scene: Scene, lattice: Lattice, slack: number): Lattice => ({
  x: snapComb(scene, lattice, "x", slack),
  y: snapComb(scene, lattice, "y", slack),
});

/** Turns a rough lattice into the one that the board's cells lie on. */
export function settle(scene: Scene, rough: Lattice): Lattice {
  const snapped = snap(scene, rough, 0.07);
  const seams = (axis: Axis) => rulingOf(scene, snapped, axis, REACH).seams;
  const shift = bestShift({ x: seams("x"), y: seams("y") }, shadesOf(scene.picture, snapped, REACH), REACH);
  const moved = (axis: Axis) => ({ start: lineAt(snapped[axis], shift[axis]), pitch: snapped[axis].pitch });
  return snap(scene, { x: moved("x"), y: moved("y") }, 0.02);
}
