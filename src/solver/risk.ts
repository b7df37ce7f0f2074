import type { Board } from "../blast/board.ts";
import { placesFor } from "../blast/board.ts";
import { type Dealer, shapeChances } from "../blast/dealers.ts";
import { SHAPES } from "../blast/pieces.ts";
import type { Shape } from "../grid/shape.ts";
import { type Kernel, toBitboard } from "./bridge.ts";

/** What the next deal can do to a board. */
export interface Danger {
  /** The chance, over all of the dealer's deals, that the next one cannot be placed in any order. */
  readonly risk: number;
  /** The game's shapes that have no place on the board as it is. */
  readonly misfits: readonly Shape[];
  /** The likeliest deal that cannot be placed, or null when every deal can. */
  readonly worstDeal: readonly Shape[] | null;
}

/** Tries each of the 12,341 deals that differ in more than their order. */
export function dangerOf(kernel: Kernel, board: Board, dealer: Dealer): Danger {
  const bitboard = toBitboard(board);
  const chances = shapeChances(dealer);
  let risk = 0;
  let worst = { chance: 0, deal: [0, 0, 0] };
  for (let a = 0; a < SHAPES.length; a++) {
    for (let b = a; b < SHAPES.length; b++) {
      for (let c = b; c < SHAPES.length; c++) {
        if (kernel.canPlaceShapes(bitboard, a, b, c)) continue;
        const orders = a === c ? 1 : a === b || b === c ? 3 : 6;
        const chance = orders * (chances[a] ?? 0) * (chances[b] ?? 0) * (chances[c] ?? 0);
        risk += chance;
        if (chance > worst.chance) worst = { chance, deal: [a, b, c] };
      }
    }
  }
  return {
    risk: Math.min(1, risk),
    misfits: SHAPES.filter((shape) => placesFor(board, shape).length === 0),
    worstDeal: risk > 0 ? worst.deal.map((index) => SHAPES[index] ?? []) : null,
  };
}
