import { ALL_CELLS, type Board, placesFor } from "../blast/board.ts";
import { EMPTY_TRAY, type Position, type Tray } from "../blast/position.ts";
import { type Cell, isFilled, keyOf, type Shape, sameCell, sameRows } from "../grid/shape.ts";
import type { GameReading, TrayPiece } from "../reader/reading.ts";

/** What following needs of a reading. */
export interface Sight extends Pick<GameReading, "board" | "doubtfulCells" | "doubtfulPieces" | "trouble" | "sure"> {
  readonly pieces: readonly Pick<TrayPiece, "shape" | "alternatives" | "dim">[];
}

/** With more cells excused than this, too many boards would agree with a sight. */
const MOST_EXCUSED = 6;

/** Equal for two sights of one still screen, however the reader's doubts waver. */
export const keyOfSight = ({ board, pieces }: Sight): string =>
  [keyOf(board), ...pieces.map(({ shape, dim }) => keyOf(shape) + (dim ? "~" : ""))].join(" ");

export const isDoubtful = (sight: Sight, cell: Cell): boolean =>
  sight.doubtfulCells.some((other) => sameCell(other, cell));

export const differences = (a: Board, b: Board): Cell[] =>
  ALL_CELLS.filter((cell) => isFilled(a, cell) !== isFilled(b, cell));

/** The sight shows this board, but for a few cells that the reader doubts. */
export function boardAgrees(sight: Sight, board: Board): boolean {
  const wrong = differences(sight.board, board);
  return wrong.length <= MOST_EXCUSED && wrong.every((cell) => isDoubtful(sight, cell));
}

/** Which piece of the sight is this shape, leaving out those that are `taken`; -1 if none. Bright pieces come first. */
export function findPiece(sight: Sight, shape: Shape, taken: readonly number[] = []): number {
  const tests = [
    (piece: Sight["pieces"][number]) => !piece.dim && sameRows(piece.shape, shape),
    (piece: Sight["pieces"][number]) => sameRows(piece.shape, shape),
    (piece: Sight["pieces"][number], index: number) =>
      sight.doubtfulPieces.includes(index) && piece.alternatives.some((other) => sameRows(other, shape)),
  ];
  const found = tests.map((test) =>
    sight.pieces.findIndex((piece, index) => !taken.includes(index) && test(piece, index)),
  );
  return found.find((index) => index >= 0) ?? -1;
}

/** For each slot, the piece of the sight that stands for it, or -1. */
function matchTray(sight: Sight, pieces: Tray): number[] {
  const taken: number[] = [];
  for (const shape of pieces) taken.push(shape ? findPiece(sight, shape, taken) : -1);
  return taken;
}

/**
 * The sight shows this position's pieces, in any order, as trays reflow. Dim pieces beyond them are
 * used ones, and a piece that does not fit may be too faint to be seen.
 */
export function trayAgrees(sight: Sight, { board, pieces }: Position): boolean {
  const taken = matchTray(sight, pieces);
  const isMissing = pieces.some((shape, slot) => shape && taken[slot] === -1 && placesFor(board, shape).length > 0);
  return !isMissing && sight.pieces.every(({ dim }, index) => dim || taken.includes(index));
}

/** Beyond doubt, the sight has a piece that this tray has not. */
export function showsOtherPiece(sight: Sight, pieces: Tray): boolean {
  const excused = [...matchTray(sight, pieces), ...sight.doubtfulPieces];
  return sight.pieces.some(({ dim }, index) => !dim && !excused.includes(index));
}

/** Beyond doubt, a cell of the sight is not as on this board. */
export const showsOtherBoard = (sight: Sight, board: Board): boolean =>
  differences(sight.board, board).some((cell) => !isDoubtful(sight, cell));

/** Both the board and the tray have changed: a piece is on its way, or has landed. */
export const isPlayedOn = (sight: Sight, known: Position): boolean =>
  !boardAgrees(sight, known.board) && !trayAgrees(sight, known);

/** Slots keep the sight's order, so that its doubts name them. */
export const trayOf = ({ pieces }: Sight, dimIsUsed: boolean): Tray =>
  EMPTY_TRAY.map((_, slot) => (dimIsUsed && pieces[slot]?.dim ? null : (pieces[slot]?.shape ?? null)));
