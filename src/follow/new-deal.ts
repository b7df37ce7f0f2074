// When a reading of the tray may be taken as the next deal.
import { placesFor } from "../blast/board.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import { middleDistance } from "../grid/rect.ts";
import { JITTER } from "./slots.ts";
import { mayHoldUnseen, type Watching } from "./state.ts";
import { takeTray } from "./take-tray.ts";
import { isPlainDeal, TRAY_DEADLINE, TRAY_PATIENCE, type TrayRun } from "./tray-run.ts";

/**
 * Most games centre each piece in its slot, so pieces that lie where the last ones did have arrived, and no part of one
 * is hidden. One such reading is enough on a `calm` screen, where nothing flies about.
 */
function isAtRest({ watch }: Watching, { reading, reads, still, disturbed }: TrayRun, calm: boolean): boolean {
  const isInPlace = reading.pieces.every(({ rect }) =>
    watch.slots.some((slot) => slot && middleDistance(rect, slot.rect) < JITTER),
  );
  return isPlainDeal(reading) && (still || (isInPlace && reads >= (disturbed ? 3 : calm ? 1 : 2)));
}

export function awaitDeal(state: Watching, run: TrayRun, calm: boolean): Watching {
  const { position, doubts } = state.advice.game;
  const { pieces } = run.reading;
  // Some games leave used pieces in the tray, dimmed. A dim deal is one of which nothing fits.
  const isLeftOver = pieces.every(({ dim }) => dim) && pieces.some(({ shape }) => placesFor(position.board, shape)[0]);
  const fresh = isLeftOver ? [] : pieces;
  const isWhole = fresh.length === TRAY_SLOTS;
  const isRipe =
    (isWhole && isAtRest(state, run, calm)) ||
    (run.reads > 1 && state.now - run.since >= TRAY_PATIENCE[isWhole ? "restless" : "short"]) ||
    state.now - state.watch.changedAt >= TRAY_DEADLINE;
  // An empty tray is asked about once, and not while the last piece may still be in the player's hand.
  const isNoNews = fresh.length === 0 && (doubts?.pieces.some(Boolean) || mayHoldUnseen(state));
  return isRipe && !isNoNews ? takeTray(state, run, [], fresh) : state;
}
