import type { Combo, ComboRule } from "../blast/scoring.ts";
import type { Strategy } from "../blast/strategy.ts";
import type { Kernel } from "./bridge.ts";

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

const surviveStakes = ({ count }: Combo): Stakes => ({
  breakCost: TIE_BREAK,
  pointWorth: TIE_BREAK / (POINTS_PER_COUNT * (count + 1)),
  clearWorth: 0,
  cellWorth: 0,
});

/** `classic` has no use for the network, so what the network ranks for it is ranked for survival. */
export function setGoal(kernel: Kernel, strategy: Strategy, combo: Combo, rule: ComboRule): void {
  const keepsCombo = strategy === "score";
  const { breakCost, pointWorth, clearWorth, cellWorth } = keepsCombo ? scoreStakes(combo, rule) : surviveStakes(combo);
  const threeMoves = rule === "three-moves";
  kernel.setGoal(threeMoves, combo.count, combo.left, breakCost, pointWorth, clearWorth, cellWorth, keepsCombo);
}
