import { playMove, playPlan } from "../../../src/blast/plan.ts";
import { type Position, startOf, TRAY_SLOTS } from "../../../src/blast/position.ts";
import { DEFAULT_VARIANT, type Variant } from "../../../src/blast/variant.ts";
import type { Shape } from "../../../src/grid/shape.ts";
import type { Problem, Solver } from "../../../src/solver/solver.ts";

export type Style = Pick<Problem, "strategy" | "effort" | "comboRule" | "dealt" | "refills"> & {
  readonly variant?: Variant;
};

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

/** A game in which a slot gets a new piece as soon as it is played. Returns the moves made before none fits. */
export function playRefillingGame(
  solve: Solver["solve"],
  style: Style,
  deal: () => Shape[],
  mostMoves: number,
): number {
  let position: Position = { ...startOf(style.variant ?? DEFAULT_VARIANT), pieces: deal() };
  for (let moves = 0; moves < mostMoves; moves++) {
    const [move] = solve({ ...position, ...style }).moves;
    if (!move) return moves;
    const step = playMove(position, move, style.comboRule);
    if (!step) throw new Error(`The move for ${JSON.stringify(position)} is illegal.`);
    position = { ...step.after, pieces: step.after.pieces.with(move.piece, deal()[0] ?? null) };
  }
  return mostMoves;
}
