import { mean, median, quantile, ramp } from "../../grid/numbers.ts";
import { type Cell, heightOf, isFilled, widthOf } from "../../grid/shape.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { boxOf, type Lattice } from "./align.ts";
import { contrastsAt } from "./lattice.ts";
import {
  depthOf,
  distancesFrom,
  heartOf,
  LEAST_DEPTH,
  leastOpacities,
  likeness,
  meanColour,
  RELIEF_POINTS,
  reliefOf,
} from "./patch.ts";
import { type Profile, profileOf, shadingNear, stepsNear, strongestNear } from "./profile.ts";
import { ringOf } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { type Spacing, spacingOf } from "./spacing.ts";
import { SIDES, type Surroundings, surroundingsOf } from "./surroundings.ts";
import { cellPatch, type Stamp, type Tracing, trace } from "./trace.ts";
import type { View } from "./view.ts";

/** What the pixels say about one lattice. Shares run from 0 to 1; contrasts and edges are in colour levels. */
export interface Evidence extends Stamp, Surroundings, Spacing {
  /** It cannot be more see-through than this. */
  readonly leastOpacity: number;
  /** The typical edge where the piece meets the ground, and the weakest as a share of it. */
  readonly edge: number;
  readonly outline: number;
  /** The share of the cells' area that stands out from the ground. Letters and icons have holes. */
  readonly solid: number;
  /** The strongest cell taken as empty, as a share of the weakest taken as filled. */
  readonly emptyContrast: number;
  /** How well the least alike cell matches the rest. */
  readonly alike: number;
  /** How much the cells differ in colour, as a share of the contrast. */
  readonly motley: number;
  /** The log of how much the weakest seam between two cells stands out from their middles. 0 without neighbours. */
  readonly seams: number;
  /** How well the fine shading of a typical cell is met again further along. Lettering and icons do not repeat. */
  readonly echo: number;
  /** The edges within a cell that are met again in its neighbour. */
  readonly pattern: number;
  /** The share of the cells' corners that stand out from the ground. Round icons have none. */
  readonly corners: number;
  /** The strongest edge through the middle of a typical cell, as a share of `edge`. */
  readonly crossed: number;
  /** With further copies of the cell that lie next to it, if there are any: then this is only part of something. */
  readonly larger: Tracing | null;
}

/** In colour levels. */
const NOISE = 3;

const CORNERS = [0, RELIEF_POINTS - 1, RELIEF_POINTS * (RELIEF_POINTS - 1), RELIEF_POINTS ** 2 - 1];

/** Null when a side of the shape has no edge at all or its cells are full of holes, as with most of what is tried. */
export function evidenceFor(scene: TrayScene, lattice: Lattice): Evidence | null {
  const { view } = scene;
  const { cells, pitch, side } = lattice;
  const edges = edgesOf(lattice, cells);
  const edge = Math.max(1, quantile(edges.outer, 0.5));
  const outline = Math.min(...edges.outer) / edge;
  if (outline < 0.05) return null;
  const ground = medianColour(ringOf(view, boxOf(lattice), 1.5 + 0.12 * pitch));
  const spots = cells.map(({ row, col }) => ({ row, col, x: lattice.x + col * pitch, y: lattice.y + row * pitch }));
  const patches = spots.map(({ x, y }) => cellPatch(view, x, y, side));
  const colours = patches.map(meanColour);
  const colour = medianColour(colours);
  const distances = patches.flatMap((patch) => distancesFrom(patch, ground));
  const contrast = Math.max(1, mean(distances));
  const solid = distances.filter((value) => value > 0.3 * contrast).length / distances.length;
  if (solid < 0.55) return null;
  const reliefs = patches.map(reliefOf);
  const total = Array.from({ length: RELIEF_POINTS ** 2 }, (_, at) =>
    reliefs.reduce((sum, one) => sum + (one[at] ?? 0), 0),
  );
  const relief = total.map((sum) => sum / cells.length);
  const matches = reliefs.map((one) =>
    likeness(
      one,
      total.map((sum, at) => (sum - (one[at] ?? 0)) / Math.max(1, cells.length - 1)),
      contrast,
    ),
  );

  const ends = seamEndsOf(view, lattice, cells);
  const fullness = (ends + NOISE) / (median(edges.seams) + NOISE);
  // Rounded blocks that touch show their seam at its ends alone.
  const seam = Math.max(quantile(edges.seams, 0.1) * ramp(fullness, 0.15, 0.4), 0.25 * ends);
  const seams = edges.seams.length ? Math.log((seam + 1) / (quantile(edges.calm, 0.4) + 1)) : 0;
  const isMarked = seams > 1 || depthOf(relief) > LEAST_DEPTH;
  const stamp = { pitch, side, colour, heart: medianColour(patches.map(heartOf)), ground, contrast, relief };
  const isProven = cells.length > 1 && isMarked && Math.min(...matches) > 0.85;
  const whole = trace(scene, stamp, spots, { pitch: isProven, seeds: isProven });
  return {
    ...stamp,
    leastOpacity: quantile(
      patches.flatMap((patch) => leastOpacities(patch, ground)),
      0.85,
    ),
    edge,
    outline,
    solid,
    ...surroundingsOf(scene, stamp, edge, spots, whole.neighbours),
    ...spacingOf(view, lattice, stamp),
    emptyContrast: emptyContrastOf(view, lattice, ground),
    // Plain seams prove the lattice, and then a gem or a badge may make a cell differ.
    alike:
      cells.length > 1 ? Math.max(Math.min(...matches), 0.85 * ramp(seams, 1, 2) * Math.max(0.7, median(matches))) : 0,
    motley: Math.max(...colours.map((other) => distance(other, colour))) / contrast,
    seams,
    echo: echoOf(lattice, cells, contrast),
    pattern: edges.calm.length ? 0.01 + quantile(edges.calm, 0.25) : 0,
    corners: mean(CORNERS.map((at) => ((distances[at] ?? 0) > 0.3 * contrast ? 1 : 0))),
    crossed: quantile(edges.middles, 0.5) / edge,
    larger: whole.spots.length > spots.length ? whole : null,
  };
}

