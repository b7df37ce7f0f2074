// What a reading means for the known pieces: they have shifted, were misread, or have given way to others.
import { amend } from "../advice/advice.ts";
import { countMarks, NOTHING_MARKED } from "../advice/doubts.ts";
import { placesFor } from "../blast/board.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import { sameRows } from "../grid/shape.ts";
import type { Frame, FrameReading, SeenPiece } from "./frame.ts";
import { withLayoutOf } from "./layout.ts";
import { haveArrived } from "./new-deal.ts";
import { awaitsRefill, isMidDeal } from "./refill.ts";
import { bordersBoard, isPartOf, isUnchanged, liesIn, matchPieces, nearestSlot, reseated, slotOf } from "./slots.ts";
import { mayHoldUnseen, type Watching, withWatch } from "./state.ts";
import { takeTray } from "./take-tray.ts";
import { surePieces, TRAY_DEADLINE, TRAY_PATIENCE, type TrayRun } from "./tray-run.ts";

/**
 * A sure reading settles a doubtful piece. It may change a piece only with our marks off, as they can hide a cell.
 * They come off for a second look if the reader cannot confirm its pieces with them on.
 */
function reread(state: Watching, reading: FrameReading): Watching {
  const { game } = state.advice;
  const { position, doubts = NOTHING_MARKED } = game;
  const { slots, edited, marksOff, secondLook } = state.watch;
  const isOpen = (slot: number) => !!position.pieces[slot] && !edited.includes(slot);
  const sure = surePieces(reading);
  const settled = position.pieces.map((shape, slot) =>
    sure.find(
      (piece) => isOpen(slot) && liesIn(piece, slots[slot]) && (marksOff || sameRows(piece.shape, shape ?? [])),
    ),
  );
  const isReadAlike = (slot: number) =>
    reading.pieces.some((piece) => liesIn(piece, slots[slot]) && sameRows(piece.shape, position.pieces[slot] ?? []));
  const isUnconfirmed = (slot: number) =>
    isOpen(slot) && (bordersBoard(slots[slot]) || (secondLook === "eager" ? !settled[slot] : !isReadAlike(slot)));
  const next = withWatch(state, {
    marksOff: secondLook !== "spent" && !marksOff && slots.some((_, slot) => isUnconfirmed(slot)),
    secondLook: marksOff ? "spent" : secondLook,
  });
  const isOther = (slot: number) => !!settled[slot] && String(settled[slot].shape) !== String(position.pieces[slot]);
  if (!settled.some((piece, slot) => piece && (doubts.pieces[slot] || isOther(slot)))) return next;
  const left = { ...doubts, pieces: doubts.pieces.map((doubt, slot) => (settled[slot] ? null : doubt)) };
  const advice = amend(state.advice, {
    ...game,
    position: { ...position, pieces: position.pieces.map((shape, slot) => settled[slot]?.shape ?? shape) },
    moves: settled.some((_, slot) => isOther(slot)) ? null : game.moves,
    doubts: countMarks(left) > 0 ? left : undefined,
  });
  const places = slots.map((place, slot) => (settled[slot] && isOther(slot) ? slotOf(settled[slot]) : place));
  return withWatch({ ...next, advice }, { slots: places });
}

/** Which known pieces are still there, and which of those that were read are new. */
function compareTrays({ advice, watch: { slots, edited, refills } }: Watching, frame: Frame, { pieces }: FrameReading) {
  const { position } = advice.game;
  const matched = matchPieces(position.pieces, slots, frame);
  const isAccountedBy = (piece: SeenPiece, slot: number) => {
    if (!liesIn(piece, slots[slot])) return false;
    // What the player said of a slot holds while it looks the same. A used piece that has faded is a leftover.
    if (isUnchanged(slots, frame, slot)) return !!position.pieces[slot] || edited.includes(slot);
    return !refills && !position.pieces[slot] && sameRows(piece.shape, slots[slot]?.readAs ?? []);
  };
  const isNew = (piece: SeenPiece) => {
    // What is read in the slot of a piece that has not changed is a part of that piece, or an ornament.
    const nearest = nearestSlot(slots, piece);
    const isBesideKnown = nearest !== undefined && !!position.pieces[nearest] && isUnchanged(slots, frame, nearest);
    return !isBesideKnown && !matched.includes(piece) && !slots.some((_, slot) => isAccountedBy(piece, slot));
  };
  const fresh = pieces.filter((piece) => !piece.dim && isNew(piece));
  const kept = position.pieces.map((shape, slot) => {
    if (!shape || isUnchanged(slots, frame, slot) || matched[slot]) return shape !== null;
    // A piece that the player picked has no known place, and one that does not fit may be too faint to be seen.
    if (!slots[slot]) return edited.includes(slot);
    return !placesFor(position.board, shape)[0] && !fresh.some((piece) => liesIn(piece, slots[slot]));
  });
  return { matched, fresh, kept, missing: position.pieces.filter((shape, slot) => shape && !kept[slot]).length };
}

