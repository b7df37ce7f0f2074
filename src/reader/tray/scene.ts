import { ALL_CELLS, BOARD_SIZE, type Board } from "../../blast/board.ts";
import type { ImageRect } from "../../grid/rect.ts";
import { isFilled } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";
import type { Hints } from "../reading.ts";
import { grown } from "./box.ts";
import { type Colour, meanColour } from "./colour.ts";
import { type Box, patchAt, toBox, type View, viewOf } from "./view.ts";

/** What is known before the tray is read. */
export interface Known {
  readonly boardRect: ImageRect;
  readonly board: Board;
  readonly hints?: Hints | undefined;
}

/** The board's surroundings, with every length in view pixels. */
export interface Scene {
  readonly view: View;
  readonly board: Box;
  /** The side of a board cell. */
  readonly cell: number;
  /** The side of the smallest tray cell that is looked for. */
  readonly smallest: number;
  /** The colours of the board's filled cells. */
  readonly blocks: readonly Colour[];
  readonly covered: readonly Box[];
  /** Where the tray was last seen, or drawn. */
  readonly lastTray: Box | null;
  readonly drawn: boolean;
  /** The side that a tray cell had in earlier pictures. */
  readonly lastPitch: number | null;
}

/** A board cell is shrunk to about this many pixels: enough to keep the seams of a piece. */
const WORKING_CELL = 42;

/** How far from the board a tray may reach, in board cells. */
const REACH = { side: 10, above: 5, below: 8 };

export function sceneOf(picture: Picture, { boardRect, board, hints = {} }: Known): Scene {
  const side = boardRect.width / BOARD_SIZE;
  const factor = Math.max(1, Math.round(side / WORKING_CELL));
  const drawn = hints.drawn ? hints.tray : undefined;
  const near: ImageRect = {
    x: boardRect.x - REACH.side * side,
    y: boardRect.y - REACH.above * side,
    width: boardRect.width + 2 * REACH.side * side,
    height: boardRect.height + (REACH.above + REACH.below) * side,
  };
  const view = viewOf(picture, drawn ? grown(drawn, 2 * side) : near, factor, hints.covered ?? []);
  const cell = side / factor;
  const scale = hints.look?.trayScale;
  return {
    view,
    board: toBox(view, boardRect),
    cell,
    smallest: Math.max(4, 0.18 * cell),
    blocks: blockColours(picture, boardRect, board),
    covered: (hints.covered ?? []).map((rect) => toBox(view, rect)),
    lastTray: hints.tray ? toBox(view, hints.tray) : null,
    drawn: drawn !== undefined,
    lastPitch: scale ? scale * cell : null,
  };
}

function blockColours(picture: Picture, { x, y, width, height }: ImageRect, board: Board): Colour[] {
  const [wide, tall] = [width / BOARD_SIZE, height / BOARD_SIZE];
  return ALL_CELLS.filter((cell) => isFilled(board, cell)).map(({ row, col }) => {
    const middle = { x: x + (col + 0.3) * wide, y: y + (row + 0.3) * tall, width: 0.4 * wide, height: 0.4 * tall };
    const view = viewOf(picture, middle, 1, []);
    return meanColour(patchAt(view, view.width / 2, view.height / 2, view.width, 3));
  });
}
