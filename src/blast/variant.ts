import type { Cell, Rows } from "../grid/shape.ts";

/** The side of the board, and whether its 3×3 boxes clear. */
export const VARIANTS = ["8", "9-boxes", "9", "10"] as const;
export type Variant = (typeof VARIANTS)[number];

export const DEFAULT_VARIANT: Variant = "8";

export const sideOf = (variant: Variant): number => Number.parseInt(variant, 10);
export const hasBoxes = (variant: Variant): boolean => variant === "9-boxes";

/** The sides that a board can have, from the smallest. */
export const SIDES: readonly number[] = [...new Set(VARIANTS.map(sideOf))];
export const LARGEST_SIDE = Math.max(...SIDES);

/** What a variant is told from. Every position is one. */
export interface Field {
  readonly board: Rows;
  /** Present only on a 9×9 board whose boxes clear. */
  readonly boxes?: boolean;
}

/** Undefined where no game has such a board. */
export const variantFor = (side: number, boxes = false): Variant | undefined =>
  VARIANTS.find((variant) => sideOf(variant) === side && hasBoxes(variant) === boxes);

export function variantOf({ board, boxes }: Field): Variant {
  const variant = variantFor(board.length, boxes);
  if (!variant) throw new RangeError(`No game has a board of side ${board.length}${boxes ? " with boxes" : ""}.`);
  return variant;
}

export const BOX_SIDE = 3;

/** Boxes count in reading order. */
export const boxOf = ({ row, col }: Cell): number => BOX_SIDE * Math.floor(row / BOX_SIDE) + Math.floor(col / BOX_SIDE);

/** Cells that clear together when all are filled. */
export interface Region {
  readonly kind: "rows" | "cols" | "boxes";
  readonly index: number;
  readonly cells: readonly Cell[];
}

const INDEX_IN: Record<Region["kind"], (cell: Cell) => number> = {
  rows: ({ row }) => row,
  cols: ({ col }) => col,
  boxes: boxOf,
};

function listRegions(variant: Variant): Region[] {
  const indexes = Array.from({ length: sideOf(variant) }, (_, index) => index);
  const all = indexes.flatMap((row) => indexes.map((col) => ({ row, col })));
  const kinds = hasBoxes(variant) ? (["rows", "cols", "boxes"] as const) : (["rows", "cols"] as const);
  return kinds.flatMap((kind) =>
    indexes.map((index) => ({ kind, index, cells: all.filter((cell) => INDEX_IN[kind](cell) === index) })),
  );
}

const REGIONS = new Map(VARIANTS.map((variant) => [variant, listRegions(variant)]));

export const regionsOf = (variant: Variant): readonly Region[] => REGIONS.get(variant) ?? [];
