// The 8×8 board is a u64 whose bit 8 × row + col is set when that cell is filled. A cell is the number of its bit.
// bitboard.wide.ts has the same exports for the larger boards, and the rest of the kernel knows boards only by them.

export type Board = u64;

export const BOARD_BYTES = 8;
export const LARGEST_SIDE = 8;
export const SIDE = 8;
export const HAS_BOXES = false;

export const NONE: Board = 0;
export const ALL: Board = <u64>-1;
export const LEFT_COLUMN: Board = ALL / 0xff;
export const RIGHT_COLUMN: Board = LEFT_COLUMN << 7;

export function both(a: Board, b: Board): Board {
  return a & b;
}

export function either(a: Board, b: Board): Board {
  return a | b;
}

export function without(a: Board, b: Board): Board {
  return a & ~b;
}

export function differing(a: Board, b: Board): Board {
  return a ^ b;
}

export function any(cells: Board): bool {
  return cells !== 0;
}

export function count(cells: Board): i32 {
  return <i32>popcnt(cells);
}

export function firstCell(cells: Board): i32 {
  return <i32>ctz(cells);
}

export function withoutFirst(cells: Board): Board {
  return cells & (cells - 1);
}

/** This cell and all that follow it in reading order. */
export function fromCell(cell: i32): Board {
  return ALL << cell;
}

export function rowOfCell(cell: i32): i32 {
  return cell >> 3;
}

export function colOfCell(cell: i32): i32 {
  return cell & 7;
}

// Moves by up to 2 columns or 4 rows. What passes an edge may turn up elsewhere, so callers mask it.

export function movedLeft(cells: Board, columns: i32): Board {
  return cells >> columns;
}

export function movedRight(cells: Board, columns: i32): Board {
  return cells << columns;
}

export function movedUp(cells: Board, rows: i32): Board {
  return cells >> (8 * rows);
}

export function movedDown(cells: Board, rows: i32): Board {
  return cells << (8 * rows);
}

/** A bit for each column, the leftmost lowest. */
export function rowOf(board: Board, row: i32): i32 {
  return <i32>(board >> (8 * row)) & 0xff;
}

export function boardWithRow(row: i32, bits: i32): Board {
  return (<u64>bits) << (8 * row);
}

/** Sixty-four bits that tell boards apart. */
export function keyOf(board: Board): u64 {
  return board;
}

/** The leftmost cell of each full row. */
function fullRows(board: Board): u64 {
  return (((board & ~RIGHT_COLUMN) + LEFT_COLUMN) & board & RIGHT_COLUMN) >> 7;
}

/** The top cell of each full column. */
function fullColumns(board: Board): u64 {
  const halves = board & (board >> 32);
  const quarters = halves & (halves >> 16);
  return quarters & (quarters >> 8);
}

export function countFullLines(board: Board): i32 {
  return count(fullRows(board)) + count(fullColumns(board));
}

/** The board once its full lines are gone. */
export function cleared(board: Board): Board {
  return board & ~((fullRows(board) * 0xff) | (fullColumns(board) * LEFT_COLUMN));
}

/** How many of the boxes that clear hold a filled cell. */
export function countUsedBoxes(_board: Board): i32 {
  return 0;
}

function swapBits(board: Board, lower: u64, distance: u64): Board {
  const change = (board ^ (board >> distance)) & lower;
  return board ^ change ^ (change << distance);
}

/** Rows become columns. */
export function transposed(board: Board): Board {
  const twos = swapBits(board, (ALL / 0xffff) * 0xaa, 7);
  const fours = swapBits(twos, (ALL / 0xffffffff) * 0xcccc, 14);
  return swapBits(fours, 0xf0f0f0f0, 28);
}

/** Top and bottom swapped. */
export function flipped(board: Board): Board {
  return bswap(board);
}

/** Sixteen bytes: the filled cells of each row, then of each column. */
export function lineCounts(board: Board): v128 {
  return i8x16.popcnt(i64x2.replace_lane(i64x2.splat(board), 1, transposed(board)));
}

/** A bit for each row, then for each column, that has just this many filled cells. */
export function linesHolding(counts: v128, filled: i32): i32 {
  return i8x16.bitmask(i8x16.eq(counts, i8x16.splat(<i8>filled)));
}

/** The sum of the counts that are at least `least`. */
export function sumOfCounts(counts: v128, least: i32): i32 {
  const counted = v128.and(counts, i8x16.ge_s(counts, i8x16.splat(<i8>least)));
  const pairs = i64x2.extract_lane(counted, 0) + i64x2.extract_lane(counted, 1);
  return <i32>((<u64>pairs * LEFT_COLUMN) >> 56);
}

/** The borders between a filled cell or the frame and an empty cell. */
export function perimeter(board: Board): i32 {
  const across = count(board ^ ((board << 1) | LEFT_COLUMN)) + count(~board & RIGHT_COLUMN);
  return across + count(board ^ ((board << 8) | 0xff)) + count(~board >> 56);
}
