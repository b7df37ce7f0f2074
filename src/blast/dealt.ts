import { sum } from "../grid/numbers.ts";
import { keyOf, type Shape } from "../grid/shape.ts";
import { TRAY_SLOTS } from "./position.ts";

/** How often a game has been seen to deal each shape. A key is the shape's rows joined by "/". */
export type Dealt = Readonly<Record<string, number>>;

export const MOST_DEALT_SHAPES = 200;

/** The most frequent first. */
export const countsIn = (dealt: Dealt): [key: string, count: number][] =>
  Object.entries(dealt).sort((a, b) => b[1] - a[1]);

/** Past the limit, the rarest shapes are dropped. */
export function withDealt(dealt: Dealt, shapes: readonly Shape[]): Dealt {
  const counts = { ...dealt };
  for (const key of shapes.map(keyOf)) counts[key] = (counts[key] ?? 0) + 1;
  return Object.fromEntries(countsIn(counts).slice(0, MOST_DEALT_SHAPES));
}

export const dealsIn = (dealt: Dealt): number => Math.ceil(sum(Object.values(dealt)) / TRAY_SLOTS);