/** A piece that had stood for a while, and has only lost cells since a move, lies under a notice about that move. */
const isUnderNotice = ({ now, watch }: Watching, fresh: readonly SeenPiece[]): boolean =>
  watch.changedAt - (watch.dealtAt ?? now) > TRAY_PATIENCE.short &&
  now - watch.changedAt < TRAY_PATIENCE.covered &&
  fresh.length > 0 &&
  fresh.every((piece) => watch.slots.some((slot) => isPartOf(piece, slot)));

export function checkPieces(earlier: Watching, frame: Frame, run: TrayRun, calm: boolean): Watching {
  const { position, doubts } = earlier.advice.game;
  const { slots, sought, reflows, layouts, trayDiffersSince } = earlier.watch;
  const { matched, fresh, kept, missing } = compareTrays(earlier, frame, run.reading);
  const isWhole = fresh.length > 0 && fresh.length + kept.filter(Boolean).length >= TRAY_SLOTS;
  const isInSlot = fresh.some((piece) => slots.some((slot) => liesIn(piece, slot)));
  const isAskedFor = fresh.length > 0 && position.pieces.some((shape, slot) => !shape && doubts?.pieces[slot]);
  const mayBeHeld = mayHoldUnseen(earlier) && missing === 1 && fresh.length < 2 && !isInSlot;
  // One more thing beside the known pieces is as likely a button or a spark, unless there is a slot for it.
  const differs =
    missing > 0
      ? !mayBeHeld && !isUnderNotice(earlier, fresh)
      : isWhole || isAskedFor || (isInSlot && run.reading.sure);
  const lost = sought.slots.filter((slot) => !matched[slot] && !isUnchanged(slots, frame, slot));
  const hasClosedUp = sought.slots.some((slot) => matched[slot] && !liesIn(matched[slot], slots[slot]));
  const left = matched.filter((piece) => piece !== null);
  const seats = reseated(position.pieces, slots, frame);
  // A piece that is elsewhere with no move to shift it may be on its way to the board, so it is read once more.
  const isPassing =
    run.reads === 1 && sought.slots.length === 0 && slots.some((was, slot) => was && was.rect !== seats[slot]?.rect);
  const isAwaited = awaitsRefill(earlier);
  const isLeftEmpty = isAwaited && !isWhole && earlier.now - earlier.watch.changedAt >= TRAY_PATIENCE.short;
  const state = withWatch(earlier, {
    slots: isPassing ? slots : seats,
    reflows: reflows || hasClosedUp,
    layouts:
      (reflows || hasClosedUp) && sought.slots.length > 0 && missing === 0 && !differs
        ? withLayoutOf(layouts, left)
        : layouts,
    sought:
      sought.reads > 1 && lost.length > 0
        ? { slots: lost, reads: sought.reads - 1 }
        : { slots: [], reads: Number(isPassing) },
    refills: earlier.watch.refills && !isLeftEmpty,
    trayChecked: differs || missing === 0,
    trayDiffersSince: differs ? (trayDiffersSince ?? earlier.now) : null,
  });
  if (!differs && isPassing) return state;
  if (!differs) return missing > 0 ? withWatch(state, { marksOff: false }) : reread(state, run.reading);
  const waited = state.now - (trayDiffersSince ?? state.now);
  const isShort = !isWhole && !(isInSlot && fresh.length === missing && run.reading.sure);
  const isSteady = run.reads > 1 && state.now - run.since >= TRAY_PATIENCE[isShort ? "short" : "restless"];
  const hasRefilled =
    (isAwaited || (missing === 0 && isInSlot && isMidDeal(state))) && isWhole && haveArrived(state, run, fresh, calm);
  if (hasRefilled || waited >= (isSteady ? TRAY_PATIENCE.restless : TRAY_DEADLINE))
    return takeTray(state, run, fresh.length === TRAY_SLOTS ? [] : kept, fresh);
  // Our marks can hide a piece, or make one of the ground that they frame. So they come off, and no place is trusted yet.
  return withWatch(state, {
    slots,
    marksOff: true,
    contradicted: state.watch.contradicted || (missing > 0 && fresh.length > 1),
  });
}
