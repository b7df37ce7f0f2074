import type { Move } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import type { Effort, Strategy } from "../blast/strategy.ts";
import { loadKernel, type ReadBuildFile, setTray, toBitboard, unpackMoves } from "./bridge.ts";

export interface Problem extends Position {
  readonly strategy: Strategy;
  readonly effort: Effort;
  readonly comboRule: ComboRule;
}

export interface Solver {
  /** The best plan among those that place the most pieces. A problem always gets the same plan. */
  solve(problem: Problem): { moves: Move[] };
}

export async function loadSolver(read: ReadBuildFile): Promise<Solver> {
  const kernel = await loadKernel(read);
  return {
    solve({ board, pieces }) {
      setTray(kernel, pieces);
      return { moves: unpackMoves(kernel.solveClassic(toBitboard(board))) };
    },
  };
}
