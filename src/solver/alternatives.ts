import type { Board } from "../blast/board.ts";
import type { Move } from "../blast/plan.ts";
import type { Tray } from "../blast/position.ts";
import { keyOf } from "../grid/shape.ts";
import { type Kernel, toBitboard, unpackMoves } from "./bridge.ts";

/** The good plans for the kernel's tray and goal, best first. No two leave the same board. */
export function rankedPlans(kernel: Kernel, board: Board): Move[][] {
  return Array.from({ length: kernel.surveyPlans(toBitboard(board)) }, (_, index) => index)
    .sort((a, b) => kernel.surveyedCost(a) - kernel.surveyedCost(b))
    .map((index) => unpackMoves(kernel.surveyedPlan(index)));
}

/** Whether most of the pieces go elsewhere. Another order, or a swap of equal pieces, moves none. */
export function mostlyDiffer(tray: Tray, plan: readonly Move[], other: readonly Move[]): boolean {
  const placing = ({ piece, row, col }: Move) => `${keyOf(tray[piece] ?? [])} ${row} ${col}`;
  const taken = new Set(other.map(placing));
  return 2 * plan.filter((move) => !taken.has(placing(move))).length > plan.length;
}
