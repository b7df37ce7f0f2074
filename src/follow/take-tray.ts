import { doubtsOf, NOTHING_MARKED } from "../advice/doubts.ts";
import { isEmpty } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, TRAY_SLOTS } from "../blast/position.ts";
import { NO_COMBO } from "../blast/scoring.ts";
import { around } from "../grid/rect.ts";
import type { SeenPiece } from "./frame.ts";
import { withLayoutOf } from "./layout.ts";
import { isMidDeal } from "./refill.ts";
import { slotOf } from "./slots.ts";
import { NOT_SOUGHT, type Watching, withWatch } from "./state.ts";
import { takeGame } from "./take.ts";
import { isPlainDeal, type TrayRun } from "./tray-run.ts";

/** Notes where the tray lies. */
export function withTraySeen(state: Watching, pieces: readonly SeenPiece[]): Watching {
  const { tray, trayKnown, layouts } = state.watch;
  if (pieces.length === 0) return state;
  const box = around(pieces.map(({ rect }) => rect));
  return withWatch(state, {
    tray: tray ? around([tray, box]) : box,
    trayKnown: trayKnown || pieces.length === TRAY_SLOTS,
    layouts: withLayoutOf(layouts, pieces),
  });
}

/**
 * Keeps the pieces of the slots in `kept`, and puts `fresh` ones in the others. What the reader doubts is asked about,
 * and so is a slot that should hold a piece and stays empty.
 */
export function takeTray(
  state: Watching,
  { reading, still, recent }: TrayRun,
  kept: readonly boolean[],
  fresh: readonly SeenPiece[],
) {
  const { game } = state.advice;
  const { position, doubts = NOTHING_MARKED } = game;
  const [waiting, alternatives] = [[...fresh], doubtsOf(reading).pieces];
  const isDeal = countPieces(position.pieces) === 0;
  const filled = EMPTY_TRAY.map((_, slot) => {
    const [had = null, place = null] = [position.pieces[slot], state.watch.slots[slot]];
    if (kept[slot]) return { shape: had, place, doubt: doubts.pieces[slot] ?? null };
    // A piece that takes the place of a misread one belongs in that one's slot.
    const vacated = position.pieces.filter((shape, later) => shape && later > slot && !kept[later]).length;
    const piece = had || waiting.length > vacated ? waiting.shift() : undefined;
    if (!piece) return { shape: null, place: isDeal || had ? null : place, doubt: isDeal || had ? [] : null };
    const doubt = alternatives[reading.pieces.indexOf(piece)] ?? (isPlainDeal(reading) || !reading.trouble ? null : []);
    return { shape: piece.shape, place: slotOf(piece), doubt };
  });
  const pieces = filled.map(({ doubt }) => doubt);
  // Other pieces beside an empty board are a new game.
  const isNewGame = !isDeal && !kept.some(Boolean) && fresh.length > 0 && isEmpty(position.board);
  const isAllKept = position.pieces.every((shape, slot) => !shape || kept[slot]);
  const isRefill = isMidDeal(state) && isAllKept && filled.every(({ shape, doubt }) => shape && !doubt);
  const isSameDeal = !isRefill && (kept.some(Boolean) || fresh.length === 0);
  const next = takeGame(
    state,
    {
      ...game,
      position: { ...position, pieces: filled.map(({ shape }) => shape), combo: isNewGame ? NO_COMBO : position.combo },
      moves: null,
      doubts: doubts.cells.length > 0 || pieces.some(Boolean) ? { cells: doubts.cells, pieces } : undefined,
    },
    state.watch.clearing,
  );
  return withWatch(fresh.length === TRAY_SLOTS || !state.watch.tray ? withTraySeen(next, fresh) : next, {
    slots: filled.map(({ place }) => place),
    dealtAt: state.now,
    sought: NOT_SOUGHT,
    secondLook: recent.every(({ sure }) => sure) && still ? "allowed" : "eager",
    edited: state.watch.edited.filter((slot) => kept[slot]),
    refills: state.watch.refills || isRefill,
    trail: isSameDeal ? [...state.watch.trail, game].slice(-TRAY_SLOTS) : [],
  });
}
