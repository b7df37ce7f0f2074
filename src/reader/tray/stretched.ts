// Some games stretch a piece to its slot by moving its rows or its columns apart. Each is then read as a bar.
import { best, range, sum } from "../../grid/numbers.ts";
import { heightOf, shapeOf, widthOf } from "../../grid/shape.ts";
import type { PieceGrid } from "./align.ts";
import { isJoined } from "./grids.ts";
import type { TrayScene } from "./scene.ts";
import { type BlockLook, boxAround, matchAt, type Spot, type Tracing } from "./trace.ts";

/** From one line of blocks to the next, in cells: wider than any seam, and too narrow for a block to be missing. */
const SPACINGS = range(25, 36).map((twentieths) => twentieths / 20);

/** In board cells. Larger pieces do without slots, and two of them can lie as close as these lines do. */
const LARGEST_PITCH = 0.65;

/** How well a block must match the bar's own, out of 1. */
const LEAST_MATCH = 0.6;

/** In cells: how far beyond a bar's ends the next line is looked at. */
const OVERHANG = 2;

/** The whole piece of which a bar is one line, or null if no copies of its block lie in a line beside it. */
export function stretchedFrom(
  { view, cell }: TrayScene,
  { shape, cells, x, y }: PieceGrid,
  block: BlockLook,
): Tracing | null {
  const { pitch } = block;
  const isUpright = widthOf(shape) === 1;
  if (cells.length === 1 || (!isUpright && heightOf(shape) > 1) || pitch > LARGEST_PITCH * cell) return null;
  const spotAt = (along: number, line: number, spacing: number): Spot =>
    isUpright
      ? { row: along, col: line, x: x + line * spacing * pitch, y: y + along * pitch }
      : { row: line, col: along, x: x + along * pitch, y: y + line * spacing * pitch };
  const matchOf = (spot: Spot) => matchAt(view, block, spot.x, spot.y);
  const copiesAt = (spacing: number) =>
    [-1, 1]
      .flatMap((line) => range(-OVERHANG, cells.length + OVERHANG).map((along) => spotAt(along, line, spacing)))
      .filter((spot) => matchOf(spot) > LEAST_MATCH);
  // A line that lies next to the bar, with no space, is read by the ordinary grid.
  if (copiesAt(1).length > 0) return null;
  const copies = best(SPACINGS.map(copiesAt), (spots) => sum(spots.map(matchOf))) ?? [];
  const spots = [...cells.map((_, along) => spotAt(along, 0, 1)), ...copies];
  if (copies.length === 0 || !isJoined(spots)) return null;
  return { spots, shape: shapeOf(spots), box: boxAround(spots, pitch), pitch, sheared: false, neighbours: [] };
}
