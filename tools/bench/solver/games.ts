import { playPlan } from "../../../src/blast/plan.ts";
import { type Position, startOf, TRAY_SLOTS } from "../../../src/blast/position.ts";
import { DEFAULT_VARIANT, type Variant } from "../../../src/blast/variant.ts";
import type { Shape } from "../../../src/grid/shape.ts";
import type { Problem, Solver } from "../../../src/solver/solver.ts";

export type Style = Pick<Problem, "strategy" | "effort" | "comboRule" | "dealt"> & { readonly variant?: Variant };

export interface Game {
  /** Deals placed whole. */
  readonly deals: number;
  readonly points: number;
  readonly died: boolean;
}

/** Plays from the empty board by the plain rules, so that the solver's own idea of them counts for nothing. */
export function playGame(solve: Solver["solve"], style: Style, deal: () => Shape[], mostDeals: number): Game {
  let position: Position = startOf(style.variant ?? DEFAULT_VARIANT);
  let points = 0;
  for (let deals = 0; deals < mostDeals; deals++) {
    position = { ...position, pieces: deal() };
    const steps = playPlan(position, solve({ ...position, ...style }).moves, style.comboRule);
    if (!steps) throw new Error(`The plan for ${JSON.stringify(position)} is illegal.`);
    for (const step of steps) points += step.points;
    const last = steps[TRAY_SLOTS - 1];
    if (!last) return { deals, points, died: true };
    position = last.after;
  }
  return { deals: mostDeals, points, died: false };
}
