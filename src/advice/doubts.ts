import { hasFullLine } from "../blast/board.ts";
import type { Position } from "../blast/position.ts";
import { type Cell, isFilled, type Shape, withCells } from "../grid/shape.ts";

/** What the player is asked to check. With nothing marked, it is the reading as a whole. */
export interface Doubts {
  readonly cells: readonly Cell[];
  /** By slot: what else a doubtful piece may be, or null for a slot that is not in doubt. */
  readonly pieces: readonly (readonly Shape[] | null)[];
}

export const NOTHING_MARKED: Doubts = { cells: [], pieces: [] };

const MOST_ALTERNATIVES = 4;

/** With more doubtful cells than this, a plan that kept off them all would be a poor one. */
const MOST_AVOIDED = 12;

interface Doubted {
  readonly doubtfulCells: readonly Cell[];
  readonly doubtfulPieces: readonly number[];
  readonly pieces: readonly { readonly alternatives: readonly Shape[] }[];
}

export const doubtsOf = ({ doubtfulCells, doubtfulPieces, pieces }: Doubted): Doubts => ({
  cells: doubtfulCells,
  pieces: pieces.map(({ alternatives }, slot) =>
    doubtfulPieces.includes(slot) ? alternatives.slice(0, MOST_ALTERNATIVES) : null,
  ),
});

export const countMarks = ({ cells, pieces }: Doubts): number => cells.length + pieces.filter(Boolean).length;

/** What is still in doubt after an edit. Correcting the last marked thing ends the check. */
export function doubtsLeft(doubts: Doubts, position: Position, edited: Position): Doubts | undefined {
  const cells = doubts.cells.filter((cell) => isFilled(position.board, cell) === isFilled(edited.board, cell));
  const pieces = doubts.pieces.map((others, slot) =>
    String(position.pieces[slot]) === String(edited.pieces[slot]) ? others : null,
  );
  return countMarks(doubts) > 0 && countMarks({ cells, pieces }) === 0 ? undefined : { cells, pieces };
}

/** The position to plan a guess on: doubtful cells count as filled, so that no ghost lies on one. */
export function avoidingDoubts(position: Position, { cells }: Doubts): Position {
  const open = cells.filter((cell) => !isFilled(position.board, cell));
  const board = withCells(position.board, open, true);
  return open.length > MOST_AVOIDED || hasFullLine(board, position.boxes) ? position : { ...position, board };
}
