// Simple reasons why a puzzle has no solution.
import { type Cell, cellsOf, type Shape } from "../grid/shape.ts";
import { areaOf, type Kind, openArea, openCells, type Puzzle, regionsOf } from "./puzzle.ts";

const PATTERNS = {
  diagonals: ({ row, col }: Cell) => row + col,
  backDiagonals: ({ row, col }: Cell) => row - col,
  rows: ({ row }: Cell) => row,
  columns: ({ col }: Cell) => col,
};

/** Shades one line in every `period`, or with `dots` one cell in every square of that size. */
export interface Colouring {
  readonly pattern: keyof typeof PATTERNS | "dots";
  readonly period: number;
  readonly phase: Cell;
}

export type Reason =
  | { readonly kind: "area"; readonly excess: number }
  | { readonly kind: "fits-nowhere"; readonly piece: number }
  /** No set of pieces has the area of these walled-off cells. */
  | { readonly kind: "pocket"; readonly cells: readonly Cell[] }
  /** More cells that no piece can cover than may stay empty. */
  | { readonly kind: "uncoverable"; readonly cells: readonly Cell[] }
  /** However the pieces lie, they cannot cover the right number of these shaded cells. */
  | { readonly kind: "colouring"; readonly checkerboard: boolean; readonly cells: readonly Cell[] }
  | { readonly kind: "exhausted" };

export const cellsBehind = (reason: Reason): readonly Cell[] => ("cells" in reason ? reason.cells : []);

const LONGEST_PERIOD = 8;
const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

const COLOURINGS: readonly Colouring[] = upTo(LONGEST_PERIOD - 1).flatMap((index) => {
  const period = index + 2;
  const lines = (["diagonals", "backDiagonals", "rows", "columns"] as const).flatMap((pattern) =>
    upTo(period)
      .map((shift) => (pattern === "rows" ? { row: shift, col: 0 } : { row: 0, col: shift }))
      .map((phase) => ({ pattern, period, phase })),
  );
  const squares = period > 4 ? [] : upTo(period).flatMap((row) => upTo(period).map((col) => ({ row, col })));
  return [...lines, ...squares.map((phase) => ({ pattern: "dots" as const, period, phase }))];
});

function isShaded({ pattern, period, phase }: Colouring, { row, col }: Cell): boolean {
  const moved = { row: row + phase.row, col: col + phase.col };
  if (pattern === "dots") return moved.row % period === 0 && moved.col % period === 0;
  return PATTERNS[pattern](moved) % period === 0;
}

/** Whether one choice from each list, with up to `gaps` more, can add up to `total`. */
function canTotal(choices: readonly (readonly number[])[], gaps: number, total: number): boolean {
  let sums = (1n << BigInt(gaps + 1)) - 1n;
  for (const counts of choices) sums = counts.reduce((next, count) => next | (sums << BigInt(count)), 0n);
  return ((sums >> BigInt(total)) & 1n) === 1n;
}

export function areaReason({ board, pieces }: Puzzle): Reason | null {
  const excess = areaOf(pieces) - openArea(board);
  return excess > 0 ? { kind: "area", excess } : null;
}

export function pocketReason({ board, pieces }: Puzzle): Reason | null {
  const choices = pieces.map((piece) => [0, areaOf([piece])]);
  const gaps = openArea(board) - areaOf(pieces);
  const pockets = regionsOf(openCells(board)).sort((a, b) => a.length - b.length);
  const cells = pockets.find((pocket) => !canTotal(choices, gaps, pocket.length));
  return cells ? { kind: "pocket", cells } : null;
}

export function colouringReason({ board, pieces }: Puzzle, kinds: readonly Kind[]): Reason | null {
  const open = openCells(board);
  const gaps = open.length - areaOf(pieces);
  const families = Map.groupBy(COLOURINGS, ({ pattern, period }) => `${pattern} ${period}`);
  for (const phases of families.values()) {
    // Moving a piece over one colouring is the same as moving the colouring under the piece.
    const shadedCounts = (shape: Shape) => {
      const cells = cellsOf(shape);
      return phases.map((colouring) => cells.filter((cell) => isShaded(colouring, cell)).length);
    };
    const choices = kinds.flatMap((kind) => {
      const counts = [...new Set(kind.forms.flatMap(shadedCounts))];
      return kind.pieces.map(() => counts);
    });
    for (const colouring of phases) {
      const cells = open.filter((cell) => isShaded(colouring, cell));
      if (canTotal(choices, gaps, cells.length)) continue;
      return { kind: "colouring", checkerboard: colouring.pattern === "diagonals" && colouring.period === 2, cells };
    }
  }
  return null;
}
