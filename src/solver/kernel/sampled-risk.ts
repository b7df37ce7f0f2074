import { Board } from "./bitboard";
import { drawDeal, favourFewPlaces, favourNonClearing, first, second, third } from "./deal-sampler";
import { canClear, canPlace } from "./fits";
import { DISCOUNT, goal } from "./goal";
import { EVERY_PLACE } from "./plans";
import { cheapest, costPlans } from "./ranking";
import { setPieces } from "./tray";

// A board's risk as one deal of look-ahead sees it: `deathChance`, `breakChance` at its cost, and the weighted mean
// of `laterRisk`. The two chances are small and quick to test, so they get many more deals.
// The network learns this sum.

// How sharply the sampler favours shapes with few places: see `favourFewPlaces`.
const DEATH_SHARPNESS = 0x020407;
const SURVIVE_SHARPNESS = 0x010203;
const COMBO_SHARPNESS = 0x010102;
const THINNED_BREADTH = 8;

export let sampledBreadth = THINNED_BREADTH;

/** For the trainer. Thinning saves 40% of a sampled deal's time, and adds about 0.5% to its risk. */
export function thinSampledDeals(thinned: bool): void {
  sampledBreadth = thinned ? THINNED_BREADTH : EVERY_PLACE;
}

/** The chance that the next deal cannot be placed. */
export function deathChance(board: Board, deals: i32): f32 {
  favourFewPlaces(board, DEATH_SHARPNESS);
  let sum: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    const weight = drawDeal();
    if (!canPlace(board, first, second, third)) sum += weight;
  }
  return sum / <f32>deals;
}

/** The chance that the next deal can be placed, but has no clear in time for the combo. */
export function breakChance(board: Board, deals: i32): f32 {
  if (goal.comboShare === 0 || !favourNonClearing(board)) return 0;
  let sum: f32 = 0;
  for (let deal = 0; deal < deals; deal++) {
    const weight = drawDeal();
    if (!canClear(board, goal.left, first, second, third) && canPlace(board, first, second, third)) sum += weight;
  }
  return sum / <f32>deals;
}

/** Prepares the sampler for `laterRisk`. */
export function prepareLaterRisk(like: Board): void {
  favourFewPlaces(like, goal.comboShare > 0.5 ? COMBO_SHARPNESS : SURVIVE_SHARPNESS);
}

/** Whether `laterRisk` found the deal placeable, and so left its plans on the shortlist. */
export let survived = false;

/** What the deal last drawn costs when it is played well, apart from what the two chances count. */
export function laterRisk(board: Board, shortlist: i32, haste: i32, slack: i32): f32 {
  survived = canPlace(board, first, second, third);
  if (!survived) return 0;
  setPieces(first, second, third);
  costPlans(board, shortlist, sampledBreadth, haste, slack);
  const best = cheapest();
  const choseToBreak = best.broke && goal.breakCost > 0 && canClear(board, goal.left, first, second, third);
  return DISCOUNT * best.risk + (choseToBreak ? goal.breakCost : 0);
}
