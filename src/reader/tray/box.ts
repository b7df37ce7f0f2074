import { gapsBetween, overlapArea, type Rect } from "../../grid/rect.ts";

export const areaOf = ({ width, height }: Rect<string>): number => width * height;
export const lengthOf = ({ width, height }: Rect<string>): number => Math.max(width, height);

export const boxAround = <Unit extends string>(x: number, y: number, width: number, height: number): Rect<Unit> => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** The area that two boxes share, over that which they cover: 1 for the same box. */
export const sameness = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): number =>
  overlapArea(a, b) / (areaOf(a) + areaOf(b) - overlapArea(a, b));

/** The share of `part` that lies within `whole`. */
export const shareIn = <Unit extends string>(part: Rect<Unit>, whole: Rect<Unit>): number =>
  overlapArea(part, whole) / areaOf(part);

export const gapBetween = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): number => Math.max(...gapsBetween(a, b));

export const transposed = <Unit extends string>({ x, y, width, height }: Rect<Unit>): Rect<Unit> => ({
  x: y,
  y: x,
  width: height,
  height: width,
});

/** How far a row of rectangles is from having level middles, tops or bottoms. */
function offLevel(row: readonly Rect<string>[]): number {
  const spread = (share: number) => {
    const levels = row.map(({ y, height }) => y + share * height);
    return Math.max(...levels) - Math.min(...levels);
  };
  return Math.min(spread(0.5), spread(0), spread(1));
}

/** How far two rectangles are from lining up, in a row or in a column. */
export const offLine = (a: Rect<string>, b: Rect<string>): number =>
  Math.min(offLevel([a, b]), offLevel([a, b].map(transposed)));

/** Pieces that touch overlap a little, as their boxes are not exact. */
const TOUCHING = 0.25;

export const overlaps = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): boolean =>
  Math.max(shareIn(a, b), shareIn(b, a)) > TOUCHING;

/** How far apart two sizes are: 0.1 is about a tenth, either way. */
export const mismatch = (a: number, b: number): number => Math.abs(Math.log(a / b));
