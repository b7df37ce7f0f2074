// Where each piece of the deal lies, and whether it is still there.
import { TRAY_SLOTS, type Tray } from "../blast/position.ts";
import { best } from "../grid/numbers.ts";
import { around, type BoardRect, edgeDistance, grown, middleDistance, overlapArea, WHOLE_BOARD } from "../grid/rect.ts";
import { cellsOf, type Shape, sameRows, widthOf } from "../grid/shape.ts";
import type { Signature } from "../reader/reading.ts";
import { type Frame, looksSame, type SeenPiece } from "./frame.ts";

/** A slot keeps its place after its piece is used, as some games leave the piece there, faded. */
export interface Slot {
  readonly rect: BoardRect;
  readonly signature: Signature;
  /** The shape that the reader made of it, which the player may have corrected since. */
  readonly readAs: Shape;
}

export type Slots = readonly (Slot | null)[];

export const slotOf = ({ rect, signature, shape }: SeenPiece): Slot => ({ rect, signature, readAs: shape });

/** Log odds that a piece is still in the tray. From `PRESENT` up, it has been seen there. */
export const PRESENT = 3;
const PRESENCE = { unchanged: 8, read: PRESENT, unknown: 0, changed: -2, notRead: -2.5 };

/** A piece that has grown by more than this has been picked up. */
const MOST_GROWTH = 1.35;

/** In board widths: two readings of a still piece differ by this much. */
export const JITTER = 0.015;

export const isUnchanged = (slots: Slots, frame: Frame, slot: number): boolean =>
  looksSame(slots[slot]?.signature, frame.slots[slot]);

export const liesIn = (piece: SeenPiece, slot: Slot | null | undefined): boolean =>
  !!slot && overlapArea(piece.rect, slot.rect) > 0;

/** Whether a piece was read with fewer cells than the slot's, and within its outline. */
export const isPartOf = ({ rect, shape }: SeenPiece, slot: Slot | null): boolean =>
  !!slot &&
  cellsOf(shape).length < cellsOf(slot.readAs).length &&
  edgeDistance(around([rect, slot.rect]), slot.rect) < JITTER;

/** Whether a further cell of the piece could lie over the board, where our mark would hide it. */
export const bordersBoard = (slot: Slot | null | undefined): boolean =>
  !!slot && overlapArea(grown(slot.rect, slot.rect.width / widthOf(slot.readAs)), WHOLE_BOARD) > 0;

/** Undefined unless the place of every slot is known. */
export function nearestSlot(slots: Slots, { rect }: SeenPiece): number | undefined {
  const distances = slots.flatMap((slot) => (slot ? middleDistance(rect, slot.rect) : []));
  return distances.length === TRAY_SLOTS ? distances.indexOf(Math.min(...distances)) : undefined;
}

/** For each slot that holds a piece, the piece of the reading that stands for it. Trays reflow, so it may have moved. */
export function matchPieces(tray: Tray, slots: Slots, frame: Frame): (SeenPiece | null)[] {
  const free = new Set(frame.reading?.pieces);
  const take = (piece: SeenPiece | undefined) => (piece && free.delete(piece) ? piece : null);
  const isAlike = (piece: SeenPiece, slot: number) =>
    [tray[slot], slots[slot]?.readAs].some((shape) => shape && sameRows(piece.shape, shape));
  const inPlace = tray.map((shape, slot) => {
    const isIt = (piece: SeenPiece) =>
      liesIn(piece, slots[slot]) && (isUnchanged(slots, frame, slot) || isAlike(piece, slot));
    return shape && take([...free].find(isIt));
  });
  return tray.map((shape, slot) => {
    const known = slots[slot];
    if (!shape || inPlace[slot] || isUnchanged(slots, frame, slot)) return inPlace[slot] ?? null;
    const elsewhere = [...free].filter(
      (piece) => isAlike(piece, slot) && (!known || (!piece.dim && piece.rect.width < MOST_GROWTH * known.rect.width)),
    );
    return take(best(elsewhere, ({ rect }) => (known ? -edgeDistance(rect, known.rect) : 0)));
  });
}

/** The evidence that each slot still holds the piece that it has in `tray`. */
export function presenceOf(tray: Tray, slots: Slots, edited: readonly number[], frame: Frame): number[] {
  return matchPieces(tray, slots, frame).map((piece, slot) => {
    if (isUnchanged(slots, frame, slot)) return PRESENCE.unchanged;
    // Games dim a piece that is used, one that is held, and one that does not fit.
    if (piece) return piece.dim ? PRESENCE.unknown : PRESENCE.read;
    if (!slots[slot] && (edited.includes(slot) || !frame.reading)) return PRESENCE.unknown;
    return frame.reading ? PRESENCE.notRead : PRESENCE.changed;
  });
}

/** Follows the pieces that have changed their look, or moved by half a cell. Less would only make their marks tremble. */
export function reseated(tray: Tray, slots: Slots, frame: Frame): Slots {
  return matchPieces(tray, slots, frame).map((piece, slot) => {
    const [known = null, signature] = [slots[slot], frame.slots[slot]];
    if (!piece || (known && (piece.dim || isUnchanged(slots, frame, slot)))) return known;
    return known && signature && edgeDistance(piece.rect, known.rect) < piece.rect.width / widthOf(piece.shape) / 2
      ? { ...known, signature }
      : slotOf(piece);
  });
}
