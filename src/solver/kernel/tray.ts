import { PIECE_BYTES, Piece, pieceIn } from "./piece";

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

export function setPieces(first: Piece, second: Piece, third: Piece): void {
  store<Piece>(0, first, pieces);
  store<Piece>(4, second, pieces);
  store<Piece>(8, third, pieces);
  filledSlots = <i32>(first.size > 0) | ((<i32>(second.size > 0)) << 1) | ((<i32>(third.size > 0)) << 2);
  store<u8>(1, second.cells === first.cells ? 0 : 1, firstTwins);
  store<u8>(2, third.cells === first.cells ? 0 : third.cells === second.cells ? 1 : 2, firstTwins);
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

function givenPiece(slot: i32, cells: u64): Piece {
  const piece = pieceIn(given, slot);
  piece.shapeAs(cells);
  return piece;
}

/** Any three shapes. An empty slot is 0. */
export function setTray(first: u64, second: u64, third: u64): void {
  setPieces(givenPiece(0, first), givenPiece(1, second), givenPiece(2, third));
}
