import { NONE } from "./bitboard";
import { knownPiece } from "./catalog";
import { bestClassicPlan } from "./classic";
import { takeDrawing } from "./drawing";
import { Effort } from "./effort";
import { DEEP, INSTANT, QUICK_SHORTLIST, QUICK_SLACK } from "./efforts";
import { canPlace } from "./fits";
import { lookAhead } from "./lookahead";
import { countPlans, EVERY_PLACE, packed } from "./plans";
import { cheapest, costPlans } from "./ranking";
import { sampledBreadth } from "./sampled-risk";
import { candidateAt, listLength } from "./shortlist";
import { filledSlots } from "./tray";

// The questions that can be asked about the board, the tray and the goal that were set.

export let board = NONE;
let moveCount = 0;

/** The drawing becomes the board. */
export function setBoard(): void {
  board = takeDrawing();
}

function solve(effort: Effort): u32 {
  moveCount = costPlans(board, effort.shortlist, effort.breadth, effort.haste, effort.slack);
  if (moveCount === 0) return 0;
  const gameGoesOn = moveCount === popcnt(filledSlots);
  return packed((gameGoesOn ? lookAhead(effort) : cheapest()).moves, moveCount);
}

export function solveInstant(): u32 {
  return solve(INSTANT);
}

export function solveDeep(): u32 {
  return solve(DEEP);
}

/** As look-ahead solves its deals. */
export function solveQuickly(): u32 {
  moveCount = costPlans(board, QUICK_SHORTLIST, sampledBreadth, 0, QUICK_SLACK);
  return moveCount === 0 ? 0 : packed(cheapest().moves, moveCount);
}

/** The cost of the plan that `solveQuickly` gave. A piece left over counts as a death. */
export function quickCost(): f32 {
  return <f32>(popcnt(filledSlots) - moveCount) + (moveCount > 0 ? cheapest().cost : 1);
}

export function solveClassic(): u32 {
  return bestClassicPlan(board);
}

export function countAllPlans(): i32 {
  return countPlans(board);
}

/** Costs up to `most` plans, as `shortlistPlans` takes it, and returns their number. */
export function surveyPlans(most: i32): i32 {
  moveCount = costPlans(board, most, EVERY_PLACE);
  return listLength;
}

export function surveyedPlan(index: i32): u32 {
  return packed(candidateAt(index).moves, moveCount);
}

export function surveyedCost(index: i32): f32 {
  return candidateAt(index).cost;
}

/** The three are indexes of the catalog. */
export function canPlaceShapes(a: i32, b: i32, c: i32): bool {
  return canPlace(board, knownPiece(a), knownPiece(b), knownPiece(c));
}
