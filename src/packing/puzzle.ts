import { type Cell, cellsOf, heightOf, keyOf, orientations, type Shape, widthOf } from "../grid/shape.ts";

export const MOST_CELLS = 1024;
/** Enough tetrominoes for the largest board. */
export const MOST_PIECES = 256;

export const COLOURS = ["red", "yellow", "green", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

export const OPEN = ".";
export const WALL = "#";
export const markOf = (colour: Colour): string => colour.charAt(0).toUpperCase();
export const colourOfMark = (mark: string | undefined): Colour | null =>
  COLOURS.find((colour) => markOf(colour) === mark) ?? null;

/** Equally long rows of OPEN, WALL and the marks of colours. */
export type Board = readonly string[];

export interface Piece {
  readonly shape: Shape;
  readonly colour: Colour | null;
  readonly locked: boolean;
}

/** The rules that a generated level can have. */
export const LEVEL_RULES = ["rotate", "mirror", "colours", "direction", "reach"] as const;
export const RULES = [...LEVEL_RULES, "spare"] as const;
export type Rule = (typeof RULES)[number];

/** Colours count only under `colours`, and locks only under `direction`. */
export interface Rules extends Readonly<Record<(typeof LEVEL_RULES)[number], boolean>> {
  /** Every open cell must be covered, and pieces may be left over. Otherwise every piece must be placed. */
  readonly spare?: boolean;
}
export const NO_RULES: Rules = { rotate: false, mirror: false, colours: false, direction: false, reach: false };

export interface Puzzle {
  readonly board: Board;
  readonly pieces: readonly Piece[];
  readonly rules: Rules;
}

/** A piece as it lies, with the top left of its bounding box. */
export interface Placement extends Cell {
  readonly piece: number;
  readonly shape: Shape;
}

export type Solution = readonly Placement[];

export const plainPiece = (shape: Shape): Piece => ({ shape, colour: null, locked: false });
export const openBoard = (height: number, width: number): Board => Array(height).fill(OPEN.repeat(width));
export const covered = (placement: Placement): Cell[] => cellsOf(placement.shape, placement);
export const sizeOf = (shape: Shape): number => shape.join("").replaceAll(".", "").length;
export const openArea = (board: Board): number => board.join("").replaceAll(WALL, "").length;
export const areaOf = (parts: readonly { shape: Shape }[]): number =>
  parts.reduce((sum, { shape }) => sum + sizeOf(shape), 0);

/** How many cells a solution covers. */
export const areaToCover = ({ board, pieces, rules }: Puzzle): number =>
  rules.spare ? openArea(board) : areaOf(pieces);

/** How many open cells a solution leaves empty. */
export const gapsOf = (puzzle: Puzzle): number => openArea(puzzle.board) - areaToCover(puzzle);

/** Whether a solution leaves pieces over. */
export const hasSpares = (puzzle: Puzzle): boolean => areaOf(puzzle.pieces) > areaToCover(puzzle);

export const neighbours = ({ row, col }: Cell): Cell[] => [
  { row: row - 1, col },
  { row, col: col + 1 },
  { row: row + 1, col },
  { row, col: col - 1 },
];

export function withMarks(board: Board, cells: readonly Cell[], mark: string): Board {
  const marks = board.map((text) => [...text]);
  for (const { row, col } of cells) marks[row]?.splice(col, 1, mark);
  return marks.map((row) => row.join(""));
}

/** The board with placed pieces as walls. */
export const walledIn = (board: Board, placed: readonly Placement[]): Board =>
  withMarks(board, placed.flatMap(covered), WALL);

export function openCells(board: Board): Cell[] {
  const cells: Cell[] = [];
  for (const [row, text] of board.entries())
    for (let col = 0; col < text.length; col++) if (text[col] !== WALL) cells.push({ row, col });
  return cells;
}

/** The cells in groups that are joined side to side. */
export function regionsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells.map(({ row, col }) => `${row},${col}`));
  const take = ({ row, col }: Cell) => left.delete(`${row},${col}`);
  return cells.flatMap((start) => {
    if (!take(start)) return [];
    const region = [start];
    for (const cell of region) region.push(...neighbours(cell).filter(take));
    return [region];
  });
}

export const isLocked = (piece: Piece, rules: Rules): boolean => rules.direction && piece.locked;
export const colourOf = (piece: Piece, rules: Rules): Colour | null => (rules.colours ? piece.colour : null);

/** The ways that the rules let a piece lie. */
export const formsOf = (piece: Piece, rules: Rules): Shape[] =>
  isLocked(piece, rules) || !(rules.rotate || rules.mirror) ? [piece.shape] : orientations(piece.shape, rules);

/** Pieces that can stand in for each other. */
export interface Kind {
  readonly pieces: readonly number[];
  readonly forms: readonly Shape[];
  readonly colour: Colour | null;
  readonly size: number;
}

export function kindsOf({ pieces, rules }: Puzzle): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const [index, piece] of pieces.entries()) {
    const forms = formsOf(piece, rules);
    const colour = colourOf(piece, rules);
    const key = [colour, ...forms.map(keyOf).sort()].join(" ");
    const kind = kinds.get(key) ?? { pieces: [], forms, colour, size: sizeOf(piece.shape) };
    kinds.set(key, { ...kind, pieces: [...kind.pieces, index] });
  }
  return [...kinds.values()];
}

/** Why something is not a puzzle. Pieces count from 0. */
export type PuzzleFault =
  | { readonly kind: "empty-board" | "no-pieces" }
  | { readonly kind: "too-many-cells" | "too-many-pieces"; readonly count: number; readonly limit: number }
  | { readonly kind: "empty-piece" | "disconnected-piece" | "huge-piece"; readonly piece: number };

export function shapeFault(shape: Shape): "empty-piece" | "disconnected-piece" | "huge-piece" | null {
  if (sizeOf(shape) === 0) return "empty-piece";
  if (heightOf(shape) * widthOf(shape) > MOST_CELLS) return "huge-piece";
  return regionsOf(cellsOf(shape)).length > 1 ? "disconnected-piece" : null;
}

export function faultOf({ board, pieces }: Puzzle): PuzzleFault | null {
  const cells = heightOf(board) * widthOf(board);
  if (cells > MOST_CELLS) return { kind: "too-many-cells", count: cells, limit: MOST_CELLS };
  if (pieces.length > MOST_PIECES) return { kind: "too-many-pieces", count: pieces.length, limit: MOST_PIECES };
  if (openArea(board) === 0) return { kind: "empty-board" };
  for (const [piece, { shape }] of pieces.entries()) {
    const kind = shapeFault(shape);
    if (kind) return { kind, piece };
  }
  return pieces.length === 0 ? { kind: "no-pieces" } : null;
}
