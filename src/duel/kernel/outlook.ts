// What each piece could do on a stack, found without playing its drops. Answers have a byte for each piece.
import { countFillers, drops, FULL_ROW, fillerAt, HEIGHT, SPAN } from "./drop";
import { Stack } from "./stack";

/** A bit for each of eight rows whose gap is one run of at most SPAN cells, as a piece's cells in a row are. */
function narrowGaps(rows: v128): i32 {
  const gaps = v128.xor(rows, i16x8.splat(i16(FULL_ROW)));
  const lowest = v128.and(gaps, i16x8.neg(gaps));
  const past = i16x8.add(gaps, lowest);
  const isRun = i16x8.eq(v128.and(past, gaps), i16x8.splat(0));
  return i16x8.bitmask(v128.and(isRun, i16x8.le_s(past, i16x8.shl(lowest, SPAN))));
}

/** The most rows that one drop clears. */
export function findClears(stack: Stack): u64 {
  let levels =
    narrowGaps(v128.load(stack.rows)) |
    (narrowGaps(v128.load(stack.rows, 16)) << 8) |
    (narrowGaps(v128.load(stack.rows, 32)) << 16);
  let clears: u64 = 0;
  for (; levels; levels &= levels - 1) {
    const level = ctz(levels);
    const gap = stack.rowAt(level) ^ FULL_ROW;
    if (gap & ~stack.columnsUpTo(level)) continue;
    for (let index = countFillers(gap) - 1; index >= 0; index--) {
      const filler = fillerAt(gap, index);
      const drop = drops[filler >> 2];
      const rest = level - (filler & 3);
      if (stack.landing(drop) !== rest || rest + drop.height > HEIGHT) continue;
      const held = byteOf(clears, drop.piece);
      clears += u64(max(stack.rowsFilled(drop, rest) - held, 0)) << (8 * drop.piece);
    }
  }
  return clears;
}

export function byteOf(bytes: u64, piece: i32): i32 {
  return i32(bytes >> (8 * piece)) & 0xff;
}

/**
 * How far apart a piece's places lie: 0 when it has none, and otherwise 4 more than the columns from the end of its
 * leftmost place to the start of its rightmost. One move can take all the places of a piece with a small spread.
 */
export function findSpreads(stack: Stack): u64 {
  // A bit for each column with at least 1, 2, 3 and 4 free rows.
  const a = stack.columnsUpTo(HEIGHT - 1);
  const b = stack.columnsUpTo(HEIGHT - 2);
  const c = stack.columnsUpTo(HEIGHT - 3);
  const d = stack.columnsUpTo(HEIGHT - 4);
  // Each `fits` is one way to lie, and names the free rows that its columns need. Ways that need more are left out.
  const i = spread(d, 1, fits(a, a, a & (a >> 1)), 4);
  const o = spread(fits(b, b), 2, 0, 2);
  const t = spread(fits(c, b) | fits(b, c), 2, fits(a, b, a), 3);
  const s = spread(fits(b, c), 2, fits(b, b, a), 3);
  const z = spread(fits(c, b), 2, fits(a, b, b), 3);
  const j = spread(fits(c, a), 2, fits(a, a, b), 3);
  const l = spread(fits(a, c), 2, fits(b, a, a), 3);
  return i | (o << 8) | (t << 16) | (s << 24) | (z << 32) | (j << 40) | (l << 48);
}

/** A bit for each column where a place starts. */
function fits(left: i32, middle: i32, right: i32 = -1): i32 {
  return left & (middle >> 1) & (right >> 2);
}

function spread(upright: i32, uprightWidth: i32, flat: i32, flatWidth: i32): u64 {
  const starts = upright | flat;
  const ends = (upright << (uprightWidth - 1)) | (flat << (flatWidth - 1));
  return select(31 - clz(starts) - ctz(ends) + SPAN, 0, starts);
}
