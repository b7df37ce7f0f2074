import { best, range, sum } from "../../grid/numbers.ts";
import { around } from "../../grid/rect.ts";
import { type Cell, type Shape, sameCell, shapeOf } from "../../grid/shape.ts";
import { type Colour, distance } from "../colour.ts";
import { shareIn } from "./box.ts";
import { heartOf, likeness, meanColour, RELIEF_POINTS, reliefOf } from "./patch.ts";
import { patchAt, pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box, View } from "./view.ts";

/** A cell of a piece, with its middle in the view. */
export interface Spot extends Cell {
  readonly x: number;
  readonly y: number;
}

/** How each cell of one piece looks. */
export interface Stamp {
  readonly pitch: number;
  /** Of the block itself, less any gap or bevel. */
  readonly side: number;
  readonly colour: Colour;
  /** Of its very middle, which is all that differs between jewels in one setting. */
  readonly heart: Colour;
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
  /** The stamp's pitch: then a copy that lies further off belongs to another piece. */
  readonly pitch: boolean;
  /** That the seeds are one piece, whose next row may be out of step. */
  readonly seeds: boolean;
  /** Boxes that hold other pieces. */
  readonly others?: readonly Box[];
}

/** More cells than any piece has. */
const TOO_MANY = 10;

/** How far a row may be out of step with the next, in cells. At half a cell it could belong to either side. */
const SHEARS = range(-8, 9).map((step) => 0.05 * step);

/** Gaps between two pieces that a shadow can fill, in cells. */
const GAPS = [0.2, 0.28, 0.36];

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })));

/** The inside of a cell, clear of its blurred border. */
export const cellPatch = (view: View, x: number, y: number, side: number): number[] =>
  patchAt(view, x, y, Math.min(0.92 * side, side - 1.5), RELIEF_POINTS);

/** Spreads from some cells to every copy of them that they touch, other than the board's own blocks. */
export function trace({ view, board }: TrayScene, stamp: Stamp, seeds: readonly Spot[], trust: Trust): Tracing {
  const { pitch } = stamp;
  const spots = [...seeds];
  const tried: Cell[] = [...seeds];
  const neighbours: Cell[] = [];
  let sheared = false;
  for (const from of spots) {
    for (const step of spots.length < TOO_MANY ? STEPS : []) {
      const [row, col] = [from.row + step.row, from.col + step.col];
      // A row that has a cell already has shown where its others lie.
      const inRow = spots.find((other) => other.row === row);
      const slides = trust.seeds && !inRow;
      const { x, col: start } = inRow ?? from;
      const next = { row, col, x: x + (col - start) * pitch, y: from.y + step.row * pitch };
      if ((slides && step.col === 0 ? spots : tried).some((other) => sameCell(other, next))) continue;
      tried.push(next);
      const place = boxAround([next], pitch);
      if (shareIn(place, board) > 0.5 || trust.others?.some((other) => shareIn(place, other) > 0.15)) continue;
      if (trust.pitch && liesBeyondGap(view, stamp, next, step)) {
        neighbours.push({ row, col });
        continue;
      }
      const isInStep = matchAt(view, stamp, next.x, next.y) > 0.45;
      if (isInStep && trust.pitch && startsLate(view, stamp, from, next)) {
        neighbours.push({ row, col });
        continue;
      }
      const shear = slides && (isInStep || step.col === 0) ? shearOf(view, stamp, next) : null;
      sheared ||= shear !== null;
      if (isInStep || shear !== null) spots.push({ ...next, x: next.x + (shear ?? 0) * pitch });
    }
  }
  return { spots, shape: shapeOf(spots), box: boxAround(spots, pitch), pitch, sheared, neighbours };
}

export const boxAround = (spots: readonly Spot[], pitch: number): Box =>
  around(spots.map(({ x, y }): Box => ({ x: x - pitch / 2, y: y - pitch / 2, width: pitch, height: pitch })));

function liesBeyondGap(view: View, stamp: Stamp, { x, y }: Spot, { row, col }: Cell): boolean {
  if (row !== 0 && col !== 0) return false;
  const match = (gap: number) => matchAt(view, stamp, x + col * gap * stamp.pitch, y + row * gap * stamp.pitch);
  const beyond = Math.max(...GAPS.map(match));
  return beyond > 0.85 && beyond > Math.max(match(0), match(0.07)) + 0.1;
}

/** In cells from a cell's middle: just inside its block, and three places along that side. */
const NEAR_SIDE = { across: 0.3, along: [-0.25, 0, 0.25] };

/**
 * Whether the ground shows down the near side of `next`, where `from` has its block. Shading that runs across a cell
 * matches from anywhere, so only this tells a further cell from the first one of the next piece.
 */
function startsLate(view: View, { pitch, ground }: Stamp, from: Spot, next: Spot): boolean {
  const across = (from.col - next.col) * NEAR_SIDE.across * pitch;
  const offGround = ({ x, y }: Spot) =>
    sum(NEAR_SIDE.along.map((along) => distance(pixelAt(view, x + across, y + along * pitch), ground)));
  return across !== 0 && offGround(next) < 0.3 * offGround(from);
}

/** Null when there is no copy near a spot, or when it lies in step. */
function shearOf(view: View, stamp: Stamp, { x, y }: Spot): number | null {
  const match = (shear: number) => matchAt(view, stamp, x + shear * stamp.pitch, y);
  const shear = best(SHEARS, match) ?? 0;
  return Math.abs(shear) > 0.09 && match(shear) > Math.max(0.8, match(0) + 0.15) ? shear : null;
}

/** 1 for a copy of the stamp, and 0 for anything of another colour. */
export function matchAt(
  view: View,
  { side, colour, heart, ground, contrast, relief }: Stamp,
  x: number,
  y: number,
): number {
  const isGround = (across: number) =>
    distance(pixelAt(view, x + across * side, y + across * side), ground) < 0.15 * contrast;
  if (isGround(0) && isGround(-0.3) && isGround(0.3)) return 0;
  const patch = cellPatch(view, x, y, side);
  const isTinted =
    distance(meanColour(patch), colour) < 0.25 * contrast && distance(heartOf(patch), heart) < 0.6 * contrast;
  return isTinted ? likeness(reliefOf(patch), relief, contrast) : 0;
}
