import { mean, median, quantile, ramp } from "../../grid/numbers.ts";
import { type Cell, heightOf, isFilled, widthOf } from "../../grid/shape.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { boxOf, type PieceGrid } from "./align.ts";
import { contrastsAt } from "./grids.ts";
import {
  centreOf,
  depthOf,
  distancesFrom,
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
import { type BlockLook, cellPatch, type Tracing, trace } from "./trace.ts";
import type { View } from "./view.ts";

/** What the pixels say about one grid. Shares run from 0 to 1; contrasts and edges are in colour levels. */
export interface Evidence extends BlockLook, Surroundings, Spacing {
  /** It cannot be more see-through than this. */
  readonly leastOpacity: number;
  /** The typical edge where the piece meets the ground, and the weakest as a share of it. */
  readonly edge: number;
  readonly outline: number;
  /** The share of the cells' area that stands out from the ground. Letters and icons have holes. */
  readonly solid: number;
  /** The strongest cell taken as empty, as a share of the weakest taken as filled. */
  readonly emptyContrast: number;
  /** How well the least alike cell matches the rest, and a typical one. */
  readonly alike: number;
  readonly mostlyAlike: number;
  /** How plainly one cell repeats the next, which is what proves the number of cells. */
  readonly repeats: number;
  /** How it stands out from the ground, by its colour or its outline. */
  readonly strength: number;
  /** The edge at the weaker end of a typical seam, and in its middle. */
  readonly seamEnds: number;
  readonly seamEdge: number;
  /** How much the cells differ in colour, as a share of the contrast. */
  readonly colourSpread: number;
  /** The log of how much the weakest seam between two cells stands out from their middles. 0 without neighbours. */
  readonly seams: number;
  /** How well the fine shading of a typical cell is met again further along. Lettering and icons do not repeat. */
  readonly shadingMatch: number;
  /** The edges within a cell that are met again in its neighbour. */
  readonly pattern: number;
  /** The share of the cells' corners that stand out from the ground. Round icons have none. */
  readonly corners: number;
  /** The strongest edge through the middle of a typical cell, as a share of `edge`. */
  readonly crossed: number;
  /** With further copies of the cell that lie next to it, if there are any: then this is only part of something. */
  readonly larger: Tracing | null;
}

/** In colour levels: an edge this weak is noise. */
const NOISE = 3;
/** How far outside a piece its ground is sampled. */
const GROUND_MARGIN = { pixels: 1.5, cells: 0.12 };
/** A point with this share of the contrast is not the ground. */
const STANDS_OUT = 0.3;
/** From this value of `seams`, they prove the grid. */
const PLAIN_SEAMS = 1;
/** The likeness of cells that are copies of each other, and the least that is granted to cells with badges on them. */
const [COPIES, BADGED] = [0.85, 0.7];
/** Rounded blocks that touch show their seam at its ends alone, which count for this share of a seam. */
const ROUND_SEAM = 0.25;
/** In cells: how far from a side or a seam its edge is looked for, and how far from a cell's middle each measure is taken. */
const REACH = { edge: 0.09, edgePixels: 1.2, seam: 0.2, inside: 0.22, seamEnd: 0.36, shading: 0.42 };
/** The quantile that stands for each list of measures. Low ones keep a badge or a spark from passing for the rule. */
const RANK = { seam: 0.1, seamEnd: 0.3, calm: 0.4, pattern: 0.25, inside: 0.75, opacity: 0.85 };
/** Between these values, each measure goes from saying nothing for repeating cells to saying all that it can. */
const RAMPS = {
  seamEnds: [0.15, 0.4],
  seams: [0.4, 1.4],
  alikeWithSeams: [0.5, 0.9],
  pattern: [6, 16],
  alikeWithPattern: [0.75, 0.92],
  shadingMatch: [0.4, 0.75],
} as const;

const CORNERS = [0, RELIEF_POINTS - 1, RELIEF_POINTS * (RELIEF_POINTS - 1), RELIEF_POINTS ** 2 - 1];

/** Limits on `Evidence` that about one drawn piece in 200 is beyond, and most of what is tried. */
const HOPELESS = { outline: 0.05, emptyContrast: 0.9, solid: 0.7, mostlyAlike: 0.3, clutter: 0.6 };

/** Null as soon as the grid proves hopeless. The cheapest measures come first. */
export function evidenceFor(scene: TrayScene, grid: PieceGrid, isProbed: boolean): Evidence | null {
  const { view } = scene;
  const { cells, pitch, side } = grid;
  const edges = edgesOf(grid, cells);
  const edge = Math.max(1, median(edges.outer));
  const outline = Math.min(...edges.outer) / edge;
  if (outline < HOPELESS.outline) return null;
  const ground = medianColour(ringOf(view, boxOf(grid), GROUND_MARGIN.pixels + GROUND_MARGIN.cells * pitch));
  const emptyContrast = emptyContrastOf(view, grid, ground);
  if (emptyContrast > HOPELESS.emptyContrast && !isProbed) return null;
  const spots = cells.map(({ row, col }) => ({ row, col, x: grid.x + col * pitch, y: grid.y + row * pitch }));
  const patches = spots.map(({ x, y }) => cellPatch(view, x, y, side));
  const colours = patches.map(meanColour);
  const colour = medianColour(colours);
  const points = ([] as number[]).concat(...patches);
  const distances = distancesFrom(points, ground);
  const contrast = Math.max(1, mean(distances));
  const solid = distances.filter((value) => value > STANDS_OUT * contrast).length / distances.length;
  if (solid < HOPELESS.solid && !isProbed) return null;
  const reliefs = patches.map(reliefOf);
  const total = reliefs.reduce((sums, one) => sums.map((sum, at) => sum + (one[at] ?? 0)));
  const relief = total.map((sum) => sum / cells.length);
  const matches = reliefs.map((one) =>
    likeness(
      one,
      total.map((sum, at) => (sum - (one[at] ?? 0)) / Math.max(1, cells.length - 1)),
      contrast,
    ),
  );
  if (cells.length > 1 && median(matches) < HOPELESS.mostlyAlike) return null;
  const block = { pitch, side, colour, centre: medianColour(patches.map(centreOf)), ground, contrast, relief };
  const alone = surroundingsOf(scene, block, edge, spots, []);
  // Cells that were found by their shading can lie in any glow or shadow.
  if (alone.clutter > HOPELESS.clutter && !isProbed) return null;

  const ends = seamEndsOf(view, grid, cells);
  const fullness = (ends + NOISE) / (median(edges.seams) + NOISE);
  const seam = Math.max(quantile(edges.seams, RANK.seam) * ramp(fullness, ...RAMPS.seamEnds), ROUND_SEAM * ends);
  const seams = edges.seams.length ? Math.log((seam + 1) / (quantile(edges.calm, RANK.calm) + 1)) : 0;
  const isMarked = seams > PLAIN_SEAMS || depthOf(relief) > LEAST_DEPTH;
  const isProven = cells.length > 1 && isMarked && Math.min(...matches) > COPIES;
  const whole = trace(scene, block, spots, { pitch: isProven, seeds: isProven });
  // Plain seams prove the grid, and then a gem or a badge may make a cell differ.
  const alike =
    cells.length > 1
      ? Math.max(
          Math.min(...matches),
          COPIES * ramp(seams, PLAIN_SEAMS, 2 * PLAIN_SEAMS) * Math.max(BADGED, median(matches)),
        )
      : 0;
  const [shadingMatch, pattern] = [shadingMatchOf(grid, cells, contrast), quantile(edges.calm, RANK.pattern)];
  // The cells of a diagonal share no seam, and need none.
  const bySeams = ramp(alike, ...RAMPS.alikeWithSeams) * (edges.seams.length === 0 ? 1 : ramp(seams, ...RAMPS.seams));
  const byPattern = ramp(alike, ...RAMPS.alikeWithPattern) * ramp(pattern, ...RAMPS.pattern);
  return {
    ...block,
    repeats: Math.max(bySeams, byPattern) * ramp(shadingMatch, ...RAMPS.shadingMatch),
    strength: Math.max(contrast, (contrast + edge) / 2),
    mostlyAlike: cells.length > 1 ? median(matches) : 0,
    seamEnds: ends,
    seamEdge: median(edges.seams),
    leastOpacity: quantile(leastOpacities(patches[0] ?? [], ground), RANK.opacity),
    edge,
    outline,
    solid,
    ...(whole.neighbours.length > 0 ? surroundingsOf(scene, block, edge, spots, whole.neighbours) : alone),
    ...spacingOf(view, grid, block),
    emptyContrast,
    alike,
    colourSpread: Math.max(...colours.map((other) => distance(other, colour))) / contrast,
    seams,
    shadingMatch,
    pattern,
    corners: mean(CORNERS.map((at) => ((distances[at] ?? 0) > STANDS_OUT * contrast ? 1 : 0))),
    crossed: median(edges.middles) / edge,
    larger: whole.spots.length > spots.length ? whole : null,
  };
}

function edgesOf({ shape, x, y, pitch, side, across, down }: PieceGrid, cells: readonly Cell[]) {
  const edges = { outer: [] as number[], seams: [] as number[], middles: [] as number[], calm: [] as number[] };
  const reach = Math.max(REACH.edgePixels, REACH.edge * pitch);
  const along = (profile: Profile | undefined, middle: number, before: boolean, after: boolean) => {
    if (!profile) return 0;
    if (!before) edges.outer.push(strongestNear(profile, middle - side / 2, reach));
    if (!after) edges.outer.push(strongestNear(profile, middle + side / 2, reach));
    else edges.seams.push(strongestNear(profile, middle + pitch / 2, reach + (pitch - side) / 2));
    const inside = stepsNear(profile, middle, REACH.inside * side);
    if (before || after) edges.calm.push(quantile(inside, RANK.inside));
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
function seamEndsOf(view: View, { shape, x, y, pitch, side }: PieceGrid, cells: readonly Cell[]): number {
  const reach = REACH.seam * pitch + 0.5;
  const weakerEnd = (direction: "across" | "down", place: number, middle: number) => {
    const at = (end: number) => Math.max(...profileOf(view, direction, place - reach, 2 * reach, end, 1).steps);
    return Math.min(at(middle - REACH.seamEnd * side), at(middle + REACH.seamEnd * side));
  };
  const ends: number[] = [];
  for (const { row, col } of cells) {
    const [middleX, middleY] = [x + col * pitch, y + row * pitch];
    if (isFilled(shape, { row, col: col + 1 })) ends.push(weakerEnd("across", middleX + pitch / 2, middleY));
    if (isFilled(shape, { row: row + 1, col })) ends.push(weakerEnd("down", middleY + pitch / 2, middleX));
  }
  return quantile(ends, RANK.seamEnd);
}

function shadingMatchOf(
  { x, y, pitch, side, across, down }: PieceGrid,
  cells: readonly Cell[],
  contrast: number,
): number {
  const along = (profiles: readonly Profile[], start: number, line: keyof Cell, step: keyof Cell) => {
    const shadings = cells.flatMap((cell) => {
      const profile = profiles[cell[line]];
      return profile
        ? [{ cell, levels: shadingNear(profile, start + cell[step] * pitch, REACH.shading * side - 0.5) }]
        : [];
    });
    const twins = shadings.map(({ cell, levels }) => {
      const others = shadings.filter((other) => other.cell[step] !== cell[step]);
      return others.length ? Math.max(...others.map((other) => likeness(levels, other.levels, contrast / 2))) : 1;
    });
    return mean(twins);
  };
  return Math.min(along(across, x, "row", "col"), along(down, y, "col", "row"));
}

function emptyContrastOf(view: View, { shape, x, y, pitch }: PieceGrid, ground: Colour): number {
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
