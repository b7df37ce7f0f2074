import { range } from "../../grid/numbers.ts";
import { cellsOf, heightOf, isFilled, widthOf } from "../../grid/shape.ts";
import { distance, medianColour } from "../colour.ts";
import { shareIn } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { SIDES } from "./surroundings.ts";
import { boxAround, type Spot } from "./trace.ts";

const POINTS = 5;

/** Places on a block, in sides from its middle. */
const OFFSETS = range(0, POINTS ** 2).map((index) => ({
  across: ((index % POINTS) - 2) * 0.19,
  down: (Math.floor(index / POINTS) - 2) * 0.19,
}));

/**
 * The share of a block that must show, by its steps from the piece. A shadow or a halo matches along one side at most.
 * Most of a block further off gives away a cell that is quite hidden.
 */
const REACHES = [
  { steps: 1, shown: 0.4 },
  { steps: 2, shown: 0.7 },
];

/** Whether part of a further block shows beside a piece, under something such as the sparks of a clear. */
export function hasPartlyHiddenCell({ view, board }: TrayScene, piece: Candidate, tray: readonly Candidate[]): boolean {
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
  const taken = [board, ...tray.filter((other) => other !== piece).map((other) => other.box)];
  const isFree = (spot: Spot) =>
    !isFilled(shape, spot) && taken.every((other) => shareIn(boxAround([spot], pitch), other) < 0.15);
  const shownAt = (spot: Spot) =>
    coloursAt(spot).filter((colour, at) => distance(colour, usual[at] ?? ground) < 0.3 * distance(colour, ground))
      .length / OFFSETS.length;
  return REACHES.some(({ steps, shown }) =>
    cells
      .flatMap(({ row, col }) => SIDES.map((to) => spotAt(row + steps * to.row, col + steps * to.col)))
      .some((spot) => isFree(spot) && shownAt(spot) >= shown),
  );
}
