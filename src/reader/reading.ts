import type { Board } from "../blast/board.ts";
import { DEFAULT_VARIANT, sideOf } from "../blast/variant.ts";
import type { ImageRect } from "../grid/rect.ts";
import type { Cell, Shape } from "../grid/shape.ts";

/** How the middle of one cell looks: a few whole numbers from 0 to 255. */
export type Swatch = readonly number[];

/** What one game is known to look like, newest swatch first. It holds no places, so no picture can be rebuilt. */
export interface Look {
  readonly empty: readonly Swatch[];
  readonly filled: readonly Swatch[];
  /** A tray cell's side, in board cells. */
  readonly trayScale: number | null;
  /** What a dim piece in the tray has turned out to be. */
  readonly trayDim?: "used" | "live";
}

/** What a picture offers for learning a look. */
export interface Samples {
  /** In reading order; null where the cell was covered. */
  readonly cells: readonly (Swatch | null)[];
}

/** Mean colours of a few parts of an area: red, green and blue of each in turn, from 0 to 255. */
export type Signature = readonly number[];

/** How one cell of a located board looks. */
export interface CellView {
  /** The four quarters of its middle, which ghosts leave alone. */
  readonly middle: Signature;
  /** Just inside its top, right, bottom and left side. */
  readonly rim: Signature;
  /** The log odds that it is filled, from this picture alone. */
  readonly odds: number;
}

export interface Hints {
  /** Every board that a variant has is read. Without it, only 8×8 is. */
  readonly sizes?: "any";
  /** Where the board was last seen. It is tried first, and given back unchanged while the board is still there. */
  readonly board?: ImageRect;
  /** The side of the board at `board`, in cells: 8 unless given. */
  readonly side?: number;
  /** Where the tray was last seen. */
  readonly tray?: ImageRect;
  /** `tray` has held a whole deal, so only a band around it is searched, and an empty band is an empty tray. */
  readonly trayKnown?: boolean;
  /** No piece of this deal has been played, so every slot holds one, however faint. */
  readonly freshDeal?: boolean;
  /** The player drew `board` and `tray` by eye: they are roughly right, whatever the pixels say. */
  readonly drawn?: boolean;
  /** Hidden by the overlay's own panel and marks. */
  readonly covered?: readonly ImageRect[];
  /** Ghosts lie along cell borders and up to 0.3 cell outside the board, but never on the middle half of a cell. */
  readonly ghosts?: boolean;
  readonly look?: Look;
}

export interface TrayPiece {
  readonly shape: Shape;
  readonly rect: ImageRect;
  /** From 0 (a guess) to 1. */
  readonly confidence: number;
  /** Other shapes that it may be, likeliest first. */
  readonly alternatives: readonly Shape[];
  /** Drawn faint or grey, which some games use for "does not fit" and others for "used". */
  readonly dim: boolean;
}

/** Why a picture with a board in it cannot be taken at its word. */
export type Trouble = "unsettled" | "tray-cut-off" | "no-tray" | "covered";

export interface TrayReading {
  /** Up to three, from left to right, or from top to bottom in an upright tray. */
  readonly pieces: readonly TrayPiece[];
  /** Indexes into `pieces`. */
  readonly doubtfulPieces: readonly number[];
  /** Pieces so faint that they were taken to be played already. A pale one can look the same. */
  readonly usedPieces?: readonly TrayPiece[];
  readonly trouble: Trouble | null;
  /** Good enough to advise on without asking the player. */
  readonly sure: boolean;
}

export interface GameReading extends TrayReading {
  readonly kind: "read";
  readonly board: Board;
  /** Only on 9×9: whether its 3×3 boxes are tinted or ruled, which suggests that they clear. */
  readonly boxes?: boolean;
  /** The outer edge of the cells. */
  readonly boardRect: ImageRect;
  /** In reading order, from 0 (a guess) to 1. */
  readonly cellConfidence: readonly number[];
  readonly doubtfulCells: readonly Cell[];
  readonly samples: Samples;
}

export type ReadFailure = "no-board" | "not-8x8" | "board-cut-off";

export interface GridSize {
  readonly rows: number;
  readonly cols: number;
}

export interface FailedReading {
  readonly kind: "failed";
  readonly reason: ReadFailure;
  /** With `not-8x8`: the size that was seen. */
  readonly size?: GridSize;
}

export type Reading = GameReading | FailedReading;

/** The side of the board that the hints speak of. */
export const hintedSide = (hints: Hints): number => hints.side ?? sideOf(DEFAULT_VARIANT);
