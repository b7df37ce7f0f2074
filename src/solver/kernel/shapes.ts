import { LEFT_COLUMN } from "./bitboard";

// A shape is a bitboard of its cells, with its bounding box in the top left corner.

/** The cells on which the shape's top left corner can lie without the shape leaving the board. */
export function anchorsOf(shape: u64): u64 {
  let columns = shape | (shape >> 32);
  columns |= columns >> 16;
  columns = (columns | (columns >> 8)) & 0xff;
  const spareRows = clz(shape) >> 3;
  const spareColumns = clz(columns) - 56;
  return (((2 << spareColumns) - 1) * LEFT_COLUMN) >> (56 - 8 * spareRows);
}

/** The anchors at which the shape covers only empty cells. */
export function placesFor(board: u64, shape: u64, anchors: u64): u64 {
  let blocked: u64 = 0;
  for (let cells = shape; cells; cells &= cells - 1) blocked |= board >> ctz(cells);
  return anchors & ~blocked;
}
