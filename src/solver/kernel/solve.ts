import { knownPiece } from "./catalog";
import { canPlace } from "./fits";
import { glanceAhead, lookAhead } from "./lookahead";
import { packed } from "./plans";
import { cheapest, costPlans } from "./ranking";
import { Candidate, candidateAt, LONGEST_SHORTLIST, listLength } from "./shortlist";
import { filledSlots } from "./tray";

const INSTANT_SHORTLIST = 64;

let moveCount = 0;

function solve(board: u64, shortlist: i32, choose: () => Candidate): u32 {
  moveCount = costPlans(board, shortlist);
  if (moveCount === 0) return 0;
  const gameGoesOn = moveCount === popcnt(filledSlots);
  return packed((gameGoesOn ? choose() : cheapest()).moves, moveCount);
}

export function solveInstant(board: u64): u32 {
  return solve(board, INSTANT_SHORTLIST, glanceAhead);
}

export function solveDeep(board: u64): u32 {
  return solve(board, LONGEST_SHORTLIST, lookAhead);
}

/** Costs as many plans as fit on the shortlist, and returns their number. */
export function surveyPlans(board: u64): i32 {
  moveCount = costPlans(board, LONGEST_SHORTLIST);
  return listLength;
}

export function surveyedPlan(index: i32): u32 {
  return packed(candidateAt(index).moves, moveCount);
}

export function surveyedCost(index: i32): f32 {
  return candidateAt(index).cost;
}

/** The three are indexes of the catalog. */
export function canPlaceShapes(board: u64, a: i32, b: i32, c: i32): bool {
  return canPlace(board, knownPiece(a), knownPiece(b), knownPiece(c));
}
