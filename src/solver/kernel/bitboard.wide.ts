// The larger boards are a v128 whose bit 4 + 12 × row + col is set when that cell is filled. So each 64-bit half
// holds five whole rows, with spare bits between them. bitboard.ts explains the exports that the two share.

export type Board = v128;

export const BOARD_BYTES = 16;
export const LARGEST_SIDE = 10;

// Imported: each variant has an instance of its own.
export declare const SIDE: i32;
export declare const HAS_BOXES: bool;

export const ORIGIN = 4;
export const STRIDE = 12;
const HALF_ROWS = 5;
/** The first bit of each row of a half. */
const ROW_STARTS: u64 = 0x1001001001001;
const WHOLE_ROW = (1 << SIDE) - 1;

export function lowOf(cells: Board): u64 {
  return i64x2.extract_lane(cells, 0);
}

export function highOf(cells: Board): u64 {
  return i64x2.extract_lane(cells, 1);
}

export function joined(low: u64, high: u64): Board {
  return i64x2.replace_lane(i64x2.splat(low), 1, high);
}

/** Whole columns, from a bit for each. They run past the last row of a 9×9 board. */
export function columnsOf(bits: u64): Board {
  return joined(bits * (ROW_STARTS << ORIGIN), bits * ROW_STARTS);
}

/** What the lower half lacks of five full rows. */
const MISSING_ROW: u64 = SIDE < LARGEST_SIDE ? (<u64>WHOLE_ROW) << (4 * STRIDE) : 0;

export const NONE: Board = i64x2.splat(0);
export const ALL: Board = without(columnsOf(WHOLE_ROW), joined(0, MISSING_ROW));
export const LEFT_COLUMN: Board = both(ALL, columnsOf(1));
export const RIGHT_COLUMN: Board = movedRight(LEFT_COLUMN, SIDE - 1);
const BOX_CORNERS: Board = either(boardWithRow(0, 0o111), either(boardWithRow(3, 0o111), boardWithRow(6, 0o111)));

/** For each filling of a row, a byte for each cell. */
const cellBytes = memory.data(16 << LARGEST_SIDE, 16);
/** For each filling of half a column, its cells in the first column of a half. */
const halfColumns = memory.data(8 << HALF_ROWS, 8);

for (let bits = 0; bits < 1 << LARGEST_SIDE; bits++) {
  let column: u64 = 0;
  for (let left = bits; left; left &= left - 1) {
    store<u8>(16 * bits + ctz(left), 1, cellBytes);
    column |= (<u64>1) << (STRIDE * ctz(left));
  }
  if (bits < 1 << HALF_ROWS) store<u64>(8 * bits, column, halfColumns);
}

export function both(a: Board, b: Board): Board {
  return v128.and(a, b);
}

export function either(a: Board, b: Board): Board {
  return v128.or(a, b);
}

export function without(a: Board, b: Board): Board {
  return v128.andnot(a, b);
}

export function differing(a: Board, b: Board): Board {
  return v128.xor(a, b);
}

export function any(cells: Board): bool {
  return v128.any_true(cells);
}

export function count(cells: Board): i32 {
  return <i32>(popcnt(lowOf(cells)) + popcnt(highOf(cells)));
}

export function firstCell(cells: Board): i32 {
  const low = <i32>ctz(lowOf(cells));
  return low + (-(low >> 6) & <i32>ctz(highOf(cells)));
}

export function withoutFirst(cells: Board): Board {
  const zero = i64x2.splat(0);
  const borrows = i64x2.eq(i64x2.shuffle(zero, cells, 0, 2), zero);
  return both(cells, i64x2.add(cells, borrows));
}

export function fromCell(cell: i32): Board {
  const rest = (<u64>-1) << cell;
  return joined(select<u64>(rest, 0, cell < 64), select<u64>(-1, rest, cell < 64));
}

export function rowOfCell(cell: i32): i32 {
  return (cell - ORIGIN) / STRIDE;
}

export function colOfCell(cell: i32): i32 {
  return (cell - ORIGIN) % STRIDE;
}

export function movedLeft(cells: Board, columns: i32): Board {
  return i64x2.shr_u(cells, columns);
}

export function movedRight(cells: Board, columns: i32): Board {
  return i64x2.shl(cells, columns);
}

/** By 1 to 63 bits. */
export function shiftedDown(cells: Board, bits: i32): Board {
  return either(i64x2.shr_u(cells, bits), i64x2.shl(i64x2.shuffle(cells, i64x2.splat(0), 1, 2), 64 - bits));
}

/** By 1 to 63 bits. */
export function shiftedUp(cells: Board, bits: i32): Board {
  return either(i64x2.shl(cells, bits), i64x2.shr_u(i64x2.shuffle(i64x2.splat(0), cells, 1, 2), 64 - bits));
}

export function movedUp(cells: Board, rows: i32): Board {
  return shiftedDown(cells, STRIDE * rows);
}

export function movedDown(cells: Board, rows: i32): Board {
  return shiftedUp(cells, STRIDE * rows);
}

export function rowOf(board: Board, row: i32): i32 {
  return <i32>(select(lowOf(board), highOf(board), row < HALF_ROWS) >> (ORIGIN + STRIDE * row)) & 0x3ff;
}

export function boardWithRow(row: i32, bits: i32): Board {
  const half = (<u64>bits) << (ORIGIN + STRIDE * row);
  return row < HALF_ROWS ? joined(half, 0) : joined(0, half);
}

