// What the two networks say of each cell: the log odds that it is filled, moving, another game's and under a dialog.
import type { Lattice, MaskedPicture } from "../lattice/lattice.ts";
import { networkOf, rowOf, spotOf } from "../network.ts";
import { BOARD, inputOfBoard, viewOfBoard } from "./board-view.ts";
import trainedBoard from "./board-weights.json" with { type: "json" };
import type { Clues } from "./clues.ts";
import type { Contrasts } from "./contrast.ts";
import type { Empties } from "./empty.ts";
import { CELL, featuresOf } from "./features.ts";
import type { Patch } from "./patch.ts";
import trainedCell from "./weights.json" with { type: "json" };

/** The cells that are in view, and where they were sampled. */
export interface Sampled {
  readonly source: MaskedPicture;
  readonly lattice: Lattice;
  readonly shown: readonly Patch[];
}

/** For each cell in view. */
export type Odds = readonly Float32Array[];

/**
 * What each network counts for in each answer. Their errors are partly independent, so where they agree that a cell
 * is filled or empty they are surer than either. A drag is left mostly to the cell network, which misses fewer.
 */
const WORTHS = [
  { cell: 0.55, board: 0.6 },
  { cell: 0.8, board: 0.2 },
  { cell: 0.3, board: 0.7 },
  { cell: 0.5, board: 0.5 },
];

const networks = { cell: networkOf(CELL, trainedCell.packed), board: networkOf(BOARD, trainedBoard.packed) };

/** By the cell network alone. */
export function cellOdds(contrasts: Contrasts, empties: Empties, clues: Clues): Odds {
  const output = networks.cell(rowOf(featuresOf(contrasts, empties, clues)));
  return contrasts.cells.map((_, index) => spotOf(output, index));
}

/** The cell network's odds, joined with the board network's. */
export function jointOdds({ source, lattice, shown }: Sampled, empties: Empties, odds: Odds): Odds {
  const output = networks.board(inputOfBoard(viewOfBoard(source, lattice, empties.members)));
  return shown.map(({ cell: { row, col } }, index) => {
    const [byCell, byBoard] = [odds[index], spotOf(output, row * lattice.side + col)];
    return Float32Array.from(WORTHS, ({ cell, board }, at) => cell * (byCell?.[at] ?? 0) + board * (byBoard[at] ?? 0));
  });
}
