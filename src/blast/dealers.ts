import type { Shape } from "../grid/shape.ts";
import type { Random } from "../random/random.ts";
import { FAMILIES, type Family, SHAPES } from "./pieces.ts";
import { TRAY_SLOTS } from "./position.ts";

/** Blind dealers: none looks at the board. */
export const DEALERS = ["shapes", "families", "iphone"] as const;
export type Dealer = (typeof DEALERS)[number];

const FAMILY_WEIGHT: Record<Dealer, (family: Family) => number> = {
  shapes: ({ shapes }) => shapes.length,
  families: () => 1,
  iphone: ({ iphoneShare }) => iphoneShare,
};

/** The chance of each of `SHAPES` in one slot. They sum to 1. */
export function shapeChances(dealer: Dealer): number[] {
  const weigh = FAMILY_WEIGHT[dealer];
  const total = FAMILIES.reduce((sum, family) => sum + weigh(family), 0);
  return FAMILIES.flatMap((family) => family.shapes.map(() => weigh(family) / family.shapes.length / total));
}

/** Each call of the result deals three pieces. */
export function startDealing(dealer: Dealer, random: Random): () => Shape[] {
  const chances = shapeChances(dealer);
  const draw = (): Shape => {
    let ticket = random();
    return SHAPES.reduce((chosen, shape, index) => {
      const reached = ticket >= 0;
      ticket -= chances[index] ?? 0;
      return reached ? shape : chosen;
    }, []);
  };
  return () => Array.from({ length: TRAY_SLOTS }, draw);
}
