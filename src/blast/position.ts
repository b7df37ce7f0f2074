import type { Shape } from "../grid/shape.ts";
import { type Board, EMPTY_BOARD } from "./board.ts";
import { type Combo, NO_COMBO } from "./scoring.ts";

export const TRAY_SLOTS = 3;

/** Up to three slots; null is an empty or used one. */
export type Tray = readonly (Shape | null)[];

export interface Position {
  readonly board: Board;
  readonly pieces: Tray;
  readonly combo: Combo;
}

export const EMPTY_TRAY: Tray = Array(TRAY_SLOTS).fill(null);
export const START: Position = { board: EMPTY_BOARD, pieces: EMPTY_TRAY, combo: NO_COMBO };

export const countPieces = (tray: Tray): number => tray.filter((piece) => piece !== null).length;
