// What a reading means for the tray: a new deal, pieces that have shifted, or pieces that are not the known ones.
import { doubtsOf, NOTHING_MARKED } from "../advice/doubts.ts";
import { isEmpty, placesFor } from "../blast/board.ts";
import { countPieces, EMPTY_TRAY, TRAY_SLOTS } from "../blast/position.ts";
import { NO_COMBO } from "../blast/scoring.ts";
import { around, edgeDistance, middleDistance } from "../grid/rect.ts";
import { sameRows } from "../grid/shape.ts";
import type { Frame, FrameReading, SeenPiece } from "./frame.ts";
import { isUnchanged, JITTER, liesIn, matchPieces, reseated, slotOf } from "./slots.ts";
import { NOT_SOUGHT, type TrayRun, type Watching, withWatch } from "./state.ts";
import { takeGame } from "./take.ts";

/** How long the tray must read the same, in milliseconds. Pieces are misread while they grow or slide into place. */
const PATIENCE = { sure: 50, doubtful: 450, other: 500, short: 1800 };

/** A tray that never reads the same twice is taken as last read after this long, in milliseconds. */
const DEADLINE = 2400;

/** How long the sparks of a clear can fly, in milliseconds. */
const SPARKS = 1000;

/** The player has just pressed something, and the page cannot tell whether they have let go. */
const isHandUnseen = ({ active, hand }: Watching): boolean => active && hand.grip !== "free";

const isSameTray = (a: FrameReading, b: FrameReading): boolean =>
  a.pieces.length === b.pieces.length &&
  a.pieces.every(({ shape, rect }, index) => {
    const other = b.pieces[index];
    return other && sameRows(shape, other.shape) && edgeDistance(rect, other.rect) < 2 * JITTER;
  });

export const runAfter = (run: TrayRun | null, reading: FrameReading, now: number): TrayRun =>
  run && isSameTray(run.reading, reading)
    ? { ...run, reading, reads: run.reads + 1 }
    : { reading, since: now, reads: 1 };

/** The rules check the board, so only the tray's own troubles count. */
const isPlainDeal = ({ pieces, doubtfulPieces, trouble }: FrameReading): boolean =>
  pieces.length === TRAY_SLOTS && doubtfulPieces.length === 0 && (trouble === null || trouble === "unsettled");

/** Notes where the tray lies. */
export function withTraySeen(state: Watching, pieces: readonly SeenPiece[]): Watching {
  const { tray, trayKnown } = state.watch;
  if (pieces.length === 0) return state;
  const box = around(pieces.map(({ rect }) => rect));
  return withWatch(state, {
    tray: tray ? around([tray, box]) : box,
    trayKnown: trayKnown || pieces.length === TRAY_SLOTS,
  });
}

/**
 * Keeps the pieces of the slots in `kept`, and puts `fresh` ones in the others. What the reader doubts is asked about,
 * and so is a slot that should hold a piece and stays empty.
 */
function takeTray(state: Watching, reading: FrameReading, kept: readonly boolean[], fresh: readonly SeenPiece[]) {
  const { game } = state.advice;
  const { position, doubts = NOTHING_MARKED } = game;
  const [waiting, alternatives] = [[...fresh], doubtsOf(reading).pieces];
  const isDeal = countPieces(position.pieces) === 0;
  const filled = EMPTY_TRAY.map((_, slot) => {
    const [had = null, place = null] = [position.pieces[slot], state.watch.slots[slot]];
    if (kept[slot]) return { shape: had, place, doubt: doubts.pieces[slot] ?? null };
    const piece = waiting.shift();
    if (!piece) return { shape: null, place: isDeal || had ? null : place, doubt: isDeal || had ? [] : null };
    const doubt = alternatives[reading.pieces.indexOf(piece)] ?? (isPlainDeal(reading) || !reading.trouble ? null : []);
    return { shape: piece.shape, place: slotOf(piece), doubt };
  });
  const pieces = filled.map(({ doubt }) => doubt);
  // Other pieces beside an empty board are a new game.
  const isNewGame = !isDeal && !kept.some(Boolean) && fresh.length > 0 && isEmpty(position.board);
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
    sought: NOT_SOUGHT,
    edited: state.watch.edited.filter((slot) => kept[slot]),
    trail: kept.some(Boolean) || fresh.length === 0 ? [...state.watch.trail, game].slice(-TRAY_SLOTS) : [],
  });
}

/** Pieces that lie where the last ones did have arrived. Only a clear throws sparks that could pass for part of one. */
function isAtRest({ watch, now }: Watching, reading: FrameReading): boolean {
  const isInPlace = ({ rect }: SeenPiece) =>
    watch.slots.some((slot) => slot && middleDistance(rect, slot.rect) < 2 * JITTER);
  return reading.sure && now - watch.clearedAt > SPARKS && reading.pieces.every(isInPlace);
}

function awaitDeal(state: Watching, { reading, since, reads }: TrayRun): Watching {
  const { position, doubts } = state.advice.game;
  const { pieces } = reading;
  // Some games leave used pieces in the tray, dimmed. A dim deal is one of which nothing fits.
  const isLeftOver = pieces.every(({ dim }) => dim) && pieces.some(({ shape }) => placesFor(position.board, shape)[0]);
  const fresh = isLeftOver ? [] : pieces;
  const patience = fresh.length < TRAY_SLOTS ? PATIENCE.short : PATIENCE[isPlainDeal(reading) ? "sure" : "doubtful"];
  const isRipe =
    (fresh.length === TRAY_SLOTS && isAtRest(state, reading)) ||
    (reads > 1 && state.now - since >= patience) ||
    state.now - state.watch.changedAt >= DEADLINE;
  const isAsked = fresh.length === 0 && doubts?.pieces.some(Boolean);
  // With no new deal in sight, the last piece may still be in the player's hand.
  const mayBeHeld = fresh.length === 0 && isHandUnseen(state);
  return isRipe && !isAsked && !mayBeHeld ? takeTray(state, reading, [], fresh) : state;
}

