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

export const WHOLE_BOARD: BoardRect = { x: 0, y: 0, width: 1, height: 1 };

export const toBoardUnits = <Unit extends string>(rect: Rect<Unit>, board: Rect<Unit>): BoardRect =>
  scaleRect({ ...rect, x: rect.x - board.x, y: rect.y - board.y }, 1 / board.width);

export function fromBoardUnits<Unit extends string>(rect: BoardRect, board: Rect<Unit>): Rect<Unit> {
  const scaled = scaleRect<Unit>(rect, board.width);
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

/** The part of `a` that lies in `b`; null if there is none. */
export function clipped<Unit extends string>(a: Rect<Unit>, b: Rect<NoInfer<Unit>>): Rect<Unit> | null {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [width, height] = [Math.min(a.x + a.width, b.x + b.width) - x, Math.min(a.y + a.height, b.y + b.height) - y];
  return width > 0 && height > 0 ? { x, y, width, height } : null;
}

/** The furthest that any edge of one lies from the same edge of the other. */
export const edgeDistance = <Unit extends string>(a: Rect<Unit>, b: Rect<NoInfer<Unit>>): number =>
  Math.max(...[a.x - b.x, a.y - b.y, a.x + a.width - b.x - b.width, a.y + a.height - b.y - b.height].map(Math.abs));

export const middleX = ({ x, width }: Rect<string>): number => x + width / 2;
export const middleY = ({ y, height }: Rect<string>): number => y + height / 2;

export const middleDistance = <Unit extends string>(a: Rect<Unit>, b: Rect<NoInfer<Unit>>): number =>
  Math.hypot(middleX(a) - middleX(b), middleY(a) - middleY(b));

/** The clear space between two rectangles, across and down. Negative where they overlap along that axis. */
export const gapsBetween = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): [number, number] => [
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
  Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
];

/** Compares as text is read, which suits a row, a column and a row that has wrapped. */
export function readingOrder<Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): number {
  const [across, down] = gapsBetween(a, b);
  return down > 0 || down > across ? middleY(a) - middleY(b) : middleX(a) - middleX(b);
}
