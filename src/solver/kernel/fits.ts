import {
  any,
  Board,
  boardWithRow,
  both,
  cleared,
  count,
  either,
  firstCell,
  LEFT_COLUMN,
  lineCounts,
  linesHolding,
  movedRight,
  SIDE,
  without,
  withoutFirst,
} from "./bitboard";
import { Piece } from "./piece";

// Yes-or-no questions about a deal, which end at the first proof.

function fitsAfter(board: Board, first: Piece, firstPlaces: Board, second: Piece): bool {
  for (let places = firstPlaces; any(places); places = withoutFirst(places)) {
    if (any(second.placesOn(cleared(either(board, first.at(firstCell(places))))))) return true;
  }
  return false;
}

export function bothFit(board: Board, a: Piece, b: Piece): bool {
  const placesA = a.placesOn(board);
  const placesB = b.placesOn(board);
  if (any(placesA) && any(placesB) && fitsAfter(board, a, placesA, b)) return true;
  // Only a clear can help now: it makes room that is not there yet.
  const counts = lineCounts(board);
  if (any(placesB)) return fitsAfter(board, b, b.clearingAmong(placesB, board, counts), a);
  return fitsAfter(board, a, a.clearingAmong(placesA, board, counts), b);
}

function fitsStartingWith(board: Board, first: Piece, second: Piece, third: Piece): bool {
  for (let places = first.placesOn(board); any(places); places = withoutFirst(places)) {
    if (bothFit(cleared(either(board, first.at(firstCell(places)))), second, third)) return true;
  }
  return false;
}

/** Whether all three pieces can be placed, in some order. */
export function canPlace(board: Board, a: Piece, b: Piece, c: Piece): bool {
  return (
    fitsStartingWith(board, a, b, c) ||
    (b !== a && fitsStartingWith(board, b, a, c)) ||
    (c !== a && c !== b && fitsStartingWith(board, c, a, b))
  );
}

/** Tries `piece` on the first cell of the gap, then the other two on the rest. With two left, both others are one. */
function fillsGap(board: Board, gap: Board, moves: i32, piece: Piece, second: Piece, third: Piece): bool {
  if (count(gap) > piece.span + (moves > 1 ? max(second.span, third.span) : 0) * (moves - 1)) return false;
  const covering = piece.covering(firstCell(gap));
  for (let places = both(covering, piece.placesOn(board)); any(places); places = withoutFirst(places)) {
    const placed = piece.at(firstCell(places));
    const rest = without(gap, placed);
    if (!any(rest)) return true;
    if (moves === 1) continue;
    if (fillsGap(either(board, placed), rest, moves - 1, second, third, third)) return true;
    if (third !== second && fillsGap(either(board, placed), rest, moves - 1, third, second, second)) return true;
  }
  return false;
}

/** Whether a row or a column can be cleared within this many moves, from 1 to 3. The board must have no full line. */
export function canClear(board: Board, moves: i32, a: Piece, b: Piece, c: Piece): bool {
  const counts = lineCounts(board);
  // The fullest lines first, as they give the quickest proofs.
  for (let empty = 1; empty <= min(SIDE, a.span + b.span + c.span); empty++) {
    for (let lines = linesHolding(counts, SIDE - empty); lines; lines &= lines - 1) {
      const line = ctz(lines);
      const gap = without(
        line < SIDE ? boardWithRow(line, (1 << SIDE) - 1) : movedRight(LEFT_COLUMN, line - SIDE),
        board,
      );
      if (fillsGap(board, gap, moves, a, b, c)) return true;
      if (fillsGap(board, gap, moves, b, a, c)) return true;
      if (fillsGap(board, gap, moves, c, a, b)) return true;
    }
  }
  return false;
}
