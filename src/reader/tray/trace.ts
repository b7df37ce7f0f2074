import { best, range, sum } from "../../grid/numbers.ts";
import { around } from "../../grid/rect.ts";
import { type Cell, type Shape, sameCell, shapeOf } from "../../grid/shape.ts";
import { type Colour, distance } from "../colour.ts";
import { shareIn } from "./box.ts";
import { MOST_CELLS } from "./grids.ts";
import { centreOf, likeness, meanColour, RELIEF_POINTS, reliefOf } from "./patch.ts";
import { patchAt, pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box, View } from "./view.ts";

/** A cell of a piece, with its middle in the view. */
export interface Spot extends Cell {
  readonly x: number;
  readonly y: number;
}

/** How each cell of one piece looks. */
export interface BlockLook {
  readonly pitch: number;
  /** Of the block itself, less any gap or bevel. */
  readonly side: number;
  readonly colour: Colour;
  /** Of its very middle, which is all that differs between jewels in one setting. */
  readonly centre: Colour;
  readonly ground: Colour;
  /** Between the cell and the ground, in colour levels. */
  readonly contrast: number;
  /** Its light and shade. */
  readonly relief: readonly number[];
}

/** Copies of one cell that touch each other. */
export interface Tracing {
  readonly spots: readonly Spot[];
  readonly shape: Shape;
  readonly box: Box;
  readonly pitch: number;
  /** Its rows are out of step, as when a page makes empty cells narrower than blocks. */
  readonly sheared: boolean;
  /** Cells next to its own, where another piece of the same colour begins after a gap. */
  readonly neighbours: readonly Cell[];
}

/** What is known well enough to be relied on. */
interface Trust {
  /** The block's pitch: then a copy that lies further off belongs to another piece. */
  readonly pitch: boolean;
  /** That the seeds are one piece, whose next row may be out of step. */
  readonly seeds: boolean;
  /** Boxes that hold other pieces. */
  readonly others?: readonly Box[];
}

/** The likeness of a copy that lies in step, and of one that lies beyond a gap or out of step, with its lead over in step. */
const MATCH = { inStep: 0.45, beyondGap: 0.85, gapLead: 0.1, sheared: 0.8, shearLead: 0.15 };

/** A place with these shares of it on the board or on another piece holds no cell. */
const TAKEN = { board: 0.5, piece: 0.15 };

/** In cells: a copy this near to its place is in step. */
const IN_STEP = 0.07;

/** How far a row may be out of step with the next, in cells. At half a cell it could belong to either side. */
const SHEARS = range(-8, 9).map((step) => 0.05 * step);

/** Gaps between two pieces that a shadow can fill, in cells. */
const GAPS = [0.2, 0.28, 0.36];

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })));

/** What a blurred border leaves of a block: a share of its side at most, and the pixels that it takes at least. */
const INSIDE = { share: 0.92, blur: 1.5 };

/** The inside of a cell, clear of its blurred border. */
export const cellPatch = (view: View, x: number, y: number, side: number): number[] =>
  patchAt(view, x, y, Math.min(INSIDE.share * side, side - INSIDE.blur), RELIEF_POINTS);

/** Spreads from some cells to every copy of them that they touch, other than the board's own blocks. */
export function trace({ view, board }: TrayScene, block: BlockLook, seeds: readonly Spot[], trust: Trust): Tracing {
  const { pitch } = block;
  const spots = [...seeds];
  const tried: Cell[] = [...seeds];
  const neighbours: Cell[] = [];
  let sheared = false;
  for (const from of spots) {
    for (const step of spots.length <= MOST_CELLS ? STEPS : []) {
      const [row, col] = [from.row + step.row, from.col + step.col];
      // A row that has a cell already has shown where its others lie.
      const inRow = spots.find((other) => other.row === row);
      const slides = trust.seeds && !inRow;
      const { x, col: start } = inRow ?? from;
      const next = { row, col, x: x + (col - start) * pitch, y: from.y + step.row * pitch };
      if ((slides && step.col === 0 ? spots : tried).some((other) => sameCell(other, next))) continue;
      tried.push(next);
      const place = boxAround([next], pitch);
      if (shareIn(place, board) > TAKEN.board || trust.others?.some((other) => shareIn(place, other) > TAKEN.piece))
        continue;
      if (trust.pitch && liesBeyondGap(view, block, next, step)) {
        neighbours.push({ row, col });
        continue;
      }
      const isInStep = matchAt(view, block, next.x, next.y) > MATCH.inStep;
      if (isInStep && trust.pitch && startsLate(view, block, from, next)) {
        neighbours.push({ row, col });
        continue;
      }
      const shear = slides && (isInStep || step.col === 0) ? shearOf(view, block, next) : null;
      sheared ||= shear !== null;
      if (isInStep || shear !== null) spots.push({ ...next, x: next.x + (shear ?? 0) * pitch });
    }
  }
  return { spots, shape: shapeOf(spots), box: boxAround(spots, pitch), pitch, sheared, neighbours };
}

