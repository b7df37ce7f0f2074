import { type Cell, cellsOf, drawRows, isFilled, type Rows, type Shape, withCells } from "../grid/shape.ts";

export const BOARD_SIZE = 8;

/** Eight rows of eight cells. */
export type Board = Rows;

/** Whole rows and columns, by index. */
export interface Lines {
  readonly rows: readonly number[];
  readonly cols: readonly number[];
}

export const NO_LINES: Lines = { rows: [], cols: [] };

export const EMPTY_BOARD: Board = drawRows(BOARD_SIZE, BOARD_SIZE, () => false);

const INDEXES = Array.from({ length: BOARD_SIZE }, (_, index) => index);

export const ALL_CELLS: readonly Cell[] = INDEXES.flatMap((row) => INDEXES.map((col) => ({ row, col })));

/** In reading order. */
export const cellsIn = (board: Board): Cell[] => board.flatMap((_, row) => board.map((_, col) => ({ row, col })));

export const differences = (a: Board, b: Board): Cell[] =>
  cellsIn(a).filter((cell) => isFilled(a, cell) !== isFilled(b, cell));

export const isEmpty = (board: Board): boolean => board.every((row) => !row.includes("#"));
export const countLines = ({ rows, cols }: Lines): number => rows.length + cols.length;
export const inLines = ({ rows, cols }: Lines, { row, col }: Cell): boolean => rows.includes(row) || cols.includes(col);

export function fullLines(board: Board): Lines {
  return {
    rows: INDEXES.filter((row) => INDEXES.every((col) => isFilled(board, { row, col }))),
    cols: INDEXES.filter((col) => INDEXES.every((row) => isFilled(board, { row, col }))),
  };
}

export const hasFullLine = (board: Board): boolean => countLines(fullLines(board)) > 0;

/** `at` is the top left of the shape's bounding box. */
export const fits = (board: Board, shape: Shape, at: Cell): boolean =>
  cellsOf(shape, at).every(({ row, col }) => board[row]?.[col] === ".");

export const placesFor = (board: Board, shape: Shape): Cell[] => ALL_CELLS.filter((at) => fits(board, shape, at));

export const withoutLines = (board: Board, lines: Lines): Board =>
  withCells(
    board,
    ALL_CELLS.filter((cell) => inLines(lines, cell)),
    false,
  );

/** Puts down a shape that fits, and clears all full lines together. */
export function place(board: Board, shape: Shape, at: Cell): { board: Board; cleared: Lines } {
  const filled = withCells(board, cellsOf(shape, at), true);
  const cleared = fullLines(filled);
  return { board: withoutLines(filled, cleared), cleared };
}
