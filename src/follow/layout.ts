// Where a game puts its pieces. Most centre each one on a fixed spot, which tells where it should be before it is read.
import { countPieces, type Tray } from "../blast/position.ts";
import type { BoardRect } from "../grid/rect.ts";
import { heightOf, widthOf } from "../grid/shape.ts";
import type { SeenPiece } from "./frame.ts";
import { JITTER, type Slots } from "./slots.ts";

export const AXES = [
  { start: "x", size: "width", cellsOf: widthOf },
  { start: "y", size: "height", cellsOf: heightOf },
] as const;

export type Axis = (typeof AXES)[number];

export const middleOf = (rect: BoardRect, { start, size }: Axis): number => rect[start] + rect[size] / 2;

/** The last tray that had some number of pieces. */
export interface Layout {
  readonly pieces: readonly Pick<SeenPiece, "shape" | "rect">[];
  /** Across and down: whether the game is known to centre its pieces on these middles. */
  readonly centred: readonly boolean[];
}

/** By the number of pieces. */
export type Layouts = Readonly<Record<number, Layout>>;

/** A game that draws pieces on a small grid keeps their middles too, but not those of odd and even lengths alike. */
export function withLayoutOf(layouts: Layouts | undefined, seen: readonly SeenPiece[]): Layouts {
  const last = layouts?.[seen.length];
  const pieces = seen.map(({ shape, rect }) => ({ shape, rect }));
  const pairs = last?.pieces.map((was, index) => [was, pieces[index] ?? was] as const) ?? [];
  const centred = AXES.map(
    (axis, index) =>
      pairs.every(([was, is]) => Math.abs(middleOf(was.rect, axis) - middleOf(is.rect, axis)) < JITTER) &&
      (last?.centred[index] || pairs.some(([was, is]) => (axis.cellsOf(was.shape) - axis.cellsOf(is.shape)) % 2 !== 0)),
  );
  return { ...layouts, [seen.length]: { pieces, centred } };
}

/** The layout that a tray which closes up will have with these pieces, if that is known. */
export function layoutFor(layouts: Layouts | undefined, tray: Tray): Layout | undefined {
  const layout = layouts?.[countPieces(tray)];
  return layout?.centred.every(Boolean) ? layout : undefined;
}

/** Moves the pieces of `tray` to the layout's middles. */
export function closedUp(slots: Slots, tray: Tray, { pieces }: Layout): Slots {
  return slots.map((slot, index) => {
    const to = tray[index] && pieces[countPieces(tray.slice(0, index))]?.rect;
    if (!slot || !to) return slot;
    const [x = 0, y = 0] = AXES.map((axis) => middleOf(to, axis) - slot.rect[axis.size] / 2);
    return { ...slot, rect: { ...slot.rect, x, y } };
  });
}
