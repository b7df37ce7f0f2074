import type { Board } from "../../blast/board.ts";
import { clipped, grown, type ImageRect } from "../../grid/rect.ts";
import { type MaskedPicture, masked } from "../lattice/lattice.ts";
import type { Picture } from "../picture.ts";
import type { Hints } from "../reading.ts";

/** What is known before the tray is read. */
export interface Known {
  readonly boardRect: ImageRect;
  readonly board: Board;
  readonly hints?: Hints | undefined;
}

/** A picture in which a tray is looked for. */
export interface TrayScene extends Known, MaskedPicture {
  readonly hints: Hints;
  /** The side of a board cell, in pixels. */
  readonly cell: number;
  /** All of the picture. */
  readonly frame: ImageRect;
}

export const sceneOf = (picture: Picture, { boardRect, board, hints = {} }: Known): TrayScene => ({
  ...{ boardRect, board, hints },
  ...masked(picture, hints.covered ?? []),
  cell: boardRect.width / board.length,
  frame: { x: 0, y: 0, width: picture.width, height: picture.height },
});

/** In board cells: how far a tray may reach beyond the board. */
const REACH = { sideways: 20, above: 7, below: 9 };
/** In board cells: the ground that is searched around a drawn box. */
const AROUND_DRAWN = 1;
/** In board cells: the pitch of a long piece in a game that fits each piece to its slot. */
const FITTED_SCALE = 0.8;
/** In tray cells: the longest piece, three of them in a row, and the ground that must show around them. */
const LONGEST = { piece: 5, row: 17, margin: 1 };

/** Where the next deal can lie, even if its pieces are long and those in `tray` were dots. */
function bandAround(tray: ImageRect, pitch: number): ImageRect {
  // Along a tray, the end slots grow about their middles or are pushed out. Across it, pieces may hang from one side.
  const along = (length: number) => Math.max((LONGEST.piece - 1) * pitch, LONGEST.row * pitch - length) / 2;
  const across = (length: number) => Math.max(0, LONGEST.piece * pitch - length);
  const isRow = tray.width > tray.height;
  const [wider, taller] = [(isRow ? along : across)(tray.width), (isRow ? across : along)(tray.height)];
  const band = {
    x: tray.x - wider,
    y: tray.y - taller,
    width: tray.width + 2 * wider,
    height: tray.height + 2 * taller,
  };
  return grown(band, LONGEST.margin * pitch);
}

/** The part of the picture that a tray can be in; null if its place is out of view. */
export function searchAreaOf({ boardRect: { x, y, width, height }, cell, frame, hints }: TrayScene): ImageRect | null {
  const { tray, drawn, trayKnown, look } = hints;
  if (tray && drawn) return clipped(grown(tray, AROUND_DRAWN * cell), frame);
  const inReach = clipped(frame, {
    x: x - REACH.sideways * cell,
    y: y - REACH.above * cell,
    width: width + 2 * REACH.sideways * cell,
    height: height + (REACH.above + REACH.below) * cell,
  });
  return inReach && tray && trayKnown
    ? clipped(bandAround(tray, (look?.trayScale ?? FITTED_SCALE) * cell), inReach)
    : inReach;
}

/** In board cells: how far a long piece under the board can reach up onto it. */
const ONTO_BOARD = 1.5;

/** The part of the search area where most trays are, unless this one's place is known. */
export function usualAreaOf(scene: TrayScene): ImageRect | null {
  const [area, { boardRect, cell, hints }] = [searchAreaOf(scene), scene];
  if (!area || (hints.tray && (hints.drawn || hints.trayKnown))) return null;
  return clipped(area, { ...area, y: boardRect.y + boardRect.height - ONTO_BOARD * cell });
}
