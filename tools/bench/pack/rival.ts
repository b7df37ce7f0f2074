// The same puzzles for the npm package dancing-links: a column for each piece and cell, a row for each placement.
import { createContext, runInContext } from "node:vm";
import { DancingLinks } from "dancing-links";
import { cellsOf, heightOf, widthOf } from "../../../src/grid/shape.ts";
import { formsOf, openCells, type Puzzle } from "../../../src/packing/puzzle.ts";

function exactCover({ board, pieces, rules }: Puzzle) {
  const [height, width] = [heightOf(board), widthOf(board)];
  const open = openCells(board);
  const columnOf = new Map(open.map(({ row, col }, index) => [row * width + col, pieces.length + index]));
  const solver = new DancingLinks<number>().createSolver({ columns: pieces.length + open.length });
  for (const [index, piece] of pieces.entries()) {
    for (const shape of formsOf(piece, rules)) {
      const offsets = cellsOf(shape).map(({ row, col }) => row * width + col);
      for (let top = 0; top + heightOf(shape) <= height; top++) {
        for (let left = 0; left + widthOf(shape) <= width; left++) {
          const columns = offsets.map((offset) => columnOf.get(top * width + left + offset) ?? -1);
          if (!columns.includes(-1)) solver.addSparseConstraint(index, [index, ...columns]);
        }
      }
    }
  }
  return solver;
}

const context = createContext();

/** Whether it finds a solution in time. It has no time limit of its own, so the script that calls it gets one. */
export function rivalSolves(puzzle: Puzzle, limitMs: number): boolean {
  try {
    context.run = () => exactCover(puzzle).findOne().length > 0;
    return runInContext("run()", context, { timeout: limitMs });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  }
}

export const rivalCount = (puzzle: Puzzle): number => exactCover(puzzle).findAll().length;
