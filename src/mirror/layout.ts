// Which part of the video is shown, and where. Lengths are in CSS pixels unless they say otherwise.
import { clamp } from "../grid/numbers.ts";
import { around, type BoardRect, type CssRect, clipped, edgeDistance, fromBoardUnits, grown } from "../grid/rect.ts";
import { gameArea, NOTED_BAR_HEIGHT, type Place, type Viewport } from "../live/placement.ts";

/** In cells: the room around the game, and so how far a new deal can reach before the picture has to shift. */
const SLACK = 0.4;

interface Game {
  readonly board: CssRect;
  readonly tray: BoardRect | null;
  readonly side: number;
}

/** The game's part of the video, in its pixels. The earlier crop stands for as long as it is near enough. */
export function cropTo({ board, tray, side }: Game, video: CssRect, earlier: CssRect | null): CssRect {
  const slack = (SLACK * board.width) / side;
  const area = around(gameArea(board, tray && fromBoardUnits(tray, board), video, side));
  const crop = clipped(grown(area, slack), video) ?? video;
  return earlier && edgeDistance(earlier, crop) < slack ? earlier : crop;
}

const GAP = 16;

/** What the panel needs with its gaps: beside the picture, or above it as a bar, or above it when open. */
const PANEL = { width: 300 + GAP, bar: 40 + GAP / 2, notedBar: NOTED_BAR_HEIGHT + GAP / 2, open: 0.55 };

/** A picture that is narrower than this is better off with the panel above it. */
const LEAST_WIDTH = 240;

export interface Layout {
  readonly picture: CssRect;
  /** Where the panel goes until the player moves it. */
  readonly panel: Place;
}

interface Needs {
  readonly top: number;
  readonly open: boolean;
  /** The Coach's note is under the panel's bar. */
  readonly withNote: boolean;
}

/** Fits the crop and the panel into the viewport below `top`. */
export function layOut(crop: CssRect, viewport: Viewport, { top, open, withNote }: Needs): Layout {
  const isWide = viewport.width - 2 * GAP - PANEL.width >= LEAST_WIDTH;
  const closed = withNote ? PANEL.notedBar : PANEL.bar;
  const above = isWide ? 0 : open ? PANEL.open * (viewport.height - top) : closed;
  const room = {
    width: viewport.width - 2 * GAP - (isWide ? PANEL.width : 0),
    height: viewport.height - top - above - 2 * GAP,
  };
  const scale = Math.max(0.01, Math.min(room.width / crop.width, room.height / crop.height));
  const [width, height] = [scale * crop.width, scale * crop.height];
  const x = clamp((viewport.width - width) / 2, GAP, GAP + room.width - width);
  const picture = { x, y: top + above + GAP, width, height };
  const beside = { right: viewport.width - x - width - PANEL.width, top: picture.y };
  return { picture, panel: isWide ? beside : { right: GAP, top: top + GAP / 2 } };
}
