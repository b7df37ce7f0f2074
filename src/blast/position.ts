import type { Shape } from "../grid/shape.ts";
import { emptyBoard } from "./board.ts";
import { type Combo, NO_COMBO } from "./scoring.ts";
import { DEFAULT_VARIANT, type Field, hasBoxes, type Variant } from "./variant.ts";

export const TRAY_SLOTS = 3;

/** Up to three slots; null is an empty or used one. */
export type Tray = readonly (Shape | null)[];

export interface Position extends Field {
  readonly pieces: Tray;
  readonly combo: Combo;
}

export const EMPTY_TRAY: Tray = Array(TRAY_SLOTS).fill(null);

export const startOf = (variant: Variant): Position => ({
  board: emptyBoard(variant),
  ...(hasBoxes(variant) && { boxes: true }),
  pieces: EMPTY_TRAY,
  combo: NO_COMBO,
});

export const START: Position = startOf(DEFAULT_VARIANT);

export const countPieces = (tray: Tray): number => tray.filter((piece) => piece !== null).length;
