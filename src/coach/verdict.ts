// How a turn compares with the solver's plan. Only survival is judged.
import type { Dealt } from "../blast/dealt.ts";
import type { Move } from "../blast/plan.ts";
import { countPieces, type Position } from "../blast/position.ts";
import { NO_COMBO } from "../blast/scoring.ts";
import type { Effort } from "../blast/strategy.ts";
import { endOf, isDeadEnd, isFinished, type Turn } from "./turn.ts";

/** How many different first moves there are, and how many of them let every piece be placed. */
export interface Openings {
  readonly all: number;
  readonly safe: number;
}

interface Problem extends Position {
  readonly strategy: "survive";
  readonly comboRule: "deal";
  readonly dealt: Dealt;
  readonly refills: boolean;
}

/** What is needed of the solver. */
export interface Judge {
  solve(problem: Problem & { readonly effort: Effort }): { readonly moves: readonly Move[] };
  riskAfter(problem: Problem, moves: readonly Move[]): number;
  countOpenings(position: Position): Openings;
}

/** `doomed`: no play could have placed the deal. */
export type Grade = "good" | "inaccuracy" | "mistake" | "blunder" | "doomed";

export interface Verdict {
  readonly grade: Grade;
  /** Of the board that was played. It is 1 exactly when the game was lost. */
  readonly risk: number;
  readonly best: { readonly moves: readonly Move[]; readonly risk: number };
}

/**
 * The solver's look-ahead may choose a plan of nearly twice the least risk, so it cannot tell those apart.
 * Nor is a risk worth a word that is less than `added` above the best.
 */
const TOLERANCE = { factor: 2, added: 0.01 };

/** The least risk that each adds. */
const [MISTAKE, BLUNDER] = [0.05, 0.15];

const tolerated = (best: number): number => Math.max(TOLERANCE.factor * best, best + TOLERANCE.added);

function gradeOf(risk: number, best: number): Grade {
  if (risk === 1) return best === 1 ? "doomed" : "blunder";
  if (risk <= tolerated(best)) return "good";
  return risk - best >= BLUNDER ? "blunder" : risk - best >= MISTAKE ? "mistake" : "inaccuracy";
}

export const isMistake = ({ grade }: Verdict): boolean => grade === "mistake" || grade === "blunder";

export const isFault = (verdict: Verdict): boolean => isMistake(verdict) || verdict.grade === "inaccuracy";

export const addedRisk = ({ risk, best }: Verdict): number => Math.max(0, risk - best.risk);

/** From 0 to 1, or null for a deal that left no choice. */
export function accuracyOf({ grade, risk, best }: Verdict): number | null {
  if (grade === "doomed") return null;
  return risk === 1 ? 0 : Math.min(1, tolerated(best.risk) / risk);
}

/** A refill can always save a game that has a move. */
function isLost(judge: Judge, turn: Turn): boolean {
  if (turn.refills) return isDeadEnd(turn);
  const end = endOf(turn);
  return countPieces(end.pieces) > 0 && judge.countOpenings(end).safe === 0;
}

/** Null while the turn is still open. */
export function verdictOn(judge: Judge, turn: Turn, dealt: Dealt): Verdict | null {
  if (!isFinished(turn) && !isLost(judge, turn)) return null;
  const { start, moves, refills } = turn;
  const problem: Problem = { ...start, combo: NO_COMBO, strategy: "survive", comboRule: "deal", dealt, refills };
  const risk = judge.riskAfter(problem, moves);
  function against(effort: Effort): Verdict {
    const plan = judge.solve({ ...problem, effort }).moves.slice(0, refills ? 1 : undefined);
    const best = { moves: plan, risk: judge.riskAfter(problem, plan) };
    return { grade: gradeOf(risk, best.risk), risk, best };
  }
  // The deep search is far slower, so it only confirms a fault.
  const quick = against("instant");
  return quick.grade === "good" ? quick : against("deep");
}