function edgesOf({ shape, x, y, pitch, side, across, down }: Lattice, cells: readonly Cell[]) {
  const edges = { outer: [] as number[], seams: [] as number[], middles: [] as number[], calm: [] as number[] };
  const reach = Math.max(1.2, 0.09 * pitch);
  const along = (profile: Profile | undefined, middle: number, before: boolean, after: boolean) => {
    if (!profile) return 0;
    if (!before) edges.outer.push(strongestNear(profile, middle - side / 2, reach));
    if (!after) edges.outer.push(strongestNear(profile, middle + side / 2, reach));
    else edges.seams.push(strongestNear(profile, middle + pitch / 2, reach + (pitch - side) / 2));
    const inside = stepsNear(profile, middle, 0.22 * side);
    if (before || after) edges.calm.push(quantile(inside, 0.75));
    return Math.max(0, ...inside);
  };
  for (const { row, col } of cells) {
    const [left, right, up, below] = SIDES.map((to) => isFilled(shape, { row: row + to.row, col: col + to.col }));
    edges.middles.push(
      Math.min(along(across[row], x + col * pitch, !!left, !!right), along(down[col], y + row * pitch, !!up, !!below)),
    );
  }
  return edges;
}

/** The edge at the weaker end of a typical seam. A true seam runs from side to side; an icon or a word stops short. */
function seamEndsOf(view: View, { shape, x, y, pitch, side }: Lattice, cells: readonly Cell[]): number {
  const reach = 0.2 * pitch + 0.5;
  const weakerEnd = (direction: "across" | "down", place: number, middle: number) => {
    const at = (end: number) => Math.max(...profileOf(view, direction, place - reach, 2 * reach, end, 1).steps);
    return Math.min(at(middle - 0.36 * side), at(middle + 0.36 * side));
  };
  const ends: number[] = [];
  for (const { row, col } of cells) {
    const [middleX, middleY] = [x + col * pitch, y + row * pitch];
    if (isFilled(shape, { row, col: col + 1 })) ends.push(weakerEnd("across", middleX + pitch / 2, middleY));
    if (isFilled(shape, { row: row + 1, col })) ends.push(weakerEnd("down", middleY + pitch / 2, middleX));
  }
  return quantile(ends, 0.3);
}

function echoOf({ x, y, pitch, side, across, down }: Lattice, cells: readonly Cell[], contrast: number): number {
  const along = (profiles: readonly Profile[], start: number, line: keyof Cell, step: keyof Cell) => {
    const shadings = cells.flatMap((cell) => {
      const profile = profiles[cell[line]];
      return profile ? [{ cell, levels: shadingNear(profile, start + cell[step] * pitch, 0.42 * side - 0.5) }] : [];
    });
    const twins = shadings.map(({ cell, levels }) => {
      const others = shadings.filter((other) => other.cell[step] !== cell[step]);
      return others.length ? Math.max(...others.map((other) => likeness(levels, other.levels, contrast / 2))) : 1;
    });
    return mean(twins);
  };
  return Math.min(along(across, x, "row", "col"), along(down, y, "col", "row"));
}

function emptyContrastOf(view: View, { shape, x, y, pitch }: Lattice, ground: Colour): number {
  let [empty, filled] = [0, Infinity];
  for (let row = 0; row < heightOf(shape); row++) {
    for (let col = 0; col < widthOf(shape); col++) {
      const contrast = mean(contrastsAt(view, x + col * pitch, y + row * pitch, pitch, ground));
      if (isFilled(shape, { row, col })) filled = Math.min(filled, contrast);
      else empty = Math.max(empty, contrast);
    }
  }
  return empty / Math.max(1, filled);
}
