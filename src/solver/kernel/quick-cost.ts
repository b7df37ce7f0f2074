import {
  ALL,
  any,
  Board,
  both,
  count,
  countUsedBoxes,
  either,
  movedDown,
  movedLeft,
  movedRight,
  movedUp,
  perimeter,
  RIGHT_COLUMN,
  without,
} from "./bitboard";

// Two of the three parts of a board's quick cost. `bulkCost` alone rules out most plans, and `patternCost` is learned
// on top of it and of `crampCost`.

export const FILLED_CELL = 4;
const BORDER = 4;
const USED_BOX = 6;
const CELL_IN_NO_SQUARE = 4;
const NO_BOX = 20;
const MISSING_BOX = 3;
const ENOUGH_BOXES = 6;
const NO_ROOM_FOR_FIVE = 12;

export function bulkCost(board: Board, cellCost: i32): i32 {
  return cellCost * count(board) + BORDER * perimeter(board) + USED_BOX * countUsedBoxes(board);
}

export function crampCost(board: Board): i32 {
  const empty = without(ALL, board);
  const pairs = without(both(empty, movedLeft(empty, 1)), RIGHT_COLUMN);
  const threes = both(pairs, movedLeft(pairs, 1));
  const uprightPairs = both(empty, movedUp(empty, 1));
  const uprightThrees = both(uprightPairs, movedUp(uprightPairs, 1));
  const squares = both(pairs, movedUp(pairs, 1));
  const inSquares = either(squares, movedRight(squares, 1));
  const boxes = count(both(threes, both(movedUp(threes, 1), movedUp(threes, 2))));
  return (
    CELL_IN_NO_SQUARE * count(without(empty, either(inSquares, movedDown(inSquares, 1)))) +
    (boxes ? 0 : NO_BOX) +
    MISSING_BOX * max(0, ENOUGH_BOXES - boxes) +
    (any(both(threes, movedLeft(threes, 2))) ? 0 : NO_ROOM_FOR_FIVE) +
    (any(both(uprightThrees, movedUp(uprightThrees, 2))) ? 0 : NO_ROOM_FOR_FIVE)
  );
}
