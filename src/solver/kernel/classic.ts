import { count, LEFT_COLUMN, lineCounts, RIGHT_COLUMN } from "./bitboard";
import { Piece } from "./piece";
import { boardOf, clearsOf, linesIn, listPlans, movesOf, packed } from "./plans";

// The classic value in tenths of a point, as in src/blast/classic.ts.
const LINES_SQUARED = 1600;
const HOLE = -50;
const BUMP = -5;
const HEIGHT = -4;
const NEARLY_FULL_CELL = 80;
const NEARLY_FULL: i8 = 6;

let bestValue = 0;
let bestMoves: u32 = 0;

function nearlyFullCells(board: u64): i32 {
  const filled = lineCounts(board);
  const counted = v128.and(filled, i8x16.ge_s(filled, i8x16.splat(NEARLY_FULL)));
  const pairs = i64x2.extract_lane(counted, 0) + i64x2.extract_lane(counted, 1);
  return <i32>((<u64>pairs * LEFT_COLUMN) >> 56);
}

function classicValue(board: u64, lines: i32): i32 {
  let covered = board | (board << 8);
  covered |= covered << 16;
  covered |= covered << 32;
  return (
    LINES_SQUARED * lines * lines +
    HOLE * count(covered & ~board) +
    BUMP * count((covered ^ (covered >> 1)) & ~RIGHT_COLUMN) +
    HEIGHT * count(covered) +
    NEARLY_FULL_CELL * nearlyFullCells(board)
  );
}

/** No other term is positive, and a cell lies in two lines. */
function mayBeBest(board: u64, piece: Piece, clears: u32): bool {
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

export function solveClassic(board: u64): u32 {
  bestValue = i32.MIN_VALUE;
  bestMoves = 0;
  const moveCount = listPlans(board, keepBest, mayBeBest);
  return packed(bestMoves, moveCount);
}
