// Prices what a player did, for the Coach.
import type { Mix } from "../blast/dealers.ts";
import type { Step } from "../blast/plan.ts";
import { countPieces, type Position } from "../blast/position.ts";
import type { Openings } from "../coach/verdict.ts";
import { mean } from "../grid/numbers.ts";
import { type Kernel, setBoard, setTray } from "./bridge.ts";
import { type Situation, setSituation } from "./goals.ts";
import { costsAfterRefill, refillSample } from "./refill.ts";

/** A risk of 1 is kept for a game that is proved lost. */
const MOST_RISK = 0.99;

export function countOpenings(kernel: Kernel, { board, pieces }: Position): Openings {
  setBoard(kernel, board);
  setTray(kernel, pieces);
  return { all: kernel.countOpenings(), safe: kernel.countSafeOpenings() };
}

/** The network's risk of the board that the last step leaves. A piece that is left over is a death. */
export function dealRisk(kernel: Kernel, last: Step | undefined): number {
  if (!last || countPieces(last.after.pieces) > 0) return 1;
  setBoard(kernel, last.after.board);
  return Math.min(MOST_RISK, kernel.boardRisk());
}

/** The same where the move's slot is refilled at once: the mean over new pieces, with each tray played well. */
export function refillRisk(kernel: Kernel, situation: Situation, move: Step | undefined, mix: Mix): number {
  if (!move) return 1;
  setSituation(kernel, { ...situation, ...move.after });
  const costs = costsAfterRefill(kernel, move, refillSample(mix, "deep"));
  return mean(costs.map((cost) => Math.max(0, Math.min(MOST_RISK, cost))));
}
