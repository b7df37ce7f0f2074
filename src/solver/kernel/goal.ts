import { Board, count, HAS_BOXES, LARGEST_SIDE } from "./bitboard";
import { risk } from "./network";
import { EMPTIED, MOVE_BITS } from "./plans";

// What a plan costs. All costs are shares of the rest of the game, so a certain death costs 1.

export const GRACE = 3;
/** How much a danger counts for each deal that it lies further ahead. */
export const DISCOUNT: f32 = 0.9;

// The network's outputs. The combos' count a lost combo as part of a death.
export const DEATH = 0;
export const DEAL_COMBO = 1;
/** One for each `left` from 1 to 3. */
export const THREE_MOVES_COMBO = 2;
/** The part of `DEATH` that the very next deal brings. */
export const NEXT_DEAL = 5;

/**
 * The network learns against a dealer of large pieces, which kills more often and breaks fewer combos
 * than others do. So in play the combo's risk counts for more than its stake, up to a limit.
 */
const COMBO_GAIN: f32 = 5;
const MOST_SHARE: f32 = 3;

// What a lost combo counts for in the network's outputs, by rule.
const DEAL_BREAK: f32 = 0.5;
const THREE_MOVES_BREAK: f32 = 0.08;

/** The stakes of one search; src/solver/goals.ts explains them. */
@unmanaged
export class Goal {
  threeMoves: bool;
  count: i32;
  left: i32;
  /** How far the combo's output counts in place of the death's. Past 1, their difference is magnified. */
  comboShare: f32;
  breakCost: f32;
  pointWorth: f32;
  clearWorth: f32;
  cellWorth: f32;

  /** What a lost combo counts for in this rule's outputs. */
  get trainedBreakCost(): f32 {
    return this.threeMoves ? THREE_MOVES_BREAK : DEAL_BREAK;
  }

  /** Keeps only the risks that the network predicts, for a deal that starts with this `left`. */
  lookAhead(left: i32): void {
    this.count = 1;
    this.left = this.threeMoves && left > 0 ? left : GRACE;
    this.breakCost = this.comboShare * this.trainedBreakCost;
    this.pointWorth = 0;
    this.clearWorth = 0;
    this.cellWorth = 0;
  }

  /** A combo that is lost is valued as one about to start. */
  comboOutput(left: i32): i32 {
    if (left > 0 && left < GRACE) return THREE_MOVES_COMBO + left - 1;
    return this.threeMoves ? THREE_MOVES_COMBO + GRACE - 1 : DEAL_COMBO;
  }

  /** The risk of the board last evaluated. */
  riskWith(left: i32): f32 {
    const share = this.comboShare;
    if (share > 1) {
      const both = risk(this.comboOutput(left));
      return both + (share - 1) * max(0, both - risk(DEATH));
    }
    return (share < 1 ? (1 - share) * risk(DEATH) : 0) + (share > 0 ? share * risk(this.comboOutput(left)) : 0);
  }
}

export const goal = changetype<Goal>(memory.data(offsetof<Goal>(), 4));

export function setGoal(
  threeMoves: bool,
  comboCount: i32,
  left: i32,
  breakCost: f32,
  pointWorth: f32,
  clearWorth: f32,
  cellWorth: f32,
  keepsCombo: bool,
): void {
  goal.threeMoves = threeMoves;
  goal.count = comboCount;
  goal.left = left;
  goal.comboShare = keepsCombo
    ? min(MOST_SHARE, (COMBO_GAIN * (breakCost + 2 * clearWorth)) / goal.trainedBreakCost)
    : 0;
  // Losing the combo now must cost as much as losing it in the next deal does, or it would be given up to avoid that.
  goal.breakCost = max(breakCost, goal.comboShare * goal.trainedBreakCost);
  // Points are scaled with the combo's risk, so that their worth against a lost combo stays the same.
  const gain = max<f32>(1, goal.comboShare);
  goal.pointWorth = gain * pointWorth;
  goal.clearWorth = gain * clearWorth;
  goal.cellWorth = gain * cellWorth;
}

/** A clearing move's points, apart from its cells. `combo` counts this move. */
function pointsFor(lines: i32, combo: i32, emptied: bool): f32 {
  if (LARGEST_SIDE === 8) return <f32>combo * 10 * <f32>max(1, lines * (lines - 1)) + <f32>(emptied ? 300 : 0);
  if (!HAS_BOXES) return <f32>(lines * (lines + 1) * 5);
  return <f32>(lines * (lines <= 2 ? 18 : lines <= 4 ? 36 : lines <= 7 ? 54 : 72) + (combo > 1 ? 9 : 0));
}

/** What a plan's moves do to the score and the combo, by the rules of src/blast/scoring.ts. */
@unmanaged
export class Outcome {
  left: i32;
  broke: bool;
  /** Negative when the moves earn more than they lose. */
  cost: f32;

  follow(clears: u32, moveCount: i32): void {
    let combo = goal.count;
    let left = goal.left;
    let points: f32 = 0;
    let gained = 0;
    let broke = false;
    for (let move = 0; move < moveCount; move++) {
      const cleared = clears >> (MOVE_BITS * move);
      const lines = <i32>(cleared & 0x1f);
      if (lines > 0) {
        gained++;
        points += pointsFor(lines, ++combo, (cleared & EMPTIED) !== 0);
        left = LARGEST_SIDE > 8 ? 1 : GRACE + (goal.threeMoves ? 0 : moveCount - 1 - move);
      } else if (--left <= 0) {
        broke = broke || combo > 0;
        combo = left = gained = 0;
      }
    }
    this.left = left;
    this.broke = broke;
    this.cost = (broke ? goal.breakCost : 0) - goal.pointWorth * points - goal.clearWorth * <f32>gained;
  }
}

/** Filled cells will earn points when they clear. Counting that worth removes any gain from clearing them early. */
export function stockWorth(board: Board): f32 {
  return goal.cellWorth * <f32>count(board);
}
