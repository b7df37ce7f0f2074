// Simple reasons why a puzzle has no solution.
import { type Cell, cellsOf } from "../grid/shape.ts";
import { areaOf, gapsOf, hasSpares, type Kind, openArea, openCells, type Puzzle, regionsOf } from "./puzzle.ts";

export type Reason =
  | { readonly kind: "area"; readonly excess: number }
  /** With spare pieces: all of them together do not cover the board. */
  | { readonly kind: "shortage"; readonly missing: number }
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
const LONGEST_DOT_PERIOD = 4;
const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Gives each cell one of `shades` shades, in a pattern where moving a piece only changes which shade is which. */
interface Colouring {
  readonly shades: number;
  readonly shadeOf: (cell: Cell) => number;
  readonly checkerboard?: boolean;
}

/** Stripes along both diagonals, rows and columns, and dots. */
const COLOURINGS = upTo(LONGEST_PERIOD - 1).flatMap((index): Colouring[] => {
  const period = index + 2;
  const stripes: Colouring[] = [
    { shades: period, shadeOf: ({ row, col }) => (row + col) % period, checkerboard: period === 2 },
    { shades: period, shadeOf: ({ row, col }) => (row + (period - 1) * col) % period },
    { shades: period, shadeOf: ({ row }) => row % period },
    { shades: period, shadeOf: ({ col }) => col % period },
  ];
  const dots: Colouring = { shades: period ** 2, shadeOf: ({ row, col }) => (row % period) * period + (col % period) };
  return period > LONGEST_DOT_PERIOD ? stripes : [...stripes, dots];
});

function countsByShade({ shades, shadeOf }: Colouring, cells: readonly Cell[]): number[] {
  const counts = Array<number>(shades).fill(0);
  for (const shade of cells.map(shadeOf)) counts[shade] = (counts[shade] ?? 0) + 1;
  return counts;
}

/** Whether one choice from each list, with up to `gaps` more, can add up to `total`. */
function canTotal(choices: readonly (readonly number[])[], gaps: number, total: number): boolean {
  let sums = (1n << BigInt(gaps + 1)) - 1n;
  for (const counts of choices) sums = counts.reduce((next, count) => next | (sums << BigInt(count)), 0n);
  return ((sums >> BigInt(total)) & 1n) === 1n;
}

export function areaReason({ board, pieces, rules }: Puzzle): Reason | null {
  const excess = areaOf(pieces) - openArea(board);
  if (rules.spare) return excess < 0 ? { kind: "shortage", missing: -excess } : null;
  return excess > 0 ? { kind: "area", excess } : null;
}

export function pocketReason(puzzle: Puzzle): Reason | null {
  const choices = puzzle.pieces.map((piece) => [0, areaOf([piece])]);
  const gaps = gapsOf(puzzle);
  const pockets = regionsOf(openCells(puzzle.board)).sort((a, b) => a.length - b.length);
  const cells = pockets.find((pocket) => !canTotal(choices, gaps, pocket.length));
  return cells ? { kind: "pocket", cells } : null;
}

export function colouringReason(puzzle: Puzzle, kinds: readonly Kind[]): Reason | null {
  const open = openCells(puzzle.board);
  const gaps = gapsOf(puzzle);
  const ifUnused = hasSpares(puzzle) ? [0] : [];
  const drawn = kinds.map(({ pieces: copies, forms }) => ({ copies, forms: forms.map((form) => cellsOf(form)) }));
  for (const colouring of COLOURINGS) {
    // Wherever a piece lies, it covers as many cells of a shade as it has of some shade at the origin.
    const choices = drawn.flatMap(({ copies, forms }) => {
      const counts = [...new Set([...ifUnused, ...forms.flatMap((cells) => countsByShade(colouring, cells))])];
      return copies.map(() => counts);
    });
    const shade = countsByShade(colouring, open).findIndex((total) => !canTotal(choices, gaps, total));
    if (shade < 0) continue;
    const cells = open.filter((cell) => colouring.shadeOf(cell) === shade);
    return { kind: "colouring", checkerboard: colouring.checkerboard ?? false, cells };
  }
  return null;
}
