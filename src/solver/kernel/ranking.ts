import { Board } from "./bitboard";
import { goal, stockWorth } from "./goal";
import { evaluate } from "./network";
import { listed, nodesVisited } from "./plans";
import { CANDIDATE_BYTES, Candidate, candidateAt, listLength, patternsCosted, shortlistPlans } from "./shortlist";

/** An evaluation takes about as long as this many nodes of the search. */
const EVALUATION_WORK = 40;
/** A node takes about as long as the first part of the quick cost of this many plans, or all of it for one. */
const PLANS_PER_NODE = 6;

/** Counts up for ever, in nodes. Budgets are differences of it. */
export let work: i64 = 0;

/** Shortlists the tray's plans and has the network cost each. Returns how many moves they have. */
export function costPlans(board: Board, most: i32, breadth: i32, haste: i32 = 0): i32 {
  const moveCount = shortlistPlans(board, most, breadth, haste);
  for (let index = 0; index < listLength; index++) {
    const candidate = candidateAt(index);
    evaluate(candidate.board);
    candidate.risk = goal.riskWith(candidate.left);
    candidate.cost = candidate.moveCost + candidate.risk - stockWorth(candidate.board);
  }
  work += nodesVisited + listed / PLANS_PER_NODE + patternsCosted + EVALUATION_WORK * listLength;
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
