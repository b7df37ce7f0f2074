import { Board, count, LEFT_COLUMN, lineCounts, SIDE } from "./bitboard";

/** A shape with what the search needs of it worked out. A place is the cell under its top left corner. */
@unmanaged
export class Piece {
  /** Its cells in each of its rows and columns, as `lineCounts` gives them. */
  counts: v128;
  /** A bitboard, with the bounding box in the top left corner. */
  cells: Board;
  /** The places at which it stays on the board. */
  anchors: Board;
  size: i32;
  /** The longer side of its bounding box. */
  span: i32;

  shapeAs(cells: Board): void {
    let columns = cells | (cells >> 32);
    columns |= columns >> 16;
    columns = (columns | (columns >> 8)) & 0xff;
    const spareRows = clz(cells) >> 3;
    const spareColumns = clz(columns) - 56;
    this.cells = cells;
    this.counts = lineCounts(cells);
    this.anchors = (((2 << spareColumns) - 1) * LEFT_COLUMN) >> (56 - 8 * spareRows);
    this.size = count(cells);
    this.span = SIDE - <i32>min(spareRows, spareColumns);
  }

  /** Its cells when it lies at this place. */
  @inline
  at(place: i32): Board {
    return this.cells << place;
  }

  /** The places at which it covers this cell, among others at which it leaves the board. */
  covering(cell: i32): Board {
    let places: Board = 0;
    for (let cells = this.cells; cells; cells &= cells - 1) places |= ((<u64>1) << cell) >> ctz(cells);
    return places;
  }

  @inline
  placesOn(board: Board): Board {
    let blocked: u64 = 0;
    for (let cells = this.cells; cells; cells &= cells - 1) blocked |= board >> ctz(cells);
    return this.anchors & ~blocked;
  }

  /** The cells that it covers at one place or another. */
  reachOn(board: Board): Board {
    const places = this.placesOn(board);
    let reach: Board = 0;
    for (let cells = this.cells; cells; cells &= cells - 1) reach |= places << ctz(cells);
    return reach;
  }

  /**
   * Of the places where it fits, those that fill a row or a column, all found at once:
   * a piece that fits fills a line exactly when their counts there add up to 8.
   */
  @inline
  fillingLines(places: Board, boardCounts: v128): Board {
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

  /** Of the places where it fits, those that clear anything. */
  @inline
  clearingAmong(places: Board, _board: Board, boardCounts: v128): Board {
    return this.fillingLines(places, boardCounts);
  }
}

export const PIECE_BYTES = 48;
