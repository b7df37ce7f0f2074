// A drop is one way to aim a piece. Levels count up from its lowest cell. A row is a bit for each column.

export const WIDTH = 10;
export const HEIGHT = 20;
export const PIECES = 7;
export const FULL_ROW = (1 << WIDTH) - 1;
/** No piece is wider or taller. */
export const SPAN = 4;

const MOST_DROPS = 256;
const MOST_FILLERS = 64;
/** Deeper than any well, so that a column that the piece lacks never stops it. */
const NO_COLUMN: i8 = 100;

export class Drop {
  /** A byte for each column of the well: the level of the piece's lowest cell, and the level above its highest. */
  bottoms: v128 = i8x16.splat(NO_COLUMN);
  tops: v128 = i8x16.splat(-NO_COLUMN);
  /** 16 bits for each level. */
  rows: u64 = 0;
  piece: i32 = 0;
  height: i32 = 0;
}

export const drops = new StaticArray<Drop>(MOST_DROPS);
/** A piece's drops are numbered from its entry up to the next piece's. */
export const firstDrops = new StaticArray<i32>(PIECES + 1);
let defined = 0;

/** For each gap, how many drops fill exactly that on one level, and then each as `drop × SPAN + level`. */
const fillers = new StaticArray<u16>((FULL_ROW + 1) * MOST_FILLERS);

export function countFillers(gap: i32): i32 {
  return fillers[gap * MOST_FILLERS];
}

export function fillerAt(gap: i32, index: i32): i32 {
  return fillers[gap * MOST_FILLERS + 1 + index];
}

/** Numbers the next drop. Pieces come in order. */
export function defineDrop(piece: i32, rows: u64): void {
  const drop = new Drop();
  drop.piece = piece;
  drop.rows = rows;
  const columns = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let level = 0; level < SPAN; level++) {
    const row = i32(rows >> (16 * level)) & FULL_ROW;
    if (row === 0) break;
    drop.height++;
    fillers[row * MOST_FILLERS + ++fillers[row * MOST_FILLERS]] = u16(defined * SPAN + level);
    for (let left = row; left; left &= left - 1) {
      const column = i8x16.eq(columns, i8x16.splat(i8(ctz(left))));
      drop.bottoms = v128.bitselect(i8x16.min_s(drop.bottoms, i8x16.splat(i8(level))), drop.bottoms, column);
      drop.tops = v128.bitselect(i8x16.splat(i8(level + 1)), drop.tops, column);
    }
  }
  drops[defined++] = drop;
  firstDrops[piece + 1] = defined;
}
