import type { BoardRect, CssRect } from "../grid/rect.ts";
import type { CellView, GameReading, GridSize, Hints, ReadFailure, Signature, TrayPiece } from "../reader/reading.ts";

/**
 * How much is made of a capture. `compare` gives only how the cells and the known pieces look, `read` also reads the
 * game where it was, and `search` looks for it in the whole tab.
 */
export type Depth = "compare" | "read" | "search";

export interface SeenPiece extends Pick<TrayPiece, "shape" | "alternatives" | "dim"> {
  readonly rect: BoardRect;
  readonly signature: Signature;
}

export interface FrameReading
  extends Pick<GameReading, "board" | "boxes" | "doubtfulCells" | "doubtfulPieces" | "trouble" | "sure" | "samples"> {
  readonly pieces: readonly SeenPiece[];
  readonly usedPieces?: readonly SeenPiece[];
  /** The reader's guess that the boxes of a 9×9 board clear. */
  readonly boxes?: boolean;
}

/** What one capture showed. It holds mean colours, and no pixels. */
export interface Frame {
  /** Where the board was taken to be, and where its lines were found. `compare` does not look for them. */
  readonly expected: CssRect | null;
  readonly found: CssRect | null;
  /** In reading order; null for a cell that the panel covers. */
  readonly cells: readonly (CellView | null)[];
  /** How the place of each known piece looks now, and the tray as a whole. */
  readonly slots: readonly (Signature | null)[];
  readonly tray: Signature;
  /** Null for `compare`, and where the cells are no game's. */
  readonly reading: FrameReading | null;
}

/** Why a capture gave no frame. */
export type Problem = ReadFailure | "no-grant" | "not-in-front" | "error";

/** What the reader is told of the game, to make a frame of a picture. */
export interface FrameRequest extends Pick<Hints, "side" | "trayKnown" | "freshDeal" | "drawn" | "ghosts" | "look"> {
  readonly depth: Depth;
  readonly board?: CssRect;
  readonly tray?: BoardRect;
  readonly slots: readonly (BoardRect | null)[];
  readonly covered: readonly CssRect[];
}

/** `size` is that of a board which no variant has. */
export type FrameReply =
  | { readonly kind: "frame"; readonly frame: Frame }
  | { readonly kind: "no-frame"; readonly cause: Problem; readonly size?: GridSize };

/** In levels of 255: how far compression and our own ghosts can move a mean colour. */
const NOISE = 10;

/** The largest difference in any one measure. */
export function distance(a: Signature, b: Signature): number {
  let most = 0;
  for (let index = 0; index < a.length; index++) most = Math.max(most, Math.abs((a[index] ?? 0) - (b[index] ?? 0)));
  return most;
}

export const looksSame = (a: Signature | null | undefined, b: Signature | null | undefined): boolean =>
  !!a && !!b && distance(a, b) <= NOISE;

export const showsSame = (a: Frame, b: Frame): boolean =>
  looksSame(a.tray, b.tray) && a.cells.every((cell, index) => !cell || looksSame(cell.middle, b.cells[index]?.middle));
