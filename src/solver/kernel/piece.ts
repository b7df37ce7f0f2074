import { count, LEFT_COLUMN, lineCounts } from "./bitboard";

const LONGEST_SIDE = 8;

/** A shape with what the search needs of it worked out. A place is the cell under its top left corner. */
@unmanaged
export class Piece {
  /** Its cells in each of its rows and columns, as `lineCounts` gives them. */
  counts: v128;
  /** A bitboard, with the bounding box in the top left corner. */
  cells: u64;
  /** The places at which it stays on the board. */
  anchors: u64;
  size: i32;
  /** The longer side of its bounding box. */
  span: i32;

  shapeAs(cells: u64): void {
    let columns = cells | (cells >> 32);
    columns |= columns >> 16;
    columns = (columns | (columns >> 8)) & 0xff;
    const spareRows = clz(cells) >> 3;
    const spareColumns = clz(columns) - 56;
    this.cells = cells;
    this.counts = lineCounts(cells);
    this.anchors = (((2 << spareColumns) - 1) * LEFT_COLUMN) >> (56 - 8 * spareRows);
    this.size = count(cells);
    this.span = LONGEST_SIDE - <i32>min(spareRows, spareColumns);
  }

  @inline
  placesOn(board: u64): u64 {
    let blocked: u64 = 0;
    for (let cells = this.cells; cells; cells &= cells - 1) blocked |= board >> ctz(cells);
    return this.anchors & ~blocked;
  }

  /**
   * Of the places where it fits, those that fill a line, all found at once:
   * a piece that fits fills a line exactly when their counts there add up to 8.
   */
  @inline
  clearingAmong(places: u64, boardCounts: v128): u64 {
    const firstOfEachHalf = i64x2(0, 8 * <i64>LEFT_COLUMN);
    let own = this.counts;
    let lines = boardCounts;
    let sums = i64x2.splat(0);
    for (let step = this.span; step > 0; step--) {
      sums = v128.or(sums, i8x16.add(lines, i8x16.swizzle(own, firstOfEachHalf)));
      own = i64x2.shr_u(own, 8);
      lines = i64x2.shr_u(lines, 8);
    }
    const full = i8x16.gt_s(sums, i8x16.splat(7));
    return places & (<u64>i64x2.extract_lane(full, 0) | (<u64>(i8x16.bitmask(full) >> 8) * LEFT_COLUMN));
  }
}

export const PIECE_BYTES = 48;

/** The piece at an index of static memory that holds `PIECE_BYTES` for each. */
export function pieceIn(table: usize, index: i32): Piece {
  return changetype<Piece>(table + index * PIECE_BYTES);
}