/** A piece that was read in doubt is settled by a reading that is sure of it. */
function settleDoubts(state: Watching, frame: Frame, { reading, reads }: TrayRun): Watching {
  const { position, doubts } = state.advice.game;
  if (!doubts?.pieces.some(Boolean) || reads < 2 || (reading.trouble ?? "unsettled") !== "unsettled") return state;
  const sure = reading.pieces.filter((_, index) => !reading.doubtfulPieces.includes(index));
  const settled = position.pieces.map((shape, slot) =>
    shape && doubts.pieces[slot] ? sure.find((piece) => liesIn(piece, state.watch.slots[slot])) : undefined,
  );
  if (
    !settled.some(Boolean) ||
    position.pieces.some((shape, slot) => shape && !isUnchanged(state.watch.slots, frame, slot))
  )
    return state;
  const pieces = position.pieces.map((shape, slot) => settled[slot]?.shape ?? shape);
  const left = { ...doubts, pieces: doubts.pieces.map((doubt, slot) => (settled[slot] ? null : doubt)) };
  const game = {
    ...state.advice.game,
    position: { ...position, pieces },
    moves: String(pieces) === String(position.pieces) ? state.advice.game.moves : null,
    doubts: left.cells.length > 0 || left.pieces.some(Boolean) ? left : undefined,
  };
  const slots = state.watch.slots.map((slot, index) => (settled[index] ? slotOf(settled[index]) : slot));
  return withWatch({ ...state, advice: { ...state.advice, game } }, { slots });
}

/** Which known pieces are still there, and which of those that were read are new. */
function compareTrays({ advice, watch: { slots, edited } }: Watching, frame: Frame, { pieces }: FrameReading) {
  const { position } = advice.game;
  const matched = matchPieces(position.pieces, slots, frame);
  const isAccountedBy = (piece: SeenPiece, slot: number) => {
    if (!liesIn(piece, slots[slot])) return false;
    // What the player said of a slot holds while it looks the same. A used piece that has faded is a leftover.
    if (isUnchanged(slots, frame, slot)) return !!position.pieces[slot] || edited.includes(slot);
    return !position.pieces[slot] && sameRows(piece.shape, slots[slot]?.readAs ?? []);
  };
  const fresh = pieces.filter(
    (piece) => !piece.dim && !matched.includes(piece) && !slots.some((_, slot) => isAccountedBy(piece, slot)),
  );
  const kept = position.pieces.map((shape, slot) => {
    if (!shape || isUnchanged(slots, frame, slot) || matched[slot]) return shape !== null;
    // A piece that the player picked has no known place, and one that does not fit may be too faint to be seen.
    if (!slots[slot]) return edited.includes(slot);
    return !placesFor(position.board, shape)[0] && !fresh.some((piece) => liesIn(piece, slots[slot]));
  });
  return { matched, fresh, kept, missing: position.pieces.filter((shape, slot) => shape && !kept[slot]).length };
}

function checkPieces(earlier: Watching, frame: Frame, run: TrayRun): Watching {
  const { position, doubts } = earlier.advice.game;
  const { slots, sought, reflows, trayDiffersSince } = earlier.watch;
  const { matched, fresh, kept, missing } = compareTrays(earlier, frame, run.reading);
  const isWhole = fresh.length > 0 && fresh.length + kept.filter(Boolean).length >= TRAY_SLOTS;
  const isInSlot = fresh.some((piece) => slots.some((slot) => liesIn(piece, slot)));
  const isAskedFor = fresh.length > 0 && position.pieces.some((shape, slot) => !shape && doubts?.pieces[slot]);
  const mayBeHeld = isHandUnseen(earlier) && missing === 1 && fresh.length < 2 && !isInSlot;
  // One more thing beside the known pieces is as likely a button or a spark, unless there is a slot for it.
  const differs = missing > 0 ? !mayBeHeld : isWhole || isAskedFor || (isInSlot && run.reading.sure);
  const lost = sought.slots.filter((slot) => !matched[slot] && !isUnchanged(slots, frame, slot));
  const state = withWatch(earlier, {
    slots: reseated(position.pieces, slots, frame),
    reflows: reflows || sought.slots.some((slot) => matched[slot] && !liesIn(matched[slot], slots[slot])),
    sought: sought.reads > 1 && lost.length > 0 ? { slots: lost, reads: sought.reads - 1 } : NOT_SOUGHT,
    trayChecked: !mayBeHeld,
    trayDiffersSince: differs ? (trayDiffersSince ?? earlier.now) : null,
  });
  if (!differs) return settleDoubts(state, frame, run);
  const waited = state.now - (trayDiffersSince ?? state.now);
  const isSteady = run.reads > 1 && state.now - run.since >= (isWhole ? PATIENCE.other : PATIENCE.short);
  if (waited >= (isSteady ? PATIENCE.other : DEADLINE))
    return takeTray(state, run.reading, fresh.length === TRAY_SLOTS ? [] : kept, fresh);
  // Our marks may lie on pieces that are not the known ones, so they come off while those are read.
  return withWatch(state, { contradicted: state.watch.contradicted || (missing > 0 && fresh.length > 1) });
}

/** For a frame with a reading, whose board is the known one. */
export function judgeTray(state: Watching, frame: Frame, run: TrayRun): Watching {
  return countPieces(state.advice.game.position.pieces) === 0 ? awaitDeal(state, run) : checkPieces(state, frame, run);
}
