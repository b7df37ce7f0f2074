import { Board, flipped, LARGEST_SIDE, rowOf, SIDE, transposed } from "./bitboard";

// The learned part of the quick cost. It is a sum of table entries, one for each line of the board and one for each
// window of three lines by five cells that touches an edge. A table learns to rank plans as the network does.

const WINDOW_CELLS = 5;
const WINDOW_ROW = (1 << WINDOW_CELLS) - 1;
const WINDOW_KINDS = 1 << (3 * WINDOW_CELLS);
/** Lines are read from each edge to just past the middle, so that one entry serves every turn of a pattern. */
const MOST_LINES = LARGEST_SIDE / 2 + 1;
const FIRST_LINE_ENTRY = (MOST_LINES - 2) * WINDOW_KINDS;

/** An entry is an i8, in quarters of the quick cost's unit. */
const STEPS_PER_COST = 4;
export const TABLE_BYTES = FIRST_LINE_ENTRY + (MOST_LINES << LARGEST_SIDE);
/** On 8×8 a second table serves the goals that keep a combo. */
export const TABLES = LARGEST_SIDE > 8 ? 1 : 2;

/** For the trainer: the addresses of the entries that the last cost summed, up to `entriesEnd`. */
export const entries = memory.data(4 * 3 * MOST_LINES * 4, 4);
export let entriesEnd: usize = 0;

const mirrored = memory.data(1 << WINDOW_CELLS);
for (let bits = 0; bits <= WINDOW_ROW; bits++) {
  store<u8>(bits, (load<u8>(bits >> 1, mirrored) >> 1) | ((bits & 1) << (WINDOW_CELLS - 1)), mirrored);
}

function entryAt(address: usize, noteAt: usize): i32 {
  store<usize>(noteAt, address);
  return load<i8>(address);
}

function sumFromTop(table: usize, board: Board): i32 {
  let sum = 0;
  let at = entriesEnd;
  for (let row = 0, left = 0, right = 0; row <= (SIDE + 1) >> 1; row++, at += 4) {
    const bits = rowOf(board, row);
    left = ((left << WINDOW_CELLS) | (bits & WINDOW_ROW)) & (WINDOW_KINDS - 1);
    right = ((right << WINDOW_CELLS) | load<u8>(bits >> (SIDE - WINDOW_CELLS), mirrored)) & (WINDOW_KINDS - 1);
    sum += entryAt(table + FIRST_LINE_ENTRY + (row << LARGEST_SIDE) + bits, at);
    if (row < 2) continue;
    const windows = table + (row - 2) * WINDOW_KINDS;
    sum += entryAt(windows + left, at + 4) + entryAt(windows + right, at + 8);
    at += 8;
  }
  entriesEnd = at;
  return sum;
}

export function patternCost(table: usize, board: Board): i32 {
  const sideways = transposed(board);
  entriesEnd = entries;
  const upright = sumFromTop(table, board) + sumFromTop(table, flipped(board));
  return (upright + sumFromTop(table, sideways) + sumFromTop(table, flipped(sideways))) / STEPS_PER_COST;
}
