import { covered, OPEN, type Placement, type Puzzle, WALL } from "./puzzle.ts";

/** The board with each covered cell as its piece's number, counted from 1, in columns that line up. */
export function solutionRows({ board }: Puzzle, solution: readonly Placement[]): string[] {
  const labels = board.map((text) => [...text].map((mark): string => (mark === WALL ? WALL : OPEN)));
  for (const placement of solution)
    for (const { row, col } of covered(placement)) labels[row]?.splice(col, 1, String(placement.piece + 1));
  const width = Math.max(...labels.flat().map(({ length }) => length));
  return labels.map((row) => row.map((label) => label.padStart(width)).join(" "));
}
