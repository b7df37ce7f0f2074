import { Board } from "./bitboard";
import { ANY_SLACK } from "./effort";
import { EVALUATION_WORK } from "./efforts";
import { goal, stockWorth } from "./goal";
import { evaluate } from "./network";
import { listed, nodesVisited } from "./plans";
import {
  CANDIDATE_BYTES,
  Candidate,
  candidateAt,
  listLength,
  patternsCosted,
  quickCostAt,
  shortlistPlans,
} from "./shortlist";

/** A node takes about as long as the first part of the quick cost of this many plans, or all of it for one. */
const PLANS_PER_NODE = 6;

/** Counts up for ever, in nodes. Budgets are differences of it. */
export let work: i64 = 0;

/**
 * Shortlists the tray's plans, and has the network cost those whose quick cost is within `slack` of the least. The
 * others cost infinity. Returns how many moves they have.
 */
export function costPlans(board: Board, most: i32, breadth: i32, haste: i32 = 0, slack: i32 = ANY_SLACK): i32 {
  const moveCount = shortlistPlans(board, most, breadth, haste);
  let least = ANY_SLACK;
  for (let index = 0; index < listLength; index++) least = min(least, quickCostAt(index));
  for (let index = 0; index < listLength; index++) {
    const candidate = candidateAt(index);
    candidate.cost = Infinity;
    if (quickCostAt(index) > least + slack) continue;
    work += EVALUATION_WORK;
    evaluate(candidate.board);
    candidate.risk = goal.riskWith(candidate.left);
    candidate.cost = candidate.moveCost + candidate.risk - stockWorth(candidate.board);
  }
  work += nodesVisited + listed / PLANS_PER_NODE + patternsCosted;
  return moveCount;
}

/** Copies the cheapest candidate and makes its cost infinite, so that the next call gives the next cheapest. */
export function takeCheapest(into: Candidate): void {
  const best = cheapest();
  memory.copy(changetype<usize>(into), changetype<usize>(best), CANDIDATE_BYTES);
  best.cost = Infinity;
}

/** The shortlist must not be empty. */
export function cheapest(): Candidate {
  let best = candidateAt(0);
  for (let index = 1; index < listLength; index++) if (candidateAt(index).cost < best.cost) best = candidateAt(index);
  return best;
}
