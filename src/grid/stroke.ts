import type { Cell } from "./shape.ts";

/** A place on a grid in cells, with fractions: (0.5, 0.5) is the middle of the first cell. */
export interface GridPoint {
  readonly x: number;
  readonly y: number;
}

/** Every cell that a straight stroke passes through, in order, each sharing a side with the last. */
export function cellsAlong(from: GridPoint, to: GridPoint): Cell[] {
  let col = Math.floor(from.x);
  let row = Math.floor(from.y);
  const end = { col: Math.floor(to.x), row: Math.floor(to.y) };
  /** How far along the stroke, from 0 to 1, it leaves a column or row. */
  const leaves = (index: number, last: number, start: number, finish: number) =>
    index === last ? Number.POSITIVE_INFINITY : (index + (finish > start ? 1 : 0) - start) / (finish - start);
  const cells = [{ row, col }];
  while (col !== end.col || row !== end.row) {
    if (leaves(col, end.col, from.x, to.x) <= leaves(row, end.row, from.y, to.y)) col += Math.sign(end.col - col);
    else row += Math.sign(end.row - row);
    cells.push({ row, col });
  }
  return cells;
}
