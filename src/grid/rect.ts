declare const unit: unique symbol;

/** A rectangle whose unit is part of its type, so that two kinds of pixel cannot be mixed. */
export interface Rect<Unit extends string> {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly [unit]?: Unit;
}

/** In CSS pixels, from the top left of the viewport. */
export type CssRect = Rect<"css">;

/** In pixels of a picture. */
export type ImageRect = Rect<"image">;

export function overlapArea<Unit extends string>(a: Rect<Unit>, b: Rect<NoInfer<Unit>>): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Changes the unit: `factor` is new units per old unit. */
export function scaleRect<To extends string>({ x, y, width, height }: Rect<string>, factor: number): Rect<To> {
  return { x: x * factor, y: y * factor, width: width * factor, height: height * factor };
}

/** In widths of a board, from its top left, so that it holds wherever the board goes. */
export type BoardRect = Rect<"board">;

export const toBoardUnits = (rect: CssRect, board: CssRect): BoardRect =>
  scaleRect({ ...rect, x: rect.x - board.x, y: rect.y - board.y }, 1 / board.width);

export function fromBoardUnits(rect: BoardRect, board: CssRect): CssRect {
  const scaled = scaleRect<"css">(rect, board.width);
  return { ...scaled, x: scaled.x + board.x, y: scaled.y + board.y };
}

export const grown = <Unit extends string>({ x, y, width, height }: Rect<Unit>, margin: number): Rect<Unit> => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

/** The smallest rectangle around one or more. */
export function around<Unit extends string>(rects: readonly Rect<Unit>[]): Rect<Unit> {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const bottom = Math.max(...rects.map((rect) => rect.y + rect.height));
  return { x, y, width: right - x, height: bottom - y };
}
