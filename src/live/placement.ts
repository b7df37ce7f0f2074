import { best, clamp, sum } from "../grid/numbers.ts";
import { type CssRect, grown, overlapArea } from "../grid/rect.ts";
import type { Site } from "../protocol/site.ts";
import { contains, freeRooms } from "./free-room.ts";

// Lengths are in CSS pixels unless they say otherwise.

export type Place = NonNullable<Site["panel"]>;

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** `width` and `height` are as seen on the screen, after `scale`. */
interface Size {
  readonly form: "open" | "bar" | "button";
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  /** A bar with room for a note under it. */
  readonly withNote?: boolean;
}

/** An open panel is as tall as its content, up to `height`. */
export type PanelLayout = Place & Size;

/** Between the panel and the game. The panel's shadow ends within it. */
export const CLEARANCE = 12;

/** Between the panel and the window's edge, at least. */
const EDGE = 4;

/** Sites keep their own buttons along the top. */
const HOME: Place = { right: 12, top: 72 };

/** The panel's height with the library open. */
const FULL_HEIGHT = 676;

/** From the panel's right edge to the middle of the button that opens and closes it, at full scale. */
const TOGGLE_INSET = 49;

const size = (form: Size["form"], width: number, height: number, scale = 1): Size => ({
  form,
  width: Math.round(width * scale),
  height: Math.round(height * scale),
  scale,
});

const FULL = size("open", 300, 480);
const BAR = size("bar", 228, 40);
const SMALL_BAR = size("bar", 228, 40, 0.8);
export const NOTED_BAR_HEIGHT = 136;
const NOTED_BARS = [1, 0.8, 0.65].map((scale) => ({ ...size("bar", 228, NOTED_BAR_HEIGHT, scale), withNote: true }));
const BUTTON = size("button", 30, 30);

/** The most usable first. Each height is the least that the size accepts. */
const OPEN_SIZES = [
  FULL,
  size("open", 264, 480),
  size("open", 300, 340),
  size("open", 264, 340),
  size("open", 264, 340, 0.85),
  size("open", 264, 340, 0.72),
  size("open", 300, 160),
  size("open", 264, 160),
  size("open", 264, 340, 0.6),
  size("open", 340, 130, 0.85),
  size("open", 400, 96, 0.72),
  size("open", 264, 96, 0.6),
];

export const rectOf = ({ right, top, width, height }: PanelLayout, viewport: Viewport): CssRect => ({
  x: viewport.width - right - width,
  y: top,
  width,
  height,
});

/** Keeps the bar of a panel of this width in the window. */
export const keepInView = ({ right, top }: Place, width: number, viewport: Viewport): Place => ({
  right: clamp(right, EDGE, viewport.width - width - EDGE),
  top: clamp(top, EDGE, viewport.height - BAR.height - EDGE),
});

/** The room from `top` down to the window's edge. */
export const heightBelow = (top: number, viewport: Viewport): number => viewport.height - top - EDGE;

/** Whole pixels, so that text stays sharp and sums are exact. */
function roundedOut({ x, y, width, height }: CssRect): CssRect {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, width: Math.ceil(x + width) - left, height: Math.ceil(y + height) - top };
}

interface Wishes {
  readonly viewport: Viewport;
  /** What must stay uncovered. */
  readonly game: readonly CssRect[];
  /** Where the player put the panel. */
  readonly place: Place | null;
  readonly open: boolean;
  readonly withNote?: boolean;
}

/**
 * Where the panel goes, and how large. It covers the game only when not even its button has a free spot.
 * A panel that has no room to open keeps a closed form.
 */
