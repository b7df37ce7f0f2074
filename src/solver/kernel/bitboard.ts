// A board is a u64 whose bit 8 × row + col is set when that cell is filled.

export const ALL: u64 = <u64>-1;
export const LEFT_COLUMN: u64 = ALL / 0xff;
export const RIGHT_COLUMN: u64 = LEFT_COLUMN << 7;

/** The leftmost cell of each full row. */
export function fullRows(board: u64): u64 {
  return (((board & ~RIGHT_COLUMN) + LEFT_COLUMN) & board & RIGHT_COLUMN) >> 7;
}

/** The top cell of each full column. */
export function fullColumns(board: u64): u64 {
  const halves = board & (board >> 32);
  const quarters = halves & (halves >> 16);
  return quarters & (quarters >> 8);
}

export function count(cells: u64): i32 {
  return <i32>popcnt(cells);
}

function swapBits(board: u64, lower: u64, distance: u64): u64 {
  const change = (board ^ (board >> distance)) & lower;
  return board ^ change ^ (change << distance);
}

/** Rows become columns. */
export function transposed(board: u64): u64 {
  const twos = swapBits(board, (ALL / 0xffff) * 0xaa, 7);
  const fours = swapBits(twos, (ALL / 0xffffffff) * 0xcccc, 14);
  return swapBits(fours, 0xf0f0f0f0, 28);
}

/** Sixteen bytes: the filled cells of each row, then of each column. */
export function lineCounts(board: u64): v128 {
  return i8x16.popcnt(i64x2.replace_lane(i64x2.splat(board), 1, transposed(board)));
}

/** The board once its full lines are gone. */
export function cleared(board: u64): u64 {
  return board & ~((fullRows(board) * 0xff) | (fullColumns(board) * LEFT_COLUMN));
}

/** Left and right swapped. */
export function mirrored(board: u64): u64 {
  return swapBits(swapBits(swapBits(board, LEFT_COLUMN * 0x55, 1), LEFT_COLUMN * 0x33, 2), LEFT_COLUMN * 0x0f, 4);
}

/** Top and bottom swapped. */
export function flipped(board: u64): u64 {
  return bswap(board);
}

/** The borders between a filled cell or the frame and an empty cell. */
export function perimeter(board: u64): i32 {
  const across = count(board ^ ((board << 1) | LEFT_COLUMN)) + count(~board & RIGHT_COLUMN);
  return across + count(board ^ ((board << 8) | 0xff)) + count(~board >> 56);
}
