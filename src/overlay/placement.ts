import { clamp } from "../grid/numbers.ts";
import { type CssRect, grown, overlapArea } from "../grid/rect.ts";
import type { Site } from "../protocol/site.ts";

export type Place = NonNullable<Site["panel"]>;

export const PANEL_WIDTH = 300;
const MARGIN = 12;

/** Sites keep their own buttons along the top. */
const HOME: Place = { right: MARGIN, top: 72 };

/** So much of the panel's height always stays in view; the rest scrolls inside it. */
const LEAST_HEIGHT = 48;

/** The panel's height with the library open. */
const FULL_HEIGHT = 640;

export interface Viewport {
  readonly width: number;
  readonly height: number;
}

export const keepInView = ({ right, top }: Place, viewport: Viewport): Place => ({
  right: clamp(right, 0, viewport.width - PANEL_WIDTH),
  top: clamp(top, 0, viewport.height - LEAST_HEIGHT),
});

/** How much of the game, in square pixels, the panel would cover at its tallest. */
export function covered({ right, top }: Place, game: readonly CssRect[], viewport: Viewport): number {
  const panel: CssRect = { x: viewport.width - right - PANEL_WIDTH, y: top, width: PANEL_WIDTH, height: FULL_HEIGHT };
  return game.reduce((sum, part) => sum + overlapArea(panel, part), 0);
}

/** The place that covers least of the game; of equal ones, the first of top right, top left and beside it. */
export function placeBeside(game: readonly CssRect[], viewport: Viewport): Place {
  const top = clamp(viewport.height - FULL_HEIGHT - MARGIN, MARGIN, HOME.top);
  const beside = game.flatMap(({ x, width }) => [
    viewport.width - x + MARGIN,
    viewport.width - x - width - PANEL_WIDTH - MARGIN,
  ]);
  return [HOME.right, viewport.width - PANEL_WIDTH - MARGIN, ...beside]
    .map((right) => keepInView({ right, top }, viewport))
    .reduce((best, place) => (covered(place, game, viewport) < covered(best, game, viewport) ? place : best));
}

/** A board with the room that its tray takes in most games: below it, and a little wider. */
export const withTrayRoom = ({ x, y, width, height }: CssRect): CssRect => ({
  x: x - width / 16,
  y,
  width: (width * 9) / 8,
  height: height * 1.5,
});

/** The pieces of one deal, with room for larger ones in the next. */
export const withPieceRoom = (pieces: CssRect, board: CssRect): CssRect => grown(pieces, board.width / 8);