/** A hash. A collision only drops one of the two plans from the shortlist. */
export function keyOf(board: Board): u64 {
  return rotl<u64>(lowOf(board) * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15), 32) + highOf(board);
}

/** The first column, from a bit for each row. */
function firstColumnOf(bits: i32): Board {
  return joined(load<u64>((bits & 31) << 3, halfColumns) << ORIGIN, load<u64>((bits >> HALF_ROWS) << 3, halfColumns));
}

/** Whole rows, from a bit for each. */
export function rowsOf(bits: i32): Board {
  const starts = firstColumnOf(bits);
  return i64x2.sub(i64x2.shl(starts, LARGEST_SIDE), starts);
}

/** The spare bit after each full row. */
function fullRows(board: Board): Board {
  return without(i64x2.add(board, LEFT_COLUMN), ALL);
}

/** A bit for each full column. */
function fullColumns(board: Board): u64 {
  const halves = (lowOf(board) >> ORIGIN) & (highOf(board) | MISSING_ROW);
  const pairs = halves & (halves >> STRIDE);
  return pairs & (pairs >> (2 * STRIDE)) & (halves >> (4 * STRIDE));
}

/** The top left cell of each full box. */
function fullBoxes(board: Board): Board {
  const threes = both(board, both(movedLeft(board, 1), movedLeft(board, 2)));
  return both(both(threes, BOX_CORNERS), both(movedUp(threes, 1), movedUp(threes, 2)));
}

export function boxesAt(corners: Board): Board {
  const tops = i64x2.sub(movedRight(corners, 3), corners);
  return either(tops, either(movedDown(tops, 1), movedDown(tops, 2)));
}

export function countFullLines(board: Board): i32 {
  return count(fullRows(board)) + <i32>popcnt(fullColumns(board)) + (HAS_BOXES ? count(fullBoxes(board)) : 0);
}

export function cleared(board: Board): Board {
  const ends = fullRows(board);
  const left = without(board, either(i64x2.sub(ends, movedLeft(ends, SIDE)), columnsOf(fullColumns(board))));
  return HAS_BOXES ? without(left, boxesAt(fullBoxes(board))) : left;
}

export function countUsedBoxes(board: Board): i32 {
  if (!HAS_BOXES) return 0;
  const threes = either(board, either(movedLeft(board, 1), movedLeft(board, 2)));
  return count(both(BOX_CORNERS, either(threes, either(movedUp(threes, 1), movedUp(threes, 2)))));
}

export function transposed(board: Board): Board {
  let turned = NONE;
  for (let row = SIDE - 1; row >= 0; row--) turned = either(movedRight(turned, 1), firstColumnOf(rowOf(board, row)));
  return turned;
}

export function flipped(board: Board): Board {
  let turned = NONE;
  for (let row = 0; row < SIDE; row++) turned = either(movedDown(turned, 1), boardWithRow(0, rowOf(board, row)));
  return turned;
}

function bytesOfRow(half: u64, row: i32): v128 {
  return v128.load((<i32>(half >> (STRIDE * row)) & 0x3ff) << 4, cellBytes);
}

function columnCountsOf(half: u64): v128 {
  const four = i8x16.add(
    i8x16.add(bytesOfRow(half, 0), bytesOfRow(half, 1)),
    i8x16.add(bytesOfRow(half, 2), bytesOfRow(half, 3)),
  );
  return i8x16.add(four, bytesOfRow(half, 4));
}

/** Byte n has the filled cells of row n in its low four bits, and those of column n in its high four. */
export function lineCounts(board: Board): v128 {
  // A row is one whole byte and half of another, which it shares with its neighbour.
  const whole = i8x16.swizzle(board, i8x16(1, 2, 4, 5, 7, 8, 10, 11, 13, 14, -1, -1, -1, -1, -1, -1));
  const shared = i8x16.swizzle(board, i8x16(0, 3, 3, 6, 6, 9, 9, 12, 12, 15, -1, -1, -1, -1, -1, -1));
  const rows = i8x16.add(i8x16.popcnt(whole), i8x16.popcnt(v128.and(shared, i16x8.splat(0x0ff0))));
  const columns = i8x16.add(columnCountsOf(lowOf(board) >> ORIGIN), columnCountsOf(highOf(board)));
  return v128.or(rows, i16x8.shl(columns, 4));
}

export function rowCounts(counts: v128): v128 {
  return v128.and(counts, i8x16.splat(15));
}

export function columnCounts(counts: v128): v128 {
  return rowCounts(i16x8.shr_u(counts, 4));
}

export function linesHolding(counts: v128, filled: i32): i32 {
  const wanted = i8x16.splat(<i8>filled);
  const rows = i8x16.bitmask(i8x16.eq(rowCounts(counts), wanted)) & WHOLE_ROW;
  return rows | ((i8x16.bitmask(i8x16.eq(columnCounts(counts), wanted)) & WHOLE_ROW) << SIDE);
}

function atLeast(counts: v128, least: i32): v128 {
  return v128.and(counts, i8x16.ge_s(counts, i8x16.splat(<i8>least)));
}

export function sumOfCounts(counts: v128, least: i32): i32 {
  const sums = i8x16.add(atLeast(rowCounts(counts), least), atLeast(columnCounts(counts), least));
  return <i32>(((lowOf(sums) + highOf(sums)) * (<u64>-1 / 0xff)) >> 56);
}

export function perimeter(board: Board): i32 {
  const empty = without(ALL, board);
  return 4 * count(empty) - 2 * (count(both(empty, movedLeft(empty, 1))) + count(both(empty, movedUp(empty, 1))));
}
