import type { Position } from "../../blast/position.ts";
import { isFilled } from "../../grid/shape.ts";
import type { Doubts, Game } from "../../protocol/game.ts";
import type { GameReading, TrayPiece } from "../../reader/reading.ts";

const MOST_ALTERNATIVES = 4;

type Doubted = Pick<GameReading, "doubtfulCells" | "doubtfulPieces"> & {
  readonly pieces: readonly Pick<TrayPiece, "alternatives">[];
};

export const doubtsOf = ({ doubtfulCells, doubtfulPieces, pieces }: Doubted): Doubts => ({
  cells: doubtfulCells,
  pieces: pieces.map(({ alternatives }, slot) =>
    doubtfulPieces.includes(slot) ? alternatives.slice(0, MOST_ALTERNATIVES) : null,
  ),
});

/** What is still in doubt after an edit. Correcting the last marked thing ends the check, as does a whole new position. */
export function doubtsLeft({ doubts, position }: Game, edited: Position): Doubts | undefined {
  if (!doubts || (edited.board !== position.board && edited.pieces !== position.pieces)) return undefined;
  const cells = doubts.cells.filter((cell) => isFilled(position.board, cell) === isFilled(edited.board, cell));
  const pieces = doubts.pieces.map((others, slot) => (position.pieces[slot] === edited.pieces[slot] ? others : null));
  const marks = (left: Doubts) => left.cells.length + left.pieces.filter(Boolean).length;
  return marks(doubts) > 0 && marks({ cells, pieces }) === 0 ? undefined : { cells, pieces };
}