export function placePanel({ viewport, game, place, open, withNote }: Wishes): PanelLayout {
  const bounds = grown<"css">({ x: 0, y: 0, width: viewport.width, height: viewport.height }, -EDGE);
  const parts = game.filter(({ width, height }) => width > 0 && height > 0);
  const rooms = freeRooms(
    bounds,
    parts.map((part) => roundedOut(grown(part, CLEARANCE))),
  );
  const top = clamp(viewport.height - FULL_HEIGHT - HOME.right, HOME.right, HOME.top);
  const corners = ({ width }: Size): Place[] =>
    [HOME.right, viewport.width - width - HOME.right].map((right) => ({ right, top }));
  const wanted = (size: Size) => (place ? [place] : corners(size));
  const inView = (size: Size, at: Place): PanelLayout => ({ ...size, ...keepInView(at, size.width, viewport) });
  const roomsOf = (layout: PanelLayout) => rooms.filter((room) => contains(room, rectOf(layout, viewport)));

  const exactly = (sizes: readonly Size[], at: Place | null | undefined) =>
    sizes.flatMap((size) => (at ? [inView(size, at)] : [])).find((layout) => roomsOf(layout).length > 0);

  function nearest(size: Size, targets: readonly Place[]): PanelLayout | undefined {
    const fitting = rooms.filter(({ width, height }) => width >= size.width && height >= size.height);
    const spots = targets.flatMap((target) =>
      fitting.map(({ x, y, width, height }) => {
        const right = clamp(Math.round(target.right), viewport.width - x - width, viewport.width - x - size.width);
        const top = clamp(Math.round(target.top), y, y + height - size.height);
        return { layout: { ...size, right, top }, distance: Math.hypot(right - target.right, top - target.top) };
      }),
    );
    return best(spots, ({ distance }) => -distance)?.layout;
  }

  const largest = (sizes: readonly Size[], targets: (size: Size) => readonly Place[]) =>
    sizes.map((size) => nearest(size, targets(size))).find(Boolean);

  function leastCovering(): PanelLayout {
    const size = open ? { ...FULL, width: Math.min(FULL.width, bounds.width) } : BAR;
    const covered = (layout: PanelLayout) => sum(parts.map((part) => overlapArea(rectOf(layout, viewport), part)));
    const layouts = wanted(size).map((at) => inView(size, at));
    const layout = best(layouts, (one) => -covered(one)) ?? inView(size, HOME);
    return open ? { ...layout, height: heightBelow(layout.top, viewport) } : layout;
  }

  const unscaled = OPEN_SIZES.filter(({ scale }) => scale === 1);
  const opened = exactly(unscaled, place) ?? largest(OPEN_SIZES, wanted);
  if (open && opened) {
    return { ...opened, height: Math.max(...roomsOf(opened).map(({ y, height }) => y + height - opened.top)) };
  }
  // One spot both opens and closes the panel, even where the open panel is scaled down.
  const underToggle = opened && { ...opened, right: opened.right - Math.round(TOGGLE_INSET * (1 - opened.scale)) };
  const closed = (bars: readonly Size[], ...others: Size[]) =>
    exactly(bars.slice(0, 1), place) ??
    exactly(bars, underToggle) ??
    largest([...bars, ...others], (size) => (opened && !place ? [opened] : wanted(size)));
  return (withNote && closed(NOTED_BARS)) || (closed([BAR, SMALL_BAR], BUTTON) ?? leastCovering());
}

/** In cells of the board: how far ghosts' arrowheads and tray marks reach beyond what they mark. */
const MARK_REACH = 0.3;

/** In cells of the board. Most trays draw their cells at no more than this size. */
const TRAY_CELL = 0.6;
const LONGEST_PIECE = 5;

const transposed = ({ x, y, width, height }: CssRect): CssRect => ({ x: y, y: x, width: height, height: width });

/** The band of a tray that lies above or below the board. `span` is the window's length along it. */
function trayBand(board: CssRect, tray: CssRect, span: number, cell: number): CssRect {
  const middle = board.x + board.width / 2;
  const seen = Math.max(middle - tray.x, tray.x + tray.width - middle);
  const halfPiece = (LONGEST_PIECE * TRAY_CELL * cell) / 2;
  // An outer piece may have been one cell wide. A middle piece alone says nothing of where the outer slots are.
  const reach = seen > halfPiece ? Math.max(board.width / 2, seen + halfPiece - (TRAY_CELL * cell) / 2) : span;
  const height = Math.max(tray.height, 2 * halfPiece);
  return { x: middle - reach, y: tray.y + (tray.height - height) / 2, width: 2 * reach, height };
}

/** The board, and the room that its tray can take. `tray` is the box around the pieces seen so far, if any. */
export function gameArea(board: CssRect, tray: CssRect | null, viewport: Viewport, side: number): CssRect[] {
  const cell = board.width / side;
  const usual = { x: board.x - cell / 2, y: board.y + board.height, width: board.width + cell, height: 4 * cell };
  const isUpright = tray && Math.abs(tray.y + tray.height / 2 - board.y - board.height / 2) < board.height / 2;
  const room = isUpright
    ? transposed(trayBand(transposed(board), transposed(tray), viewport.height, cell))
    : tray && trayBand(board, tray, viewport.width, cell);
  return [board, room ?? usual].map((part) => grown(part, MARK_REACH * cell));
}
