import { DEFAULT_VARIANT, type Variant } from "./variant.ts";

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

interface Scored {
  readonly points: number;
  readonly combo: Combo;
}

function scoreBlockBlast({ cells, lines, emptiedBoard, piecesLeft }: Outcome, combo: Combo, rule: ComboRule): Scored {
  if (lines === 0) return { points: cells, combo: combo.left > 1 ? { ...combo, left: combo.left - 1 } : NO_COMBO };
  const count = combo.count + 1;
  const multiplier = Math.max(1, lines * (lines - 1));
  return {
    points: cells + count * LINE_POINTS * multiplier + (emptiedBoard ? EMPTY_BOARD_POINTS : 0),
    combo: { count, left: COMBO_GRACE + (rule === "deal" ? piecesLeft : 0) },
  };
}

const STREAK_POINTS = 9;

/** The combo is Woodoku's streak: clearing moves in a row, which the first move without a clear ends. */
function scoreWoodoku({ cells, lines }: Outcome, { count }: Combo): Scored {
  if (lines === 0) return { points: cells, combo: NO_COMBO };
  const perRegion = lines <= 2 ? 18 : lines <= 4 ? 36 : lines <= 7 ? 54 : 72;
  return { points: cells + lines * perRegion + (count > 0 ? STREAK_POINTS : 0), combo: { count: count + 1, left: 1 } };
}

const score1010 = ({ cells, lines }: Outcome): Scored => ({ points: cells + 5 * lines * (lines + 1), combo: NO_COMBO });

/** Plain 9×9 games have no common scoring, so they get that of the other game of rows and columns alone. */
const SCORING: Record<Variant, (outcome: Outcome, combo: Combo, rule: ComboRule) => Scored> = {
  8: scoreBlockBlast,
  "9-boxes": scoreWoodoku,
  9: score1010,
  10: score1010,
};

/** The largest `left` of a variant's combo: 1 for a streak, and 0 where the scoring has no combo. */
export const MOST_LEFT: Record<Variant, number> = { 8: MAX_COMBO.left, "9-boxes": 1, 9: 0, 10: 0 };

/** One move's points, and the combo after it. Real games vary the constants, so points are an estimate. */
export const scoreMove = (outcome: Outcome, combo: Combo, rule: ComboRule, variant = DEFAULT_VARIANT): Scored =>
  SCORING[variant](outcome, combo, rule);
