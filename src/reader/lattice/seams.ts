import { best, clamp, quantile, range } from "../../grid/numbers.ts";
import { edgesAlong, presence, UNSEEN } from "./edges.ts";
import { type Axis, type Comb, crossOf, type Lattice, lineAt, type MaskedPicture } from "./lattice.ts";

/** One row or column of cells, read along an axis. */
interface Lane {
  readonly edges: Float32Array;
  /** The lattice's lines, in bins of `edges`. */
  readonly comb: Comb;
}

/** The share of a cell that is left out at each side of a lane, where the lines that run along it lie. */
const VERGE = 0.12;

/** A lattice's lanes, and `margin` more at each end. Their bins start at the pixel `from`, and have `bin` pixels. */
function lanesOf(source: MaskedPicture, lattice: Lattice, axis: Axis, margin: number) {
  const { start, pitch } = lattice[axis];
  const across = lattice[crossOf(axis)];
  const bin = Math.max(1, Math.round(pitch / 48));
  const from = Math.floor(start - (margin + 1) * pitch);
  const bins = Math.ceil(((lattice.side + 2 * margin + 2) * pitch) / bin);
  const nears = range(-margin, lattice.side + margin).map((lane) => lineAt(across, lane + VERGE));
  const strips = { axis, from, bins, bin, nears, breadth: (1 - 2 * VERGE) * across.pitch, lines: bin > 1 ? 3 : 6 };
  const comb = { start: (start - from) / bin, pitch: pitch / bin };
  return { from, bin, bins, comb, lanes: edgesAlong(source, strips).map((edges): Lane => ({ edges, comb })) };
}

const PHASES = 48;
/** How many longer pitches are tried, and how many shorter. */
const STRETCHES = 10;

/** A board's frame is often bolder than its lines and lies further out, so it decides only where there are none. */
const OUTER_WEIGHT = 0.1;

/** All borders laid over each other: what lies at each phase, from half a cell before to half after. */
function fold(profile: Float32Array, middle: number, pitch: number, side: number): Float32Array {
  const folded = new Float32Array(PHASES);
  for (let phase = 0; phase < PHASES; phase++) {
    let total = 0;
    for (let line = -side / 2; line <= side / 2; line++) {
      const at = Math.max(0, middle + (line + phase / PHASES - 0.5) * pitch);
      const part = at - (at | 0);
      const weight = Math.abs(line) === side / 2 ? OUTER_WEIGHT : 1;
      total += weight * ((profile[at | 0] ?? 0) * (1 - part) + (profile[(at | 0) + 1] ?? 0) * part);
    }
    folded[phase] = total;
  }
  return folded;
}

/** The sum of products about the means. */
function covariance(a: Float32Array, b: Float32Array): number {
  let products = 0;
  let totalA = 0;
  let totalB = 0;
  for (let index = 0; index < a.length; index++) {
    products += (a[index] ?? 0) * (b[index] ?? 0);
    totalA += a[index] ?? 0;
    totalB += b[index] ?? 0;
  }
  return products - (totalA * totalB) / a.length;
}

/** Takes away most of whatever is wider than `reach` each way: a cell's own shading, which says nothing of its border. */
function withoutShading(folded: Float32Array, reach: number): Float32Array {
  const near = range(-reach, reach + 1);
  const around = (values: Float32Array, phase: number) =>
    near.map((away) => values[(phase + away + PHASES) % PHASES] ?? 0);
  const lows = folded.map((_, phase) => Math.min(...around(folded, phase)));
  return folded.map((value, phase) => value - 0.9 * Math.max(...around(lows, phase)));
}

/** How much of the edges is mirrored about each phase. */
function symmetryOf(folded: Float32Array): Float32Array {
  const floor = Math.min(...folded);
  const at = (phase: number) => (folded[(phase + PHASES) % PHASES] ?? 0) - floor;
  const reach = PHASES / 4;
  return folded.map((_, phase) => {
    let score = 0;
    for (let away = 0; away < reach; away++) {
      score += Math.sqrt(at(phase - away) * at(phase + away)) * (1 - (away / reach) ** 2) * (away === 0 ? 0.5 : 1);
    }
    return score;
  });
}

/**
 * Where the border lies, in cells from the middle phase. Gaps, outlines and bevels all come in pairs around a border,
 * so it is the axis that mirrors most edges. Sharp edges get a second vote, as a slope of colour mirrors itself.
 */
function borderIn(folded: Float32Array, pitch: number): number {
  const reach = clamp(Math.round((2.5 * PHASES) / pitch), PHASES / 12, PHASES / 4);
  const [all, sharp] = [symmetryOf(folded), symmetryOf(withoutShading(folded, reach))];
  return (best(range(0, PHASES), (phase) => (all[phase] ?? 0) ** 2 * (sharp[phase] ?? 0)) ?? 0) / PHASES - 0.5;
}

