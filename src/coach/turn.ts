import { placesFor } from "../blast/board.ts";
import { type Move, playPlan, type Step } from "../blast/plan.ts";
import { countPieces, type Position, TRAY_SLOTS } from "../blast/position.ts";
import { sameRows } from "../grid/shape.ts";

/** A deal and what was played of it. In a game that refills each slot at once, that is one move. */
export interface Turn {
  /** Only survival is judged, so its combo means nothing. */
  readonly start: Position;
  /** Always legal. */
  readonly moves: readonly Move[];
  readonly refills: boolean;
  /** Ghosts or a hint were shown for one of its moves. */
  readonly aided: boolean;
}

export const stepsFrom = (start: Position, moves: readonly Move[]): Step[] => playPlan(start, moves, "deal") ?? [];

export const endOf = ({ start, moves }: Pick<Turn, "start" | "moves">): Position =>
  stepsFrom(start, moves).at(-1)?.after ?? start;

/** New pieces are due. */
export const isFinished = ({ start, moves, refills }: Turn): boolean =>
  moves.length > 0 && moves.length === (refills ? 1 : countPieces(start.pieces));

/** Pieces are left, none of them fits, and no new one is on its way. */
export function isDeadEnd(turn: Turn): boolean {
  const { board, pieces } = endOf(turn);
  const isStuck = pieces.every((shape) => !shape || placesFor(board, shape).length === 0);
  return isStuck && countPieces(pieces) > 0 && !(turn.refills && turn.moves.length > 0);
}

/** Whether nothing was missed or misread between two turns. Where this fails, the record has a gap. */
export function leadsTo(turn: Turn, { start }: Turn): boolean {
  // Two turns that fit one tray are one deal, of which a piece was overlooked at first.
  const [first, rest] = [countPieces(turn.start.pieces), countPieces(start.pieces)];
  const isSplit = rest > 0 && first + rest <= TRAY_SLOTS;
  return isFinished(turn) && !isSplit && sameRows(endOf(turn).board, start.board);
}
