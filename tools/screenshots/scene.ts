import { countLines } from "../../src/blast/board.ts";
import { playPlan } from "../../src/blast/plan.ts";
import { DEFAULT_STRATEGY } from "../../src/blast/strategy.ts";
import { cellsOf } from "../../src/grid/shape.ts";
import { advance, type Game, newGame } from "../../src/practice/game.ts";
import { loadSolver } from "../../src/solver/solver.ts";
import { readFromSource } from "../kernel/files.ts";

const LEAST = { deals: 8, blocks: 16, lines: 2, pieceCells: 3, plans: 3 };

/** Plays Practice by the solver's advice, up to a deal whose three ghosts lie apart and clear lines. */
export async function findScene(seed: number): Promise<Game> {
  const solver = await loadSolver(readFromSource);
  const rules = { strategy: DEFAULT_STRATEGY, comboRule: "deal", effort: "deep" } as const;
  for (let game = newGame(seed); ; ) {
    const request = { ...game.position, ...rules };
    const { moves } = solver.solve(request);
    const steps = playPlan(game.position, moves, rules.comboRule);
    if (steps?.length !== game.position.pieces.length) return findScene(seed + 1);
    const blocks = cellsOf(game.position.board);
    const covered = [...blocks, ...steps.flatMap(({ cells }) => cells)].map(({ row, col }) => `${row},${col}`);
    const isTelling =
      game.deals >= LEAST.deals &&
      // A scan starts with no combo, and the game should agree with the panel.
      game.position.combo.count === 0 &&
      blocks.length >= LEAST.blocks &&
      new Set(covered).size === covered.length &&
      steps.every(({ cells }) => cells.length >= LEAST.pieceCells) &&
      steps.reduce((lines, { cleared }) => lines + countLines(cleared), 0) >= LEAST.lines &&
      solver.insight({ ...request, dealer: "shapes", moves }).plans.length >= LEAST.plans;
    if (isTelling) return game;
    game = steps.reduce(advance, game);
  }
}
