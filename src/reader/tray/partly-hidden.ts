import { range } from "../../grid/numbers.ts";
import { overlapArea } from "../../grid/rect.ts";
import { cellsOf, heightOf, isFilled, widthOf } from "../../grid/shape.ts";
import { distance, medianColour } from "../colour.ts";
import { shareIn } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { SIDES } from "./surroundings.ts";
import { boxAround, type Spot } from "./trace.ts";

/** Along each side of a block, and the distance between two in sides. */
const POINTS = 5;
const POINT_STEP = 0.19;

/** Places on a block, in sides from its middle. */
const OFFSETS = range(0, POINTS ** 2).map((index) => ({
  across: ((index % POINTS) - 2) * POINT_STEP,
  down: (Math.floor(index / POINTS) - 2) * POINT_STEP,
}));

/** In cells from the piece. Most of a block two cells off gives away a cell between that is quite hidden. */
const STEPS = [1, 2];
/** A point shows a block if it is this much nearer to the block's colour than to the ground's. */
const SHOWS = 0.3;
/** A place with this share of it on another piece or the board is not looked at. */
const TAKEN = 0.15;

/** For each of `STEPS`, the most of a further block that shows beside a piece, as under the sparks of a clear. */
export function hiddenBlockShares({ view, board }: TrayScene, piece: Candidate, mates: readonly Candidate[]): number[] {
  const { shape, box, pitch, side, ground } = piece;
  // The lines of a stretched piece lie further apart than its pitch.
  const step = (length: number, count: number) => (count > 1 ? (length - pitch) / (count - 1) : pitch);
  const spotAt = (row: number, col: number): Spot => ({
    row,
    col,
    x: box.x + pitch / 2 + col * step(box.width, widthOf(shape)),
    y: box.y + pitch / 2 + row * step(box.height, heightOf(shape)),
  });
  const coloursAt = ({ x, y }: Spot) =>
    OFFSETS.map(({ across, down }) => pixelAt(view, x + across * side, y + down * side));
  const cells = cellsOf(shape);
  const own = cells.map(({ row, col }) => coloursAt(spotAt(row, col)));
  const usual = OFFSETS.map((_, at) => medianColour(own.map((colours) => colours[at] ?? ground)));
  const taken = [board, ...mates.map((other) => other.box)];
  const isFree = (spot: Spot) =>
    !isFilled(shape, spot) && taken.every((other) => shareIn(boxAround([spot], pitch), other) < TAKEN);
  const shownAt = (spot: Spot) =>
    coloursAt(spot).filter((colour, at) => distance(colour, usual[at] ?? ground) < SHOWS * distance(colour, ground))
      .length / OFFSETS.length;
  return STEPS.map((steps) => {
    const spots = cells.flatMap(({ row, col }) =>
      SIDES.map((to) => spotAt(row + steps * to.row, col + steps * to.col)),
    );
    return Math.max(0, ...spots.filter(isFree).map(shownAt));
  });
}

/** In cells: a mark's thin arms hide nothing that matters. */
const THINNEST_MARK = 0.6;

/** In cells: the most that one of the overlay's marks hides of a piece, or of the place of a further cell. */
export function markedShare({ covered }: TrayScene, { box, pitch }: Candidate): number {
  const wider = { ...box, x: box.x - pitch, width: box.width + 2 * pitch };
  const taller = { ...box, y: box.y - pitch, height: box.height + 2 * pitch };
  const marks = covered.filter(({ width, height }) => Math.min(width, height) > THINNEST_MARK * pitch);
  return Math.max(0, ...marks.flatMap((mark) => [overlapArea(mark, wider), overlapArea(mark, taller)])) / pitch ** 2;
}
