// The second network that judges cells. It sees the board's pixels, where the first sees measures of each cell.
import { AGAINST, CHANNELS, inputOf } from "../channels.ts";
import { type Lattice, type MaskedPicture, rectOf, rectOfCell } from "../lattice/lattice.ts";
import { convolution, type Design, dense, type Input } from "../network.ts";
import { type View, viewOf } from "../view.ts";
import type { Patch } from "./patch.ts";

/** The side of a cell in the view, in pixels. The strides bring it down to one spot. */
export const VIEWED_CELL = 12;

/** Gives each cell the same answers as `CELL`, from what lies within two cells of it. */
export const BOARD: Design = {
  channels: CHANNELS,
  layers: [
    ...[convolution(16, 2), convolution(32, 2), convolution(32), { ...dense(48, 3), stride: 3 }],
    ...[convolution(48), convolution(48), dense(8)],
  ],
};

export function viewOfBoard(source: MaskedPicture, lattice: Lattice, empties: readonly Patch[]): View {
  const side = VIEWED_CELL * lattice.side;
  const marked = empties.map(({ cell }) => rectOfCell(lattice, cell));
  return viewOf(source, rectOf(lattice), { width: side, height: side }, marked);
}

/** Colours are set against those of the empty cells, so that nothing hangs on a game's own. */
export const inputOfBoard = (view: View): Input => inputOf(view, AGAINST.marked);
