import type { Board } from "../../blast/board.ts";
import { clamp } from "../../grid/numbers.ts";
import type { ImageRect } from "../../grid/rect.ts";
import { grown } from "../../grid/rect.ts";
import { cellsOf } from "../../grid/shape.ts";
import type { Colour } from "../colour.ts";
import type { Picture } from "../picture.ts";
import type { Hints } from "../reading.ts";
import { middleY, type Side, sideOf } from "./box.ts";
import { paintOver } from "./covers.ts";
import { floorOf, paintBelow } from "./floor.ts";
import { meanColour, RELIEF_POINTS, reliefOf } from "./patch.ts";
import { type Box, toBox, type View, viewOf } from "./view.ts";

/** What is known before the tray is read. */
export interface Known {
  readonly boardRect: ImageRect;
  readonly board: Board;
  readonly hints?: Hints | undefined;
}

/** The board's surroundings, with every length in view pixels. */
export interface TrayScene {
  readonly view: View;
  readonly board: Box;
  /** The side of a board cell. */
  readonly cell: number;
  /** The side of the smallest tray cell that is looked for. */
  readonly smallest: number;
  /** As much of the picture as shows the game. */
  readonly frame: Box;
  readonly filled: Board;
  /** How the filled cells look. */
  readonly blocks: readonly Block[];
  readonly covered: readonly Box[];
  /** Where the tray was last seen, or drawn. */
  readonly lastTray: Box | null;
  readonly drawn: boolean;
  readonly trayKnown: boolean;
  readonly freshDeal: boolean;
  /** The side that a tray cell had in earlier pictures. */
  readonly lastPitch: number | null;
  readonly dimMeans: "used" | "live" | undefined;
}

interface Block {
  readonly colour: Colour;
  readonly relief: readonly number[];
}

/** A board cell is shrunk to about this many pixels: enough to keep the seams of a piece. */
const WORKING_CELL = 42;

/** The smallest tray cell, in view pixels and in board cells. */
const SMALLEST = { pixels: 4, cells: 0.18 };

/** In picture pixels: how far compression smears a mark's colour. */
const BLEED = 1;

/** Stands for a reach that starts one cell inside the board's opposite side. */
const WITHIN = null;

/** How far a tray may reach beyond the board's left, top, right and bottom, in cells. */
const AREAS: Record<Side | "around", readonly (number | null)[]> = {
  below: [10, WITHIN, 10, 9],
  above: [10, 7, 10, WITHIN],
  left: [20, 5, WITHIN, 5],
  right: [WITHIN, 5, 20, 5],
  around: [20, 7, 20, 9],
};

