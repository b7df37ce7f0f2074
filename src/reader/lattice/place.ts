// Moves a lattice onto the lines that the board's cells lie on.
import { ramp, range, sum } from "../../grid/numbers.ts";
import { colourMatchIn } from "./colour-match.ts";
import { type Area, areaOf, drawn, ENDS, laneAt, repetitionIn } from "./lanes.ts";
import { type Axis, crossOf, type Lattice, latticeOf, lineAt, type MaskedPicture } from "./lattice.ts";
import { snapComb } from "./seams.ts";

/** A move by whole cells, and about how many seams the lattice takes in there. */
type Shift = Record<Axis, number> & { readonly score: number };

/** How many cells a proposal may be off by. */
const REACH = 3;

/** Every move within the area's margin, best first: the best takes in most seams, and leaves out most of the page. */
export function rankShifts(area: Area): Shift[] {
  const { lattice, margin, groups } = area;
  const { side } = lattice;
  const weightsOn = (axis: Axis) =>
    range(-margin, side + margin)
      .map(repetitionIn(area[axis]))
      .map((repetition) => 0.3 + 0.7 * repetition);
  const weights = { x: weightsOn("x"), y: weightsOn("y") };
  const worth = (axis: Axis, alongBy: number, acrossBy: number) => {
    const [{ seams }, laneWeights] = [area[axis], weights[axis]];
    let total = 0;
    let seen = 0;
    for (let lane = acrossBy; lane < side + acrossBy; lane++) {
      const weight = laneWeights[lane + margin] ?? 1;
      for (let line = alongBy; line <= side + alongBy; line++) {
        const seam = seams(lane, line);
        if (seam === null) continue;
        total += weight * drawn(seam);
        seen++;
      }
    }
    // A board is likelier to go on out of sight than into a place that shows no lines.
    return total + (0.5 * (side * (side + 1) - seen) * total) / Math.max(1, seen);
  };
  const scoreOf = (x: number, y: number) => {
    const colourMatch = colourMatchIn(groups, side, { x, y });
    const belonging = sum(ENDS.map((end) => ramp(colourMatch(end.axis, laneAt(lattice, end, 0)), 0, 0.5)));
    return worth("x", x, y) + worth("y", y, x) + 4 * belonging - 0.01 * Math.hypot(x, y);
  };
  const steps = range(-margin, margin + 1);
  return steps.flatMap((x) => steps.map((y) => ({ x, y, score: scoreOf(x, y) }))).sort((a, b) => b.score - a.score);
}

/** Moves a lattice by up to half a cell, and stretches it by up to `slack` (a share), onto the lines under it. */
export const snap = (source: MaskedPicture, lattice: Lattice, slack: number): Lattice => ({
  ...lattice,
  x: snapComb(source, lattice, "x", slack),
  y: snapComb(source, lattice, "y", slack),
});

/** As shares of the pitch: how far off a rough lattice can be, and one that has been snapped once. */
const SLACK = { rough: 0.07, fine: 0.02 };

/** Snaps with room for a board of a somewhat other size, as when a site swaps in another game, and then finely. */
export const snapAnew = (source: MaskedPicture, lattice: Lattice, slack = SLACK.rough): Lattice =>
  snap(source, snap(source, lattice, slack), SLACK.fine);

/** An axis with no lines snaps to the board's frame, which gives its middle. Square cells give its pitch. */
export function squared(lattice: Lattice, unruled: Axis): Lattice {
  const [{ side }, across] = [lattice, lattice[crossOf(unruled)]];
  const start = lineAt(lattice[unruled], side / 2) - (across.pitch * side) / 2;
  return latticeOf(unruled, { start, pitch: across.pitch }, across, side);
}

/** The lattice at its best place within `reach` whole cells. */
function shifted(source: MaskedPicture, lattice: Lattice, reach: number): Lattice {
  const [shift] = rankShifts(areaOf(source, lattice, reach));
  const moved = (axis: Axis) => ({ start: lineAt(lattice[axis], shift?.[axis] ?? 0), pitch: lattice[axis].pitch });
  return snap(source, { ...lattice, x: moved("x"), y: moved("y") }, SLACK.fine);
}

/** Turns a rough lattice into one that lies on the board's cells. */
export const settle = (source: MaskedPicture, rough: Lattice): Lattice =>
  shifted(source, snap(source, rough, SLACK.rough), REACH);

/** The lattice with one more row and one more column, at the ends where they fit best. */
export const enlarged = (source: MaskedPicture, lattice: Lattice): Lattice =>
  shifted(source, { ...lattice, side: lattice.side + 1 }, 1);
