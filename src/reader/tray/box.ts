import { overlapArea, type Rect } from "../../grid/rect.ts";

export const middleX = ({ x, width }: Rect<string>): number => x + width / 2;
export const middleY = ({ y, height }: Rect<string>): number => y + height / 2;
export const areaOf = ({ width, height }: Rect<string>): number => width * height;
export const lengthOf = ({ width, height }: Rect<string>): number => Math.max(width, height);

/** The share of `part` that lies within `whole`. */
export const shareIn = <Unit extends string>(part: Rect<Unit>, whole: Rect<Unit>): number =>
  overlapArea(part, whole) / areaOf(part);

/** Allows for rounding. */
export const isWithin = <Unit extends string>(part: Rect<Unit>, whole: Rect<Unit>): boolean =>
  shareIn(part, whole) > 0.999;

/** The clear space between two rectangles, across and down. Negative where they overlap along that axis. */
export const gapsBetween = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): [number, number] => [
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
  Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
];

export const gapBetween = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): number => Math.max(...gapsBetween(a, b));

export const transposed = <Unit extends string>({ x, y, width, height }: Rect<Unit>): Rect<Unit> => ({
  x: y,
  y: x,
  width: height,
  height: width,
});

/** How far a row of rectangles is from having level middles, tops or bottoms. */
export function offLevel(row: readonly Rect<string>[]): number {
  const spread = (share: number) => {
    const levels = row.map(({ y, height }) => y + share * height);
    return Math.max(...levels) - Math.min(...levels);
  };
  return Math.min(spread(0.5), spread(0), spread(1));
}

/** How far two rectangles are from lining up, in a row or in a column. */
export const offLine = (a: Rect<string>, b: Rect<string>): number =>
  Math.min(offLevel([a, b]), offLevel([a, b].map(transposed)));

export type Side = "below" | "above" | "left" | "right";

export function sideOf<Unit extends string>(board: Rect<Unit>, box: Rect<Unit>): Side {
  const [across, down] = [middleX(box) - middleX(board), middleY(box) - middleY(board)];
  if (Math.abs(down) > board.height / 2 && Math.abs(across) < board.width) return down > 0 ? "below" : "above";
  return across > 0 ? "right" : "left";
}

/** Pieces that touch overlap a little, as their boxes are not exact. */
const TOUCHING = 0.25;

export const overlaps = <Unit extends string>(a: Rect<Unit>, b: Rect<Unit>): boolean =>
  Math.max(shareIn(a, b), shareIn(b, a)) > TOUCHING;

/** How far apart two sizes are: 0.1 is about a tenth, either way. */
export const mismatch = (a: number, b: number): number => Math.abs(Math.log(a / b));
