import { type Cell, cellsOf, drawRows, isFilled, type Rows, type Shape, withCells } from "../grid/shape.ts";
import { boxOf, DEFAULT_VARIANT, type Region, regionsOf, sideOf, type Variant, variantOf } from "./variant.ts";

/** As many rows as each has cells. */
export type Board = Rows;

/** Whole rows, columns and boxes, by index. Only a variant with boxes lists them. */
export interface Lines {
  readonly rows: readonly number[];
  readonly cols: readonly number[];
  readonly boxes?: readonly number[];
}

export const NO_LINES: Lines = { rows: [], cols: [] };

export const emptyBoard = (variant: Variant): Board => drawRows(sideOf(variant), sideOf(variant), () => false);

export const EMPTY_BOARD: Board = emptyBoard(DEFAULT_VARIANT);

const cellsBySide: (readonly Cell[])[] = [];

/** In reading order. The list is shared, as the follower asks for it thousands of times a move. */
export function cellsOfSide(side: number): readonly Cell[] {
  cellsBySide[side] ??= cellsOf(drawRows(side, side, () => true));
  return cellsBySide[side];
}

export const cellsIn = (board: Board): readonly Cell[] => cellsOfSide(board.length);

export const differences = (a: Board, b: Board): Cell[] =>
  cellsIn(a).filter((cell) => isFilled(a, cell) !== isFilled(b, cell));

export const isEmpty = (board: Board): boolean => board.every((row) => !row.includes("#"));
export const countLines = ({ rows, cols, boxes = [] }: Lines): number => rows.length + cols.length + boxes.length;

export const inLines = ({ rows, cols, boxes = [] }: Lines, cell: Cell): boolean =>
  rows.includes(cell.row) || cols.includes(cell.col) || boxes.includes(boxOf(cell));

export function linesOf(regions: readonly Region[]): Required<Lines> {
  const indexes = (wanted: keyof Lines) => regions.flatMap(({ kind, index }) => (kind === wanted ? index : []));
  return { rows: indexes("rows"), cols: indexes("cols"), boxes: indexes("boxes") };
}

export function fullLines(board: Board, boxes = false): Lines {
  const isFull = ({ cells }: Region) => cells.every((cell) => isFilled(board, cell));
  const full = linesOf(regionsOf(variantOf({ board, boxes })).filter(isFull));
  return boxes ? full : { rows: full.rows, cols: full.cols };
}

export const hasFullLine = (board: Board, boxes = false): boolean => countLines(fullLines(board, boxes)) > 0;

/** `at` is the top left of the shape's bounding box. */
export const fits = (board: Board, shape: Shape, at: Cell): boolean =>
  cellsOf(shape, at).every(({ row, col }) => board[row]?.[col] === ".");

export const placesFor = (board: Board, shape: Shape): Cell[] => cellsIn(board).filter((at) => fits(board, shape, at));

export const withoutLines = (board: Board, lines: Lines): Board =>
  withCells(
    board,
    cellsIn(board).filter((cell) => inLines(lines, cell)),
    false,
  );

/** Puts down a shape that fits, and clears all full lines together. */
export function place(board: Board, shape: Shape, at: Cell, boxes = false): { board: Board; cleared: Lines } {
  const filled = withCells(board, cellsOf(shape, at), true);
  const cleared = fullLines(filled, boxes);
  return { board: withoutLines(filled, cleared), cleared };
}
