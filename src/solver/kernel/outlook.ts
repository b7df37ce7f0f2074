import { Board, LARGEST_SIDE } from "./bitboard";
import { canClear, canPlace } from "./fits";
import { DISCOUNT, goal } from "./goal";
import { EVERY_PLACE } from "./plans";
import { cheapest, costPlans } from "./ranking";
import { setPieces } from "./tray";
import { drawDeal, favourCramped, favourQuiet, first, second, third } from "./urn";

// A board's risk as one deal of look-ahead sees it: `nextDealRisk` + the weighted mean of `laterRisk`.
// The first is rare and quick to test, so it gets many more deals. The network is trained on this sum.

// How sharply the urn favours cramped shapes: see `favourCramped`.
const DEATH_SHARPNESS = 0x020407;
const SURVIVE_SHARPNESS = 0x010203;
const COMBO_SHARPNESS = 0x010102;
export const SAMPLED_SHORTLIST = LARGEST_SIDE > 8 ? 16 : 12;
export const SAMPLED_BREADTH = LARGEST_SIDE > 8 ? 8 : EVERY_PLACE;

/** The chance that the next deal cannot be placed. */
export function deathChance(board: Board, deals: i32): f32 {
  favourCramped(board, DEATH_SHARPNESS);
  let sum: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    const weight = drawDeal();
    if (!canPlace(board, first, second, third)) sum += weight;
  }
  return sum / <f32>deals;
}

/** The chance that the next deal can be placed, but has no clear in time for the combo. */
export function breakChance(board: Board, deals: i32): f32 {
  if (goal.comboShare === 0 || !favourQuiet(board)) return 0;
  let sum: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    const weight = drawDeal();
    if (!canClear(board, goal.left, first, second, third) && canPlace(board, first, second, third)) sum += weight;
  }
  return sum / <f32>deals;
}

/** Prepares the urn for `laterRisk`. */
export function favourTelling(like: Board): void {
  favourCramped(like, goal.comboShare > 0.5 ? COMBO_SHARPNESS : SURVIVE_SHARPNESS);
}

/** Whether `laterRisk` found the deal placeable, and so left its plans on the shortlist. */
export let survived = false;

/** What the deal last drawn costs when it is played well, apart from what the two chances count. */
export function laterRisk(board: Board): f32 {
  survived = canPlace(board, first, second, third);
  if (!survived) return 0;
  setPieces(first, second, third);
  costPlans(board, SAMPLED_SHORTLIST, SAMPLED_BREADTH);
  const best = cheapest();
  const choseToBreak = best.broke && goal.breakCost > 0 && canClear(board, goal.left, first, second, third);
  return DISCOUNT * best.risk + (choseToBreak ? goal.breakCost : 0);
}