/** The parts of the picture to search, in order. Each is prepared only if it is needed. */
export function scenesOf(picture: Picture, known: Known): [() => TrayScene, ...(() => TrayScene)[]] {
  const { boardRect, hints = {} } = known;
  const side = boardRect.width / known.board.length;
  const blocks = blocksOf(picture, known);
  const areaOf = (reaches: (typeof AREAS)[Side]): ImageRect => {
    const [left = 0, top = 0, right = 0, bottom = 0] = reaches.map((cells) => side * (cells ?? 1 - known.board.length));
    const { x, y, width, height } = boardRect;
    return { x: x - left, y: y - top, width: width + left + right, height: height + top + bottom };
  };
  const sceneIn = (area: ImageRect, trayLevel?: number) => (): TrayScene => {
    const view = viewOf(picture, area, Math.max(1, Math.round(side / WORKING_CELL)));
    const covered = (hints.covered ?? []).map((rect) => toBox(view, grown(rect, BLEED)));
    paintOver(view, covered);
    const cell = side / view.factor;
    const board = toBox(view, boardRect);
    const whole = toBox(view, { x: 0, y: 0, width: picture.width, height: picture.height });
    const floor = trayLevel === undefined ? null : floorOf(view, board, cell, (trayLevel - view.top) / view.factor);
    if (floor !== null) paintBelow(view, floor, board);
    return {
      view,
      board,
      cell,
      smallest: Math.max(
        SMALLEST.pixels,
        cell * Math.max(SMALLEST.cells, hints.trayKnown ? (hints.look?.trayScale ?? 0) / 2 : 0),
      ),
      frame: floor === null ? whole : { ...whole, height: floor - whole.y },
      filled: known.board,
      blocks,
      covered,
      lastTray: hints.tray ? toBox(view, hints.tray) : null,
      drawn: hints.drawn === true,
      trayKnown: hints.trayKnown === true,
      freshDeal: hints.freshDeal === true,
      lastPitch: hints.look?.trayScale ? hints.look.trayScale * cell : null,
      dimMeans: hints.look?.trayDim,
    };
  };
  if (hints.drawn && hints.tray) return [sceneIn(grown(hints.tray, 2 * side))];
  const likeliest = hints.tray ? sideOf(boardRect, hints.tray) : "below";
  const level = hints.tray ? middleY(hints.tray) : boardRect.y + boardRect.height + USUAL_DROP * side;
  const near = (area: ImageRect) => sceneIn(area, likeliest === "below" ? level : undefined);
  const area = areaOf(AREAS[likeliest]);
  if (!hints.tray || !hints.trayKnown) return [near(area), sceneIn(areaOf(AREAS.around))];
  return [near(bandAround(hints.tray, (hints.look?.trayScale ?? FITTED_SCALE) * side, area))];
}

/** In board cells: from the board's lower edge to the middle of most trays. */
const USUAL_DROP = 2;

/** In board cells: the pitch of a long piece in a game that fits each piece to its slot. */
const FITTED_SCALE = 0.8;

/** In tray cells: the longest piece, three of them in a row, and the plain ground by which a piece is judged. */
const LONGEST = { piece: 5, row: 17 };
const MARGIN = 1.5;

/** Where the next deal can lie, at the level of `limit`, even if its pieces are long and those in `tray` were dots. */
function bandAround(tray: ImageRect, pitch: number, limit: ImageRect): ImageRect {
  // Along a tray, the end slots grow about their middles or are pushed out. Across it, pieces may hang from one side.
  const along = (length: number) => Math.max((LONGEST.piece - 1) * pitch, LONGEST.row * pitch - length) / 2;
  const across = (length: number) => Math.max(0, LONGEST.piece * pitch - length);
  const isRow = tray.width > tray.height;
  const wider = (isRow ? along : across)(tray.width) + MARGIN * pitch;
  const taller = (isRow ? across : along)(tray.height) + MARGIN * pitch;
  const top = Math.max(limit.y, tray.y - taller);
  const bottom = Math.min(limit.y + limit.height, tray.y + tray.height + taller);
  return { x: tray.x - wider, y: top, width: tray.width + 2 * wider, height: bottom - top };
}

/** Clear of the gaps between cells. */
const BLOCK_SIDE = 0.84;

function blocksOf({ data, width, height }: Picture, { boardRect, board }: Known): Block[] {
  const placeOf = (index: number, point: number, start: number, length: number, limit: number) => {
    const cells = index + 0.5 + ((point + 0.5) / RELIEF_POINTS - 0.5) * BLOCK_SIDE;
    return clamp(Math.floor(start + (cells * length) / board.length), 0, limit - 1);
  };
  return cellsOf(board).map(({ row, col }) => {
    const patch: number[] = [];
    for (let down = 0; down < RELIEF_POINTS; down++) {
      const y = placeOf(row, down, boardRect.y, boardRect.height, height);
      for (let across = 0; across < RELIEF_POINTS; across++) {
        const at = (y * width + placeOf(col, across, boardRect.x, boardRect.width, width)) * 4;
        patch.push(data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0);
      }
    }
    return { colour: meanColour(patch), relief: reliefOf(patch) };
  });
}
