import { Drop, FULL_ROW, HEIGHT, WIDTH } from "./drop";

/** The well's rows and four empty ones above them, at 16 bits each. */
const ROWS_BYTES = 48;
const EACH_LEVEL: u64 = 0x0001000100010001;
const EACH_BYTE: u64 = EACH_LEVEL | (EACH_LEVEL << 8);

function sumBytes(bytes: v128): i32 {
  const halves = i64x2.extract_lane(bytes, 0) + i64x2.extract_lane(bytes, 1);
  // A whole well is 200 cells, so no byte carries into the next.
  return i32((u64(halves) * EACH_BYTE) >> 56);
}

/** The well as the search holds it: written over in place, and counted in levels up from the floor. */
export class Stack {
  /** A byte for each column, and zeros after them. */
  heights: v128 = i8x16.splat(0);
  rows: usize = heap.alloc(ROWS_BYTES);
  cells: i32 = 0;

  rowAt(level: i32): i32 {
    return load<u16>(this.rows + 2 * level);
  }

  setRow(level: i32, row: i32): void {
    store<u16>(this.rows + 2 * level, row);
  }

  get aggregateHeight(): i32 {
    return sumBytes(this.heights);
  }

  get holes(): i32 {
    return this.aggregateHeight - this.cells;
  }

  /** Rows with a hole in them, which no straight drop can complete. */
  get blockedRows(): i32 {
    let blocked = 0;
    for (let level = HEIGHT - 1, covered = 0; level >= 0; level--) {
      const row = this.rowAt(level);
      blocked += i32((covered & ~row) !== 0);
      covered |= row;
    }
    return blocked;
  }

  get bumpiness(): i32 {
    const neighbours = i8x16.swizzle(this.heights, i8x16(1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 10, 10, 10, 10, 10, 10));
    return sumBytes(i8x16.abs(i8x16.sub(this.heights, neighbours)));
  }

  /** A bit for each column that is no higher than `height`. */
  columnsUpTo(height: i32): i32 {
    return i8x16.bitmask(i8x16.le_s(this.heights, i8x16.splat(i8(height)))) & FULL_ROW;
  }

  /** The level at which the drop's lowest cell rests. */
  landing(drop: Drop): i32 {
    let most = i8x16.sub_sat_u(this.heights, drop.bottoms);
    most = i8x16.max_u(most, v128.shuffle<u64>(most, most, 1, 0));
    most = i8x16.max_u(most, i64x2.shr_u(most, 32));
    most = i8x16.max_u(most, i64x2.shr_u(most, 16));
    most = i8x16.max_u(most, i64x2.shr_u(most, 8));
    return i8x16.extract_lane_u(most, 0);
  }

  /** Whether the drop rests wholly inside the well. */
  admits(drop: Drop): bool {
    const free = i8x16.add(drop.bottoms, i8x16.splat(i8(HEIGHT - drop.height)));
    return !v128.any_true(i8x16.gt_s(this.heights, free));
  }

  /** How many rows the drop fills when it rests at `level`. Adding 1 to a full row carries out of it. */
  rowsFilled(drop: Drop, level: i32): i32 {
    const rows = load<u64>(this.rows + 2 * level) | drop.rows;
    return i32(popcnt((rows + EACH_LEVEL) & (EACH_LEVEL << WIDTH)));
  }

  /** Takes the rows of `from`, and adds a piece's from `level` up. It measures nothing. */
  copyWith(from: Stack, pieceRows: u64, level: i32): void {
    v128.store(this.rows, v128.load(from.rows));
    v128.store(this.rows, v128.load(from.rows, 16), 16);
    v128.store(this.rows, v128.load(from.rows, 32), 32);
    store<u64>(this.rows + 2 * level, load<u64>(from.rows + 2 * level) | pieceRows);
  }

  /** Becomes `from` with the drop in it, and gives the number of full rows. They stay until `clear`. */
  lock(from: Stack, drop: Drop): i32 {
    const level = from.landing(drop);
    this.copyWith(from, drop.rows, level);
    this.heights = i8x16.max_s(from.heights, i8x16.add(drop.tops, i8x16.splat(i8(level))));
    this.cells = from.cells + 4;
    return from.rowsFilled(drop, level);
  }

  /** Takes out the full rows, and measures the stack from its rows. */
  clear(): void {
    this.heights = i8x16.splat(0);
    this.cells = 0;
    let kept = 0;
    for (let level = 0; level < HEIGHT; level++) {
      const row = this.rowAt(level);
      if (row === FULL_ROW) continue;
      this.setRow(kept++, row);
      this.cells += popcnt(row);
      for (let left = row; left; left &= left - 1) {
        store<u8>(changetype<usize>(this) + ctz(left), kept, offsetof<Stack>("heights"));
      }
    }
    while (kept < HEIGHT) this.setRow(kept++, 0);
  }
}
