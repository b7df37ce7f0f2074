import { DEFAULT_VARIANT, sideOf } from "../blast/variant.ts";
import { clamp } from "../grid/numbers.ts";
import { type CssRect, grown, overlapArea } from "../grid/rect.ts";

/** A piece of the game's tray, and its turn in the plan, counted from 1. */
export interface Mark {
  readonly step: number;
  readonly rect: CssRect;
}

export interface MarkLayout {
  /** The brackets around the piece of step 1, with their dark edge. */
  readonly arms: readonly CssRect[];
  readonly badges: readonly Mark[];
}

/** In CSS pixels. Marks stay a gap away from their piece, so that the piece can still be read. */
function sizesFor(cell: number) {
  const scale = clamp(cell / 44, 0.6, 1);
  const scaled = (length: number) => Math.round(length * scale);
  return { gap: scaled(4), thickness: 2 + scaled(4), arm: scaled(16), badge: Math.max(14, scaled(20)) };
}

type Sizes = ReturnType<typeof sizesFor>;

/** The reader ignores this much around each part too, in CSS pixels. */
const FRINGE = 1;

const isClear = (part: CssRect, obstacles: readonly CssRect[]): boolean =>
  obstacles.every((obstacle) => overlapArea(grown(part, FRINGE), obstacle) === 0);

function armsAround(piece: CssRect, { gap, thickness, arm }: Sizes): CssRect[] {
  const { x, y, width, height } = grown(piece, gap + thickness);
  return [0, 1].flatMap((right) =>
    [0, 1].flatMap((bottom) =>
      [
        { width: arm, height: thickness },
        { width: thickness, height: arm },
      ].map((size) => ({ ...size, x: x + right * (width - size.width), y: y + bottom * (height - size.height) })),
    ),
  );
}

/** Each as a side across and a side down, where 0 is the middle. A tray can end at an iframe's bottom edge. */
const BADGE_SPOTS = [
  [-1, -1],
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
  [-1, 1],
  [1, 1],
] as const;

/** The nearest spots first. In a crowded tray a badge has to stand off beyond its neighbours. */
const badgesAround = ({ x, y, width, height }: CssRect, { gap, badge }: Sizes): CssRect[] =>
  [0, 0.5, 1, 1.5, 2].flatMap((standOff) =>
    BADGE_SPOTS.map(([across, down]) => ({
      x: x + (width - badge) / 2 + across * ((width + badge) / 2 + gap),
      y: y + (height - badge) / 2 + down * ((height + badge) / 2 + gap + standOff * badge),
      width: badge,
      height: badge,
    })),
  );

function distance({ x, y, width, height }: CssRect, piece: CssRect): number {
  const [across, down] = [x + width / 2, y + height / 2];
  return Math.hypot(
    across - clamp(across, piece.x, piece.x + piece.width),
    down - clamp(down, piece.y, piece.y + piece.height),
  );
}

/** Straight above or below the piece. */
const isInLine = (spot: CssRect, piece: CssRect): boolean =>
  Math.abs(spot.x + spot.width / 2 - piece.x - piece.width / 2) < 1;

/** A part that has no free spot is left out. `unmarked` are the tray's other pieces, which stay uncovered too. */
export function layOutMarks(
  marks: readonly Mark[],
  board: CssRect,
  unmarked: readonly CssRect[] = [],
  side = sideOf(DEFAULT_VARIANT),
): MarkLayout {
  const sizes = sizesFor(board.width / side);
  const pieces = [...marks.map(({ rect }) => rect), ...unmarked];
  const obstacles = [board, ...pieces];
  const first = marks.find(({ step }) => step === 1);
  const brackets = first ? [sizes, { ...sizes, gap: 2, thickness: 4 }].map((one) => armsAround(first.rect, one)) : [];
  const arms =
    brackets.find((parts) => parts.every((part) => isClear(part, obstacles))) ??
    brackets.at(-1)?.filter((part) => isClear(part, obstacles)) ??
    [];

  const badges: Mark[] = [];
  for (const { step, rect } of marks.toSorted((a, b) => a.step - b.step)) {
    const taken = [...obstacles, ...badges.map((badge) => badge.rect), ...(step === 1 ? [] : arms)];
    const free = badgesAround(rect, sizes).filter((spot) => spot.x >= 0 && spot.y >= 0 && isClear(spot, taken));
    // A badge between two pieces could be taken for either's.
    const isPlainlyOwn = (spot: CssRect) =>
      pieces.every((other) => overlapArea(other, rect) > 0 || distance(spot, other) > 1.5 * distance(spot, rect));
    const spot = free.find(isPlainlyOwn) ?? free.find((one) => isInLine(one, rect)) ?? free[0];
    if (spot) badges.push({ step, rect: spot });
  }
  return { arms, badges };
}

/** Every rectangle that the marks paint. */
export function markParts(...scene: Parameters<typeof layOutMarks>): CssRect[] {
  const { arms, badges } = layOutMarks(...scene);
  return [...badges.map(({ rect }) => rect), ...arms];
}
