import { any, differing } from "./bitboard";
import { takeDrawing } from "./drawing";
import { PIECE_BYTES, Piece } from "./piece";

// The pieces being searched. A set of slots is three bits.

const SLOTS = 3;

const given = memory.data(SLOTS * PIECE_BYTES, 16);
const pieces = memory.data(SLOTS * 4, 4);
const firstTwins = memory.data(SLOTS);

export let filledSlots = 0;
/** Four bits for each set of slots. */
let distinct: u32 = 0;

export function pieceAt(slot: i32): Piece {
  return load<Piece>(slot << 2, pieces);
}

/** The first slot that holds the same shape. */
export function firstTwin(slot: i32): i32 {
  return load<u8>(slot, firstTwins);
}

/** Of equal pieces, only the first that is left needs playing. */
export function distinctAmong(slots: i32): i32 {
  return (distinct >> (slots << 2)) & 7;
}

function alike(a: Piece, b: Piece): bool {
  return !any(differing(a.cells, b.cells));
}

export function setPieces(first: Piece, second: Piece, third: Piece): void {
  store<Piece>(0, first, pieces);
  store<Piece>(4, second, pieces);
  store<Piece>(8, third, pieces);
  filledSlots = <i32>(first.size > 0) | ((<i32>(second.size > 0)) << 1) | ((<i32>(third.size > 0)) << 2);
  store<u8>(1, alike(second, first) ? 0 : 1, firstTwins);
  store<u8>(2, alike(third, first) ? 0 : alike(third, second) ? 1 : 2, firstTwins);
  distinct = 0;
  for (let slots = 1; slots < 1 << SLOTS; slots++) {
    let seen = 0;
    for (let left = slots; left; left &= left - 1) {
      const twin = 1 << firstTwin(ctz(left));
      if (!(seen & twin)) distinct |= (left & -left) << (slots << 2);
      seen |= twin;
    }
  }
}

function givenPiece(slot: i32): Piece {
  return changetype<Piece>(given + slot * PIECE_BYTES);
}

/** The drawing goes in this slot, and an empty one empties it. A tray is set by setting all three. */
export function setSlot(slot: i32): void {
  givenPiece(slot).shapeAs(takeDrawing());
  setPieces(givenPiece(0), givenPiece(1), givenPiece(2));
}
