import { ALL, cleared, count, LEFT_COLUMN, lineCounts } from "./bitboard";
import { Piece } from "./piece";

// Yes-or-no questions about a deal, which end at the first proof.

function fitsAfter(board: u64, first: Piece, firstPlaces: u64, second: Piece): bool {
  for (let places = firstPlaces; places; places &= places - 1) {
    if (second.placesOn(cleared(board | (first.cells << ctz(places))))) return true;
  }
  return false;
}

function bothFit(board: u64, a: Piece, b: Piece): bool {
  const placesA = a.placesOn(board);
  const placesB = b.placesOn(board);
  if (placesA && placesB && fitsAfter(board, a, placesA, b)) return true;
  // Only a clear can help now: it makes room that is not there yet.
  const counts = lineCounts(board);
  if (placesB) return fitsAfter(board, b, b.clearingAmong(placesB, counts), a);
  return fitsAfter(board, a, a.clearingAmong(placesA, counts), b);
}

function fitsStartingWith(board: u64, first: Piece, second: Piece, third: Piece): bool {
  for (let places = first.placesOn(board); places; places &= places - 1) {
    if (bothFit(cleared(board | (first.cells << ctz(places))), second, third)) return true;
  }
  return false;
}

/** Whether all three pieces can be placed, in some order. */
export function canPlace(board: u64, a: Piece, b: Piece, c: Piece): bool {
  return (
    fitsStartingWith(board, a, b, c) ||
    (b !== a && fitsStartingWith(board, b, a, c)) ||
    (c !== a && c !== b && fitsStartingWith(board, c, a, b))
  );
}

/** Tries `piece` on the first cell of the gap, then the other two on the rest. With two left, both others are one. */
function fillsGap(board: u64, gap: u64, moves: i32, piece: Piece, second: Piece, third: Piece): bool {
  if (count(gap) > piece.span + (moves > 1 ? max(second.span, third.span) : 0) * (moves - 1)) return false;
  const target = gap & (~gap + 1);
  let covering: u64 = 0;
  for (let cells = piece.cells; cells; cells &= cells - 1) covering |= target >> ctz(cells);
  for (let places = covering & piece.placesOn(board); places; places &= places - 1) {
    const placed = piece.cells << ctz(places);
    const rest = gap & ~placed;
    if (!rest) return true;
    if (moves === 1) continue;
    if (fillsGap(board | placed, rest, moves - 1, second, third, third)) return true;
    if (third !== second && fillsGap(board | placed, rest, moves - 1, third, second, second)) return true;
  }
  return false;
}

/** Whether a line can be cleared within this many moves, from 1 to 3. The board must have no full line. */
export function canClear(board: u64, moves: i32, a: Piece, b: Piece, c: Piece): bool {
  const counts = lineCounts(board);
  // The fullest lines first, as they give the quickest proofs.
  for (let empty = 1; empty <= min(8, a.span + b.span + c.span); empty++) {
    for (let lines = i8x16.bitmask(i8x16.eq(counts, i8x16.splat(<i8>(8 - empty)))); lines; lines &= lines - 1) {
      const line = ctz(lines);
      const gap = ~board & (line < 8 ? (ALL >> 56) << (8 * line) : LEFT_COLUMN << (line - 8));
      if (fillsGap(board, gap, moves, a, b, c)) return true;
      if (fillsGap(board, gap, moves, b, a, c)) return true;
      if (fillsGap(board, gap, moves, c, a, b)) return true;
    }
  }
  return false;
}
