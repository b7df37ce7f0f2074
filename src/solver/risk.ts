import { type Board, placesFor } from "../blast/board.ts";
import { drawIndex, type Mix } from "../blast/dealers.ts";
import type { Shape } from "../grid/shape.ts";
import { seeded } from "../random/random.ts";
import { type Kernel, setBoard } from "./bridge.ts";

/** What the next deal can do to a board. */
export interface Danger {
  /** The chance, over all of the dealer's deals, that the next one cannot be placed in any order. */
  readonly risk: number;
  /** Present where the dealer has too many shapes for every deal to be tried. */
  readonly sampled?: true;
  /** The dealer's shapes that have no place on the board as it is. */
  readonly misfits: readonly Shape[];
  /** The likeliest deal that cannot be placed, or null when every deal can. */
  readonly worstDeal: readonly Shape[] | null;
}

/** These make 88,560 deals that differ in more than their order. */
const MOST_EXACT_SHAPES = 80;
const SAMPLED_DEALS = 50_000;

/** Takes three indexes of the catalog, and the share of all deals that they stand for. */
type Visit = (a: number, b: number, c: number, share: number) => void;

function chanceOf(chances: readonly number[], a: number, b: number, c: number): number {
  const orders = a === b && b === c ? 1 : a === b || b === c || a === c ? 3 : 6;
  return orders * (chances[a] ?? 0) * (chances[b] ?? 0) * (chances[c] ?? 0);
}

function visitAll(chances: readonly number[], visit: Visit): void {
  for (let a = 0; a < chances.length; a++) {
    for (let b = a; b < chances.length; b++) {
      for (let c = b; c < chances.length; c++) {
        const chance = chanceOf(chances, a, b, c);
        if (chance > 0) visit(a, b, c, chance);
      }
    }
  }
}

function visitSample(catalog: Mix, visit: Visit): void {
  const random = seeded(0);
  const draw = () => drawIndex(catalog, random());
  for (let deal = 0; deal < SAMPLED_DEALS; deal++) visit(draw(), draw(), draw(), 1 / SAMPLED_DEALS);
}

export const misfitsOn = (board: Board, mix: Mix): Shape[] =>
  mix.flatMap(({ shape, chance }) => (chance > 0 && placesFor(board, shape).length === 0 ? [shape] : []));

/** `catalog` is what `setDealer` last gave for this kernel. */
export function dangerOf(kernel: Kernel, board: Board, catalog: Mix): Danger {
  const chances = catalog.map(({ chance }) => chance);
  const sampled = chances.filter((chance) => chance > 0).length > MOST_EXACT_SHAPES;
  let risk = 0;
  let worst = { chance: 0, deal: [0, 0, 0] };
  const tryDeal: Visit = (a, b, c, share) => {
    if (kernel.canPlaceShapes(a, b, c)) return;
    risk += share;
    const chance = chanceOf(chances, a, b, c);
    if (chance > worst.chance) worst = { chance, deal: [a, b, c] };
  };
  setBoard(kernel, board);
  if (sampled) visitSample(catalog, tryDeal);
  else visitAll(chances, tryDeal);
  return {
    risk: Math.min(1, risk),
    ...(sampled && { sampled }),
    misfits: misfitsOn(board, catalog),
    worstDeal: risk > 0 ? worst.deal.map((index) => catalog[index]?.shape ?? []) : null,
  };
}
