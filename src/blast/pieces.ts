import { keyOf, orientations, type Shape } from "../grid/shape.ts";

export const PIECE_GROUPS = ["dot", "lines", "boxes", "corners", "lj", "t", "sz", "diagonals"] as const;
export type PieceGroup = (typeof PIECE_GROUPS)[number];

/** Every rotation and mirror of one shape. */
export interface Family {
  readonly group: PieceGroup;
  readonly shapes: readonly Shape[];
  /** Share of the pieces in 3,497 logged deals of the iPhone game, in percent. */
  readonly iphoneShare: number;
}

/** Every rotation and mirror of the shape with this key. */
export const shapesLike = (key: string): Shape[] => orientations(key.split("/"), { rotate: true, mirror: true });

const family = (group: PieceGroup, key: string, iphoneShare: number): Family => ({
  group,
  shapes: shapesLike(key),
  iphoneShare,
});

export const FAMILIES: readonly Family[] = [
  family("dot", "#", 0.02),
  family("lines", "##", 1.5),
  family("lines", "###", 2.6),
  family("lines", "####", 7.6),
  family("lines", "#####", 11.7),
  family("boxes", "##/##", 5.2),
  family("boxes", "###/###", 13.6),
  family("boxes", "###/###/###", 10.2),
  family("corners", "##/#.", 2.2),
  family("corners", "###/#../#..", 10.9),
  family("lj", "###/#..", 19.1),
  family("t", "###/.#.", 7.3),
  family("sz", "##./.##", 6.5),
  family("diagonals", "#./.#", 0.7),
  family("diagonals", "#../.#./..#", 0.9),
];

/** The phone game's 41 shapes. Trained weights depend on this order. */
export const SHAPES: readonly Shape[] = FAMILIES.flatMap(({ shapes }) => shapes);

const GROUP_BY_KEY = new Map(FAMILIES.flatMap(({ group, shapes }) => shapes.map((shape) => [keyOf(shape), group])));

/** Undefined for a shape outside the 41. */
export const groupOf = (shape: Shape): PieceGroup | undefined => GROUP_BY_KEY.get(keyOf(shape));
