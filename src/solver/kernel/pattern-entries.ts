import { Board, transposed } from "./bitboard";
import { entries, FIRST_LINE_ENTRY, WINDOW_KINDS } from "./pattern-table";

// This is the kernel's hottest code. Each lane of a vector serves one edge of the board, and holds its four nearest
// lines. Constants are loaded from memory, which is quicker than building them.

const FROM_EDGES = memory.data<u8>([0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12], 16);
const MIRRORED_NIBBLES = memory.data<u8>([0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15], 16);
/** Where the entries of each depth start: five of lines, then three of windows. */
const starts = memory.data(8 * 4, 4);
for (let depth = 0; depth < 8; depth++)
  store<i32>(4 * depth, depth < 5 ? FIRST_LINE_ENTRY + (depth << 8) : (depth - 5) * WINDOW_KINDS, starts);

/** Each byte with its bits in reverse order. */
function mirrored(lines: v128): v128 {
  const nibbles = v128.load(MIRRORED_NIBBLES);
  const high = i8x16.shr_u(lines, 4);
  const low = v128.xor(lines, i16x8.shl(high, 4));
  return v128.or(i16x8.shl(i8x16.swizzle(nibbles, low), 4), i8x16.swizzle(nibbles, high));
}

/** The lowest `bits` of the line at a depth of up to 3. */
function lineAt(lines: v128, depth: i32, bits: i32): v128 {
  return i32x4.shr_u(i32x4.shl(lines, 32 - bits - 8 * depth), 32 - bits);
}

/** The fifth line from an edge is the fourth from the opposite one. */
function fifthLine(lines: v128, bits: i32): v128 {
  return inline.always(lineAt(i32x4.shuffle(lines, lines, 1, 0, 3, 2), 3, bits));
}

function put(place: i32, start: i32, kinds: v128): void {
  v128.store(entries + 16 * place, i32x4.add(kinds, v128.load32_splat(starts + 4 * start)));
}

function windowOf(first: v128, second: v128, third: v128): v128 {
  return v128.or(i32x4.shl(v128.or(i32x4.shl(first, 5), second), 5), third);
}

function putWindows(place: i32, lines: v128): void {
  const second = inline.always(lineAt(lines, 1, 5));
  const third = inline.always(lineAt(lines, 2, 5));
  const fourth = inline.always(lineAt(lines, 3, 5));
  inline.always(put(place, 5, windowOf(lineAt(lines, 0, 5), second, third)));
  inline.always(put(place + 1, 6, windowOf(second, third, fourth)));
  inline.always(put(place + 2, 7, windowOf(third, fourth, fifthLine(lines, 5))));
}

/** Fills `entries`. */
export function listEntries(board: Board): void {
  const lines = i8x16.swizzle(i64x2(board, transposed(board)), v128.load(FROM_EDGES));
  inline.always(put(0, 0, lineAt(lines, 0, 8)));
  inline.always(put(1, 1, lineAt(lines, 1, 8)));
  inline.always(put(2, 2, lineAt(lines, 2, 8)));
  inline.always(put(3, 3, lineAt(lines, 3, 8)));
  inline.always(put(4, 4, fifthLine(lines, 8)));
  inline.always(putWindows(5, lines));
  inline.always(putWindows(8, mirrored(lines)));
}
