// Changes to a puzzle that is being drawn.
import { MOST_CELLS, MOST_PIECES, OPEN, type Piece, type Puzzle, type PuzzleFault, shapeFault } from "./puzzle.ts";

export type Edit = { readonly ok: true; readonly puzzle: Puzzle } | { readonly ok: false; readonly fault: PuzzleFault };

/** Keeps what is painted, from the top left. */
export function resized(puzzle: Puzzle, height: number, width: number): Edit {
  const count = height * width;
  if (height < 1 || width < 1) return { ok: false, fault: { kind: "empty-board" } };
  if (count > MOST_CELLS) return { ok: false, fault: { kind: "too-many-cells", count, limit: MOST_CELLS } };
  const board = Array.from({ length: height }, (_, row) =>
    (puzzle.board[row] ?? "").padEnd(width, OPEN).slice(0, width),
  );
  return { ok: true, puzzle: { ...puzzle, board } };
}

export function withNewPieces(puzzle: Puzzle, added: readonly Piece[]): Edit {
  const pieces = [...puzzle.pieces, ...added];
  const count = pieces.length;
  if (count > MOST_PIECES) return { ok: false, fault: { kind: "too-many-pieces", count, limit: MOST_PIECES } };
  for (const [index, { shape }] of added.entries()) {
    const kind = shapeFault(shape);
    if (kind) return { ok: false, fault: { kind, piece: puzzle.pieces.length + index } };
  }
  return { ok: true, puzzle: { ...puzzle, pieces } };
}

export const withPiece = (puzzle: Puzzle, index: number, changes: Partial<Piece>): Puzzle => ({
  ...puzzle,
  pieces: puzzle.pieces.map((piece, other) => (other === index ? { ...piece, ...changes } : piece)),
});
