import type { Move } from "../blast/plan.ts";
import type { Tray } from "../blast/position.ts";
import { keyOf } from "../grid/shape.ts";
import { type Kernel, unpackMoves } from "./bridge.ts";

/** The good plans for the kernel's board, tray and goal, best first. No two leave the same board. */
export function rankedPlans(kernel: Kernel, most: number): Move[][] {
  return Array.from({ length: kernel.surveyPlans(most) }, (_, index) => index)
    .sort((a, b) => kernel.surveyedCost(a) - kernel.surveyedCost(b))
    .map((index) => unpackMoves(kernel.surveyedPlan(index)));
}

/** Equal for moves that put equal pieces in the same place. */
export const placingOf = (tray: Tray, { piece, row, col }: Move): string => `${keyOf(tray[piece] ?? [])} ${row} ${col}`;

/** Whether most of the pieces go elsewhere. Another order, or a swap of equal pieces, moves none. */
export function mostlyDiffer(tray: Tray, plan: readonly Move[], other: readonly Move[]): boolean {
  const placing = (move: Move) => placingOf(tray, move);
  const taken = new Set(other.map(placing));
  return 2 * plan.filter((move) => !taken.has(placing(move))).length > plan.length;
}
