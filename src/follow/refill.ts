// Some games refill a slot as soon as its piece is played, so only the first move of a plan is ever made.
import type { Game } from "../advice/game.ts";
import { countPieces, TRAY_SLOTS } from "../blast/position.ts";
import { sameRows } from "../grid/shape.ts";
import type { State, Watching } from "./state.ts";

/** The best move depends on the piece that is about to come, so there is no advice until it has been read. */
export const awaitsRefill = ({ watch, advice: { game } }: State): boolean =>
  Boolean(watch?.refills) && !game.doubts && countPieces(game.position.pieces) < TRAY_SLOTS;

/** Whether some moves, and not all three, have been made from a full tray. */
export function isMidDeal({ watch, advice }: Watching): boolean {
  const { board, pieces } = advice.game.position;
  const wasFull = ({ position }: Game) =>
    countPieces(position.pieces) === TRAY_SLOTS && !sameRows(position.board, board);
  return pieces.some(Boolean) && !pieces.every(Boolean) && watch.trail.some(wasFull);
}
