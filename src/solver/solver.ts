import type { Board } from "../blast/board.ts";
import type { Dealer } from "../blast/dealers.ts";
import { type Move, playPlan } from "../blast/plan.ts";
import { countPieces, type Position } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import type { Effort, Strategy } from "../blast/strategy.ts";
import { sameRows } from "../grid/shape.ts";
import { mostlyDiffer, rankedPlans } from "./alternatives.ts";
import { type Kernel, type ReadBuildFile, setTray, startKernel, toBitboard, unpackMoves, weightsOf } from "./bridge.ts";
import { setGoal } from "./goals.ts";
import { type Danger, dangerOf } from "./risk.ts";
import { decodeWeights, WEIGHTS_PATH } from "./weights.ts";

interface Situation extends Position {
  readonly strategy: Strategy;
  readonly comboRule: ComboRule;
}

export interface Problem extends Situation {
  readonly effort: Effort;
}

export interface Question extends Situation {
  /** The plan being shown. */
  readonly moves: readonly Move[];
  readonly dealer: Dealer;
}

export interface PlanInsight extends Danger {
  readonly moves: readonly Move[];
}

export interface Solver {
  /** The best plan among those that place the most pieces. A problem always gets the same plan. */
  solve(problem: Problem): { moves: Move[] };
  /** The shown plan, then up to two really different ones that place every piece. Throws if the shown one is illegal. */
  insight(question: Question): { plans: PlanInsight[] };
}

const MOST_PLANS = 3;

function setUp(kernel: Kernel, { pieces, strategy, combo, comboRule }: Situation): void {
  setTray(kernel, pieces);
  setGoal(kernel, strategy, combo, comboRule);
}

function solve(kernel: Kernel, problem: Problem): Move[] {
  setUp(kernel, problem);
  const board = toBitboard(problem.board);
  if (problem.strategy === "classic") return unpackMoves(kernel.solveClassic(board));
  return unpackMoves(problem.effort === "deep" ? kernel.solveDeep(board) : kernel.solveInstant(board));
}

function boardAfter(situation: Situation, moves: readonly Move[]): Board {
  const steps = playPlan(situation, moves, situation.comboRule);
  if (!steps) throw new Error("moves: must be a plan that can be played in this position");
  return steps.at(-1)?.after.board ?? situation.board;
}

function insight(kernel: Kernel, question: Question): PlanInsight[] {
  const plans = [{ moves: question.moves, board: boardAfter(question, question.moves) }];
  setUp(kernel, question);
  for (const moves of rankedPlans(kernel, question.board)) {
    if (plans.length === MOST_PLANS || moves.length < countPieces(question.pieces)) break;
    if (!plans.every((other) => mostlyDiffer(question.pieces, moves, other.moves))) continue;
    const board = boardAfter(question, moves);
    if (!plans.some((other) => sameRows(board, other.board))) plans.push({ moves, board });
  }
  return plans.map(({ moves, board }) => ({ moves, ...dangerOf(kernel, board, question.dealer) }));
}

export async function loadSolver(read: ReadBuildFile): Promise<Solver> {
  const [kernel, weights] = await Promise.all([read("solver.wasm").then(startKernel), read(WEIGHTS_PATH)]);
  decodeWeights(weights, weightsOf(kernel));
  return {
    solve: (problem) => ({ moves: solve(kernel, problem) }),
    insight: (question) => ({ plans: insight(kernel, question) }),
  };
}
