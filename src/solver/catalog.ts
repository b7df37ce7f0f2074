import type { Mix } from "../blast/dealers.ts";
import { FAMILIES, shapesLike } from "../blast/pieces.ts";
import { cellsOf, isFilled, keyOf, type Shape } from "../grid/shape.ts";

/** The phone game's families, and the three that Woodoku adds. Trained weights depend on this order. */
export const KNOWN_FAMILIES: readonly (readonly Shape[])[] = [
  ...FAMILIES.map(({ shapes }) => shapes),
  ...["###/.#./.#.", "#.#/###", ".#./###/.#."].map(shapesLike),
];

/** The shapes that the network has features about. */
export const KNOWN_SHAPES: readonly Shape[] = KNOWN_FAMILIES.flat();

/** How many shapes the kernel has room for, the known ones among them. */
export const MOST_SHAPES = 256;

const FAMILY_BY_KEY = new Map(
  KNOWN_FAMILIES.flatMap((shapes, family) => shapes.map((shape) => [keyOf(shape), family])),
);

export const isKnown = (shape: Shape): boolean => FAMILY_BY_KEY.has(keyOf(shape));

const contains = (whole: Shape, part: Shape): boolean => {
  const cells = cellsOf(part);
  const [first = { row: 0, col: 0 }] = cells;
  return cellsOf(whole).some((at) =>
    cells.every(({ row, col }) => isFilled(whole, { row: at.row + row - first.row, col: at.col + col - first.col })),
  );
};

const LARGEST_FIRST = KNOWN_SHAPES.toSorted((a, b) => cellsOf(b).length - cellsOf(a).length);

/** The network takes a shape that it does not know for the largest known one that it contains. */
export function familyOf(shape: Shape): number {
  const like = isKnown(shape) ? shape : LARGEST_FIRST.find((known) => contains(shape, known));
  return FAMILY_BY_KEY.get(keyOf(like ?? [])) ?? 0;
}

/** A family's share of the pieces is in the band of the first limit that it is under, or else in the last. */
const BAND_LIMITS = [0.012, 0.04, 0.085, 0.15, 0.26];

/** The dealer as the network sees it: three bits for each family, the first lowest. */
export function shareBands(mix: Mix): bigint {
  const shares = KNOWN_FAMILIES.map(() => 0);
  for (const { shape, chance } of mix) {
    const family = familyOf(shape);
    shares[family] = (shares[family] ?? 0) + chance;
  }
  const bandOf = (share: number) => BigInt(BAND_LIMITS.filter((limit) => share >= limit).length);
  return shares.reduceRight((bands, share) => (bands << 3n) | bandOf(share), 0n);
}
