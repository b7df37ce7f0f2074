import {
  ALL,
  any,
  Board,
  boardWithRow,
  both,
  boxesAt,
  columnCounts,
  columnsOf,
  count,
  either,
  firstCell,
  HAS_BOXES,
  highOf,
  joined,
  lineCounts,
  lowOf,
  NONE,
  ORIGIN,
  rowCounts,
  rowOf,
  rowsOf,
  SIDE,
  shiftedDown,
  shiftedUp,
  without,
  withoutFirst,
} from "./bitboard";

// piece.ts explains the members that the two share.
//
// WebAssembly cannot shift 128 bits. So a piece is followed in memory by copies of itself, shifted by 0 to 7 bits
// and set between zeros, and one load at the right byte gives any shift.

const COPIES = 80;
const COPIES_BYTES = 8 * 32;
/** The same of the piece with its bits in reverse order. */
const REVERSED_COPIES = COPIES + COPIES_BYTES + 16;
export const PIECE_BYTES = REVERSED_COPIES + COPIES_BYTES + 16;

const BOXES = 9;
const boxes = memory.data(BOXES * 16, 16);
for (let box = 0; box < BOXES; box++)
  v128.store(16 * box, boxesAt(boardWithRow(box - (box % 3), 1 << (3 * (box % 3)))), boxes);

function storeCopies(at: usize, cells: Board, shift: (cells: Board, bits: i32) => Board): void {
  for (let bits = 0; bits < 8; bits++) v128.store(at + 32 * bits + 16, bits ? shift(cells, bits) : cells);
}

function nextBytes(bytes: v128): v128 {
  return i8x16.shuffle(bytes, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
}

@unmanaged
export class Piece {
  counts: v128;
  cells: Board;
  anchors: Board;
  /** A bit for each cell's distance from the place, in two halves. */
  near: u64;
  far: u64;
  size: i32;
  span: i32;

  shapeAs(cells: Board): void {
    let height = 0;
    let columns = 0;
    for (let row = 0; row < SIDE; row++) {
      if (rowOf(cells, row)) height = row + 1;
      columns |= rowOf(cells, row);
    }
    const width = 32 - clz(columns);
    const distances = shiftedDown(cells, ORIGIN);
    let reversed = NONE;
    for (let left = distances; any(left); left = withoutFirst(left)) {
      const bit = (<u64>1) << (127 - firstCell(left));
      reversed = either(reversed, firstCell(left) < 64 ? joined(0, bit) : joined(bit, 0));
    }
    this.cells = cells;
    this.counts = lineCounts(cells);
    this.anchors = both(ALL, both(rowsOf(((2 << (SIDE - height)) - 1) & 0x3ff), columnsOf((2 << (SIDE - width)) - 1)));
    this.near = lowOf(distances);
    this.far = highOf(distances);
    this.size = count(cells);
    this.span = max(height, width);
    storeCopies(changetype<usize>(this) + COPIES, distances, shiftedUp);
    storeCopies(changetype<usize>(this) + REVERSED_COPIES, reversed, shiftedDown);
  }

  @inline
  at(place: i32): Board {
    return v128.load(changetype<usize>(this) + ((place & 7) << 5) - (place >> 3), COPIES + 16, 1);
  }

  @inline
  covering(cell: i32): Board {
    const shift = 127 - cell;
    return v128.load(changetype<usize>(this) + ((shift & 7) << 5) + (shift >> 3), REVERSED_COPIES + 16, 1);
  }

  @inline
  placesOn(board: Board): Board {
    const low = lowOf(board);
    const high = highOf(board);
    let blockedLow: u64 = 0;
    let blockedHigh: u64 = 0;
    for (let cells = this.near; cells; cells &= cells - 1) {
      const distance = ctz(cells);
      blockedLow |= (low >> distance) | ((high << 1) << ~distance);
      blockedHigh |= high >> distance;
    }
    for (let cells = this.far; cells; cells &= cells - 1) blockedLow |= high >> ctz(cells);
    return without(this.anchors, joined(blockedLow, blockedHigh));
  }

  @inline
  fillingLines(places: Board, boardCounts: v128): Board {
    let rows = rowCounts(boardCounts);
    let columns = columnCounts(boardCounts);
    let fullestRows = i8x16.splat(0);
    let fullestColumns = fullestRows;
    for (let step = 0; step < this.span; step++) {
      const own = v128.load8_splat(changetype<usize>(this) + step);
      fullestRows = i8x16.max_u(fullestRows, i8x16.add(rows, rowCounts(own)));
      fullestColumns = i8x16.max_u(fullestColumns, i8x16.add(columns, columnCounts(own)));
      rows = nextBytes(rows);
      columns = nextBytes(columns);
    }
    const full = i8x16.splat(<i8>SIDE);
    const fullRows = rowsOf(i8x16.bitmask(i8x16.eq(fullestRows, full)) & 0x3ff);
    return both(places, either(fullRows, columnsOf(i8x16.bitmask(i8x16.eq(fullestColumns, full)) & 0x3ff)));
  }

  /** It fills a box from the places that cover each of the box's empty cells. */
  fillingBoxes(places: Board, board: Board): Board {
    let filling = NONE;
    for (let box = 0; box < BOXES; box++) {
      let gap = without(v128.load(16 * box, boxes), board);
      if (count(gap) > this.size) continue;
      let covering = places;
      for (; any(gap) && any(covering); gap = withoutFirst(gap))
        covering = both(covering, this.covering(firstCell(gap)));
      filling = either(filling, covering);
    }
    return filling;
  }

  @inline
  clearingAmong(places: Board, board: Board, boardCounts: v128): Board {
    const lines = this.fillingLines(places, boardCounts);
    return HAS_BOXES ? either(lines, this.fillingBoxes(places, board)) : lines;
  }
}
