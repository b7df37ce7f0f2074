import { Board, flipped, LARGEST_SIDE, rowOf, SIDE, transposed } from "./bitboard";
import { entries, FIRST_LINE_ENTRY, MOST_LINES, WINDOW_CELLS, WINDOW_KINDS, WINDOW_ROW } from "./pattern-table";

const mirrored = memory.data(1 << WINDOW_CELLS);
for (let bits = 0; bits <= WINDOW_ROW; bits++) {
  store<u8>(bits, (load<u8>(bits >> 1, mirrored) >> 1) | ((bits & 1) << (WINDOW_CELLS - 1)), mirrored);
}

function listFromTop(start: usize, board: Board): usize {
  let at = start;
  for (let row = 0, left = 0, right = 0; row < MOST_LINES; row++, at += 4) {
    const bits = rowOf(board, row);
    left = ((left << WINDOW_CELLS) | (bits & WINDOW_ROW)) & (WINDOW_KINDS - 1);
    right = ((right << WINDOW_CELLS) | load<u8>(bits >> (SIDE - WINDOW_CELLS), mirrored)) & (WINDOW_KINDS - 1);
    store<i32>(at, FIRST_LINE_ENTRY + (row << LARGEST_SIDE) + bits);
    if (row < 2) continue;
    store<i32>(at, (row - 2) * WINDOW_KINDS + left, 4);
    store<i32>(at, (row - 2) * WINDOW_KINDS + right, 8);
    at += 8;
  }
  return at;
}

export function listEntries(board: Board): void {
  const sideways = transposed(board);
  const upright = listFromTop(listFromTop(entries, board), flipped(board));
  listFromTop(listFromTop(upright, sideways), flipped(sideways));
}
