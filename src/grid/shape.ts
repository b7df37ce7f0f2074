/** A place on a grid, counted from 0 at the top left. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** Equally long rows of "#" (filled) and "." (empty). Plain strings, so that it travels as JSON. */
export type Rows = readonly string[];

/** Rows with a filled cell on each of the four borders. */
export type Shape = Rows;

export const heightOf = (rows: Rows): number => rows.length;
export const widthOf = (rows: Rows): number => rows[0]?.length ?? 0;
export const isFilled = (rows: Rows, { row, col }: Cell): boolean => rows[row]?.[col] === "#";
export const sameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.col === b.col;
export const hasCell = (cells: readonly Cell[], cell: Cell): boolean => cells.some((other) => sameCell(other, cell));

/** The rows joined by "/": equal exactly when the rows are. */
export const keyOf = (rows: Rows): string => rows.join("/");
export const sameRows = (a: Rows, b: Rows): boolean => keyOf(a) === keyOf(b);

export function drawRows(height: number, width: number, filled: (cell: Cell) => boolean): Rows {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, col) => (filled({ row, col }) ? "#" : ".")).join(""),
  );
}

/** The filled cells in reading order, moved by `offset`. */
export function cellsOf(rows: Rows, offset: Cell = { row: 0, col: 0 }): Cell[] {
  const cells: Cell[] = [];
  for (const [row, text] of rows.entries()) {
    for (let col = text.indexOf("#"); col >= 0; col = text.indexOf("#", col + 1))
      cells.push({ row: row + offset.row, col: col + offset.col });
  }
  return cells;
}

export function withCells(rows: Rows, cells: readonly Cell[], filled: boolean): Rows {
  const marks = rows.map((text) => [...text]);
  for (const { row, col } of cells) marks[row]?.splice(col, 1, filled ? "#" : ".");
  return marks.map((row) => row.join(""));
}

/** The shape that the cells form, wherever they lie. No cells give no rows. */
export function shapeOf(cells: readonly Cell[]): Shape {
  if (cells.length === 0) return [];
  const top = Math.min(...cells.map(({ row }) => row));
  const left = Math.min(...cells.map(({ col }) => col));
  const moved = cells.map(({ row, col }) => ({ row: row - top, col: col - left }));
  const height = Math.max(...moved.map(({ row }) => row)) + 1;
  const width = Math.max(...moved.map(({ col }) => col)) + 1;
  return withCells(Array(height).fill(".".repeat(width)), moved, true);
}

/** A quarter turn clockwise. */
export const turned = (rows: Rows): Rows =>
  drawRows(widthOf(rows), heightOf(rows), ({ row, col }) =>
    isFilled(rows, { row: heightOf(rows) - 1 - col, col: row }),
  );

/** Left and right swapped. */
export const mirrored = (rows: Rows): Rows => rows.map((text) => [...text].reverse().join(""));

/** The distinct ways a shape can lie, itself first. */
export function orientations(shape: Shape, allowed: { rotate: boolean; mirror: boolean }): Shape[] {
  const found = new Map<string, Shape>();
  for (let next of allowed.mirror ? [shape, mirrored(shape)] : [shape]) {
    for (let turn = 0; turn < (allowed.rotate ? 4 : 1); turn++, next = turned(next)) found.set(keyOf(next), next);
  }
  return [...found.values()];
}
