import {
  ALL,
  Board,
  both,
  count,
  differing,
  either,
  LARGEST_SIDE,
  lineCounts,
  movedDown,
  movedLeft,
  RIGHT_COLUMN,
  SIDE,
  sumOfCounts,
  without,
} from "./bitboard";
import { Piece } from "./piece";
import { boardOf, clearsOf, EVERY_PLACE, linesIn, listPlans, movesOf, packed } from "./plans";

// The classic value in tenths of a point, as in src/blast/classic.ts.
const LINES_SQUARED = 1600;
const HOLE = -50;
const BUMP = -5;
const HEIGHT = -4;
const NEARLY_FULL_CELL = 80;
const MOST_GAPS = 2;

let bestValue = 0;
let bestMoves: u32 = 0;

function classicValue(board: Board, lines: i32): i32 {
  let covered = either(board, movedDown(board, 1));
  covered = either(covered, movedDown(covered, 2));
  covered = either(covered, movedDown(covered, 4));
  if (LARGEST_SIDE > 8) covered = both(ALL, either(covered, movedDown(covered, 2)));
  return (
    LINES_SQUARED * lines * lines +
    HOLE * count(without(covered, board)) +
    BUMP * count(both(differing(covered, movedLeft(covered, 1)), without(ALL, RIGHT_COLUMN))) +
    HEIGHT * count(covered) +
    NEARLY_FULL_CELL * sumOfCounts(lineCounts(board), SIDE - MOST_GAPS)
  );
}

/** No other term is positive, and a cell lies in two lines. */
function mayBeBest(board: Board, piece: Piece, clears: u32): bool {
  const lines = linesIn(clears);
  return LINES_SQUARED * lines * lines + 2 * NEARLY_FULL_CELL * (count(board) + piece.size) > bestValue;
}

function keepBest(plans: i32): void {
  for (let plan = 0; plan < plans; plan++) {
    const value = classicValue(boardOf(plan), linesIn(clearsOf(plan)));
    if (value <= bestValue) continue;
    bestValue = value;
    bestMoves = movesOf(plan);
  }
}

export function bestClassicPlan(board: Board): u32 {
  bestValue = i32.MIN_VALUE;
  bestMoves = 0;
  const moveCount = listPlans(board, EVERY_PLACE, keepBest, mayBeBest);
  return packed(bestMoves, moveCount);
}