export const boxAround = (spots: readonly Spot[], pitch: number): Box =>
  around(spots.map(({ x, y }): Box => ({ x: x - pitch / 2, y: y - pitch / 2, width: pitch, height: pitch })));

function liesBeyondGap(view: View, block: BlockLook, { x, y }: Spot, { row, col }: Cell): boolean {
  if (row !== 0 && col !== 0) return false;
  const match = (gap: number) => matchAt(view, block, x + col * gap * block.pitch, y + row * gap * block.pitch);
  const beyond = Math.max(...GAPS.map(match));
  return beyond > MATCH.beyondGap && beyond > Math.max(match(0), match(IN_STEP)) + MATCH.gapLead;
}

/** In cells from a cell's middle: just inside its block, and three places along that side. */
const NEAR_SIDE = { across: 0.3, along: [-0.25, 0, 0.25] };
/** With less than this share of the contrast there, the ground shows. */
const BARE = 0.3;

/**
 * Whether the ground shows down the near side of `next`, where `from` has its block. Shading that runs across a cell
 * matches from anywhere, so only this tells a further cell from the first one of the next piece.
 */
function startsLate(view: View, { pitch, ground }: BlockLook, from: Spot, next: Spot): boolean {
  const across = (from.col - next.col) * NEAR_SIDE.across * pitch;
  const offGround = ({ x, y }: Spot) =>
    sum(NEAR_SIDE.along.map((along) => distance(pixelAt(view, x + across, y + along * pitch), ground)));
  return across !== 0 && offGround(next) < BARE * offGround(from);
}

/** Null when there is no copy near a spot, or when it lies in step. */
function shearOf(view: View, block: BlockLook, { x, y }: Spot): number | null {
  const match = (shear: number) => matchAt(view, block, x + shear * block.pitch, y);
  const shear = best(SHEARS, match) ?? 0;
  return Math.abs(shear) > IN_STEP && match(shear) > Math.max(MATCH.sheared, match(0) + MATCH.shearLead) ? shear : null;
}

/** A quick refusal: points on a block's diagonal, in sides, and shares of the contrast at which one is not the block's. */
const FOREIGN = { points: [0, -0.3, 0.3], nearGround: 0.15, offBlock: 0.6 };

/** As shares of the contrast: how far a copy's mean colour and its centre can be from the block's. */
const TINT = { mean: 0.25, centre: 0.6 };

/** 1 for a copy of the block, and 0 for anything of another colour. */
export function matchAt(
  view: View,
  { side, colour, centre, ground, contrast, relief }: BlockLook,
  x: number,
  y: number,
): number {
  const isForeign = (across: number) => {
    const pixel = pixelAt(view, x + across * side, y + across * side);
    const offBlock = Math.min(distance(pixel, colour), distance(pixel, centre));
    return distance(pixel, ground) < FOREIGN.nearGround * contrast || offBlock > FOREIGN.offBlock * contrast;
  };
  if (FOREIGN.points.every(isForeign)) return 0;
  const patch = cellPatch(view, x, y, side);
  const isTinted =
    distance(meanColour(patch), colour) < TINT.mean * contrast &&
    distance(centreOf(patch), centre) < TINT.centre * contrast;
  return isTinted ? likeness(reliefOf(patch), relief, contrast) : 0;
}
