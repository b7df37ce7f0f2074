/** `deal`: lost when a whole deal passes without a clear. `three-moves`: lost on the third move without one. */
export const COMBO_RULES = ["deal", "three-moves"] as const;
export type ComboRule = (typeof COMBO_RULES)[number];

export interface Combo {
  /** Clearing moves so far. */
  readonly count: number;
  /** The combo is lost when this many more moves clear nothing. */
  readonly left: number;
}

export const NO_COMBO: Combo = { count: 0, left: 0 };

/** `left` is largest after a clear by the first piece of a deal. */
export const MAX_COMBO: Combo = { count: 1_000_000, left: 5 };

const COMBO_GRACE = 3;
const LINE_POINTS = 10;
const EMPTY_BOARD_POINTS = 300;

export interface Outcome {
  readonly cells: number;
  readonly lines: number;
  readonly emptiedBoard: boolean;
  /** Pieces still in the tray after the move. */
  readonly piecesLeft: number;
}

/** One move's points, and the combo after it. Real games vary the constants, so points are an estimate. */
export function scoreMove(outcome: Outcome, combo: Combo, rule: ComboRule): { points: number; combo: Combo } {
  const { cells, lines, emptiedBoard, piecesLeft } = outcome;
  if (lines === 0) return { points: cells, combo: combo.left > 1 ? { ...combo, left: combo.left - 1 } : NO_COMBO };
  const count = combo.count + 1;
  const multiplier = Math.max(1, lines * (lines - 1));
  return {
    points: cells + count * LINE_POINTS * multiplier + (emptiedBoard ? EMPTY_BOARD_POINTS : 0),
    combo: { count, left: COMBO_GRACE + (rule === "deal" ? piecesLeft : 0) },
  };
}
