// Some games refill a slot as soon as its piece is played, so only the first move of a plan is ever made.
import { countPieces, TRAY_SLOTS } from "../blast/position.ts";
import { sameRows } from "../grid/shape.ts";
import type { State, Watching } from "./state.ts";

/** The best move depends on the piece that is about to come, so there is no advice until it has been read. */
export const awaitsRefill = ({ watch, advice: { game } }: State): boolean =>
  Boolean(watch?.refills) && !game.doubts && countPieces(game.position.pieces) < TRAY_SLOTS;

/** Whether the last thing that happened was one move from a full tray. */
export function hasPlayedOne({ watch, advice }: Watching): boolean {
  const [before, { board, pieces }] = [watch.trail.at(-1)?.position, advice.game.position];
  return (
    !!before &&
    countPieces(before.pieces) === TRAY_SLOTS &&
    countPieces(pieces) === TRAY_SLOTS - 1 &&
    !sameRows(before.board, board)
  );
}
