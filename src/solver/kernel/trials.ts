import { any, Board, cleared, either, firstCell, lineCounts, NONE, perimeter, without, withoutFirst } from "./bitboard";
import { patternCost, patternTables } from "./pattern-cost";
import { Piece } from "./piece";
import { cornersAmong } from "./plans";
import { bulkCost, crampCost, FILLED_CELL } from "./quick-cost";

// A trial plays one piece at once, where the quick cost likes it best. It shows the network what patterns do not:
// whether a clear opens the board or leaves crumbs.

export const NO_PLACE = 1 << 20;

/** The board that the last trial left, if its piece had a place. */
export let triedBoard = NONE;

export function survivalCost(board: Board): i32 {
  return bulkCost(board, FILLED_CELL) + crampCost(board) + patternCost(patternTables, board);
}

/** The place that adds least to the perimeter. There must be one. */
function snuggest(board: Board, piece: Piece, places: Board): i32 {
  let least = NO_PLACE;
  for (let left = places; any(left); left = withoutFirst(left)) {
    least = min(least, (perimeter(either(board, piece.at(firstCell(left)))) << 8) | firstCell(left));
  }
  return least & 0xff;
}

/** The least cost that the piece leaves, of its places that clear and the snuggest of the others. */
export function tryPiece(board: Board, piece: Piece): i32 {
  const places = piece.placesOn(board);
  const clearing = piece.clearingAmong(places, board, lineCounts(board));
  const quiet = without(cornersAmong(places), clearing);
  let least = NO_PLACE;
  if (any(quiet)) {
    triedBoard = either(board, piece.at(snuggest(board, piece, quiet)));
    least = survivalCost(triedBoard);
  }
  for (let left = clearing; any(left); left = withoutFirst(left)) {
    const after = cleared(either(board, piece.at(firstCell(left))));
    const cost = survivalCost(after);
    triedBoard = cost < least ? after : triedBoard;
    least = min(least, cost);
  }
  return least;
}
