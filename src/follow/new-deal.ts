// When a reading of the tray may be taken as the next deal.
import { placesFor } from "../blast/board.ts";
import { usualShapes } from "../blast/dealers.ts";
import { SHAPES } from "../blast/pieces.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import { variantOf } from "../blast/variant.ts";
import { middleDistance, overlapArea } from "../grid/rect.ts";
import { cellsOf, keyOf, sameRows } from "../grid/shape.ts";
import type { SeenPiece } from "./frame.ts";
import { JITTER } from "./slots.ts";
import { mayHoldUnseen, type Watching } from "./state.ts";
import { takeTray } from "./take-tray.ts";
import { isPlainDeal, TRAY_DEADLINE, TRAY_PATIENCE, type TrayRun } from "./tray-run.ts";

const recentAt = ({ rect }: SeenPiece, { recent }: TrayRun) =>
  recent.filter((other) => overlapArea(other.rect, rect) > 0);

/** What passes over a piece hides cells of it, so a piece that has just been read larger is probably larger. */
const hasShrunk = (run: TrayRun): boolean =>
  run.reading.pieces.some((piece) =>
    recentAt(piece, run).some(({ shape }) => cellsOf(shape).length > cellsOf(piece.shape).length),
  );

/**
 * Whether each piece has been read the same often enough. Most games centre a piece in its slot, so one that lies where
 * the last did has arrived whole. One such reading is enough on a `calm` screen, where nothing flies about.
 */
function isConfirmed({ watch }: Watching, run: TrayRun, pieces: readonly SeenPiece[], calm: boolean): boolean {
  const { still, recent } = run;
  const isInPlace = pieces.every(({ rect }) =>
    watch.slots.some((slot) => slot && middleDistance(rect, slot.rect) < JITTER),
  );
  const isFirstReading = recent.length === TRAY_SLOTS;
  const needed = isInPlace && calm && isFirstReading ? 1 : isInPlace || still ? 2 : 3;
  return pieces.every(
    (piece) => recentAt(piece, run).filter(({ shape, sure }) => sure && sameRows(shape, piece.shape)).length >= needed,
  );
}

/**
 * Games of every size borrow the phone game's shapes. Any other that neither this game nor its variant is known to deal
 * is as often a common one with something over it.
 */
const isExpected = ({ advice, watch }: Watching, { shape }: SeenPiece): boolean =>
  watch.played?.includes(keyOf(shape)) ||
  [...SHAPES, ...usualShapes(variantOf(advice.game.position))].some((usual) => sameRows(usual, shape));

/** Whether these new pieces, which fill the tray, can be taken with no more waiting. */
export const haveArrived = (state: Watching, run: TrayRun, pieces: readonly SeenPiece[], calm: boolean): boolean =>
  isPlainDeal(run.reading) &&
  !hasShrunk(run) &&
  pieces.every((piece) => isExpected(state, piece)) &&
  isConfirmed(state, run, pieces, calm);

export function awaitDeal(state: Watching, run: TrayRun, calm: boolean): Watching {
  const { position, doubts } = state.advice.game;
  const { pieces } = run.reading;
  // Some games leave used pieces in the tray, dimmed. A dim deal is one of which nothing fits.
  const isLeftOver = pieces.every(({ dim }) => dim) && pieces.some(({ shape }) => placesFor(position.board, shape)[0]);
  const fresh = isLeftOver ? [] : pieces;
  const isWhole = fresh.length === TRAY_SLOTS && !hasShrunk(run);
  const isRipe =
    (isWhole && haveArrived(state, run, fresh, calm)) ||
    (run.reads > 1 && state.now - run.since >= TRAY_PATIENCE[isWhole ? "restless" : "short"]) ||
    state.now - state.watch.changedAt >= TRAY_DEADLINE;
  // An empty tray is asked about once, and not while the last piece may still be in the player's hand.
  const isNoNews = fresh.length === 0 && (doubts?.pieces.some(Boolean) || mayHoldUnseen(state));
  return isRipe && !isNoNews ? takeTray(state, run, [], fresh) : state;
}