/** The comb that the edges under a lattice follow, with a pitch within `slack` (a share) of the lattice's own. */
export function snapComb(source: MaskedPicture, lattice: Lattice, axis: Axis, slack: number): Comb {
  const { side } = lattice;
  const { from, bin, bins, comb, lanes } = lanesOf(source, lattice, axis, 0);
  const profile = new Float32Array(bins);
  for (const { edges } of lanes) {
    for (let index = 0; index < edges.length; index++) {
      profile[index] = (profile[index] ?? 0) + presence(edges[index] ?? 0);
    }
  }
  const middle = lineAt(comb, side / 2);
  let found = { pitch: comb.pitch, sharpness: 0 };
  for (let step = -STRETCHES; step <= STRETCHES; step++) {
    const pitch = comb.pitch * (1 + (slack * step) / STRETCHES);
    const folded = fold(profile, middle, pitch, side);
    const sharpness = covariance(folded, folded);
    if (sharpness > found.sharpness) found = { pitch, sharpness };
  }
  const start = middle + (borderIn(fold(profile, middle, found.pitch, side), found.pitch) - side / 2) * found.pitch;
  return { start: from + start * bin, pitch: found.pitch * bin };
}

function strongest({ edges, comb }: Lane, from: number, to: number): number {
  let most = UNSEEN;
  for (let at = Math.round(lineAt(comb, from)), last = Math.round(lineAt(comb, to)); at <= last; at++) {
    most = Math.max(most, edges[at] ?? UNSEEN);
  }
  return most;
}

/** How clearly one cell's side is drawn, from 0 to 1: an edge on the border, and quiet in a cell next to it. */
function seamAt(lane: Lane, line: number): number | null {
  const border = strongest(lane, line - 0.16, line + 0.16);
  if (border === UNSEEN) return null;
  const [before, after] = [strongest(lane, line - 0.66, line - 0.34), strongest(lane, line + 0.34, line + 0.66)];
  const inside = Math.max(0, before === UNSEEN || after === UNSEEN ? Math.max(before, after) : Math.min(before, after));
  return Math.max(0, (border - 1.2 * inside - 0.3) / (border + 1));
}

/** The seam on a line where it passes a lane; null where it cannot be seen. */
export type Seams = (lane: number, line: number) => number | null;

/** A lane's inner borders laid over each other. */
interface FoldedLane {
  readonly totals: Float32Array;
  readonly borders: number;
  /** The sum of squares of all that was added to `totals`. */
  readonly energy: number;
}

/** How much each phase counts. A cell's middle counts least, as it may hold an icon that differs from cell to cell. */
const NEAR_BORDER = Float32Array.from(range(0, PHASES), (phase) => 1 - 0.7 * Math.cos((Math.PI * phase) / PHASES) ** 2);

function foldLane({ edges, comb }: Lane, side: number): FoldedLane {
  const totals = new Float32Array(PHASES);
  const values = new Float32Array(PHASES);
  let [borders, energy] = [0, 0];
  for (let line = 1; line < side; line++) {
    if (edges[Math.round(lineAt(comb, line))] === UNSEEN) continue;
    let level = 0;
    for (let phase = 0; phase < PHASES; phase++) {
      values[phase] = presence(edges[Math.round(lineAt(comb, line + phase / PHASES - 0.5))] ?? 0);
      level += (values[phase] ?? 0) / PHASES;
    }
    for (let phase = 0; phase < PHASES; phase++) {
      values[phase] = ((values[phase] ?? 0) - level) * (NEAR_BORDER[phase] ?? 0);
      totals[phase] = (totals[phase] ?? 0) + (values[phase] ?? 0);
    }
    energy += covariance(values, values);
    borders++;
  }
  return { totals, borders, energy };
}

/** The share of two lanes' variation that repeats at every border of both: near 0 for anything but a lattice. */
function agreement(a: FoldedLane, b: FoldedLane): number {
  const most = Math.sqrt(a.borders * a.energy * b.borders * b.energy);
  return most > 1 ? covariance(a.totals, b.totals) / most : 0;
}

/** The lines along one axis. */
export interface Ruling {
  /** The lattice's side, in cells. */
  readonly side: number;
  readonly seams: Seams;
  /** How exactly a lane's edges repeat, and match those of the board's other lanes, from 0 to 1. */
  readonly regularity: (lane: number) => number;
}

/** Measures the lines in a lattice, and up to `margin` cells around it. */
export function rulingOf(source: MaskedPicture, lattice: Lattice, axis: Axis, margin: number): Ruling {
  const { side } = lattice;
  const lines = range(-margin, side + margin + 1);
  const { lanes } = lanesOf(source, lattice, axis, margin);
  const table = lanes.map((lane) => lines.map((line) => seamAt(lane, line)));
  const folds = lanes.map((lane) => foldLane(lane, side));
  const inner = folds.slice(margin, margin + side).filter(({ borders }) => borders > 0);
  const regularities = folds.map((own) => {
    const agreements = inner.filter((other) => other !== own).map((other) => agreement(own, other));
    // A lane of blocks may match only the other lanes of blocks.
    return Math.max(0, quantile(agreements, 0.7));
  });
  return {
    side,
    seams: (lane, line) => table[lane + margin]?.[line + margin] ?? null,
    regularity: (lane) => regularities[lane + margin] ?? 0,
  };
}
