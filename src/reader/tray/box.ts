import { overlapArea, type Rect } from "../../grid/rect.ts";

export const middleX = ({ x, width }: Rect<string>): number => x + width / 2;
export const middleY = ({ y, height }: Rect<string>): number => y + height / 2;
export const areaOf = ({ width, height }: Rect<string>): number => width * height;

export const grown = <Unit extends string>({ x, y, width, height }: Rect<Unit>, by: number): Rect<Unit> => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** The share of `part` that lies within `whole`. */
export const shareIn = <Unit extends string>(part: Rect<Unit>, whole: Rect<Unit>): number =>
  overlapArea(part, whole) / areaOf(part);

export function around<Unit extends string>(rects: readonly Rect<Unit>[]): Rect<Unit> {
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  const width = Math.max(...rects.map((rect) => rect.x + rect.width)) - x;
  return { x, y, width, height: Math.max(...rects.map((rect) => rect.y + rect.height)) - y };
}

/** The clear space between two rectangles, along the axis where it is larger. Negative when they overlap. */
export const gapBetween = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): number =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
