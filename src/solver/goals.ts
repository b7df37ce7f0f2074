import type { Step } from "../blast/plan.ts";
import type { Position } from "../blast/position.ts";
import type { Combo, ComboRule } from "../blast/scoring.ts";
import type { Strategy } from "../blast/strategy.ts";
import { type Variant, variantOf } from "../blast/variant.ts";
import { cellsOf } from "../grid/shape.ts";
import { isWide, type Kernel, setBoard, setTray } from "./bridge.ts";

export interface Situation extends Position {
  readonly strategy: Strategy;
  readonly comboRule: ComboRule;
}

/** What things are worth, as shares of the rest of the game: a certain death costs 1. */
interface Stakes {
  /** Losing the combo now. */
  readonly breakCost: number;
  readonly pointWorth: number;
  /** One more on the combo's count, apart from its points. */
  readonly clearWorth: number;
  /** A cell left on the board, which is part of a clear to come. */
  readonly cellWorth: number;
}

/** In points: the rest of a game is worth about `withoutCombo` + `perCount` × the combo's count. */
export const GAME_WORTH: Record<ComboRule, { withoutCombo: number; perCount: number }> = {
  deal: { withoutCombo: 1_000_000, perCount: 3500 },
  "three-moves": { withoutCombo: 400_000, perCount: 600 },
};

const CELLS_PER_CLEAR = 8.5;
const POINTS_PER_COUNT = 10;

/** What `survive` pays for a clear's points: about a hundredth of a safe board's risk. */
const TIE_BREAK = 1e-5;

function scoreStakes({ count }: Combo, rule: ComboRule): Stakes {
  const { withoutCombo, perCount } = GAME_WORTH[rule];
  const pointWorth = 1 / (withoutCombo + perCount * count);
  return {
    breakCost: perCount * count * pointWorth,
    pointWorth,
    clearWorth: perCount * pointWorth,
    cellWorth: ((perCount + POINTS_PER_COUNT * count) * pointWorth) / CELLS_PER_CLEAR,
  };
}

/** The larger boards have no combo that grows. In points: the rest of a game, and a cell of a line cleared alone. */
const STEADY_WORTH: Partial<Record<Variant, { game: number; cell: number }>> = {
  "9-boxes": { game: 10_000, cell: 2 },
  9: { game: 10_000, cell: 1.1 },
  10: { game: 10_000, cell: 1 },
};

const surviveStakes = ({ count }: Combo): Stakes => ({
  breakCost: TIE_BREAK,
  pointWorth: TIE_BREAK / (POINTS_PER_COUNT * (count + 1)),
  clearWorth: 0,
  cellWorth: 0,
});

/** `classic` gets the stakes of `survive`, which rank the other plans that `insight` offers. */
function stakesOf(situation: Situation): Stakes {
  const { strategy, combo, comboRule } = situation;
  if (strategy !== "score") return surviveStakes(combo);
  const steady = STEADY_WORTH[variantOf(situation)];
  if (!steady) return scoreStakes(combo, comboRule);
  return { breakCost: 0, pointWorth: 1 / steady.game, clearWorth: 0, cellWorth: steady.cell / steady.game };
}

/** What one move adds to the cost of the plan that follows it, as the kernel would count it. */
export function costOf(situation: Situation, { points, shape, after }: Step): number {
  const { breakCost, pointWorth, clearWorth } = stakesOf(situation);
  const gained = after.combo.count - situation.combo.count;
  return (gained < 0 ? breakCost : -clearWorth * gained) - pointWorth * (points - cellsOf(shape).length);
}

export function setSituation(kernel: Kernel, situation: Situation): void {
  const { board, pieces, strategy, combo, comboRule } = situation;
  const { breakCost, pointWorth, clearWorth, cellWorth } = stakesOf(situation);
  const keepsCombo = strategy === "score" && !isWide(variantOf(situation));
  const threeMoves = comboRule === "three-moves";
  setBoard(kernel, board);
  setTray(kernel, pieces);
  kernel.setGoal(threeMoves, combo.count, combo.left, breakCost, pointWorth, clearWorth, cellWorth, keepsCombo);
}
