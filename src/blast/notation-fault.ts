import { type GridFault, Refusal } from "../grid/text/readings.ts";

/** Why a text is not a position. `line` counts from 1. */
export type NotationFault =
  | GridFault
  | { readonly kind: "empty" | "no-board" }
  /** The rows have so many `cells` that no game has such a board. */
  | { readonly kind: "board-size"; readonly line: number; readonly cells: number }
  | { readonly kind: "row-length"; readonly line: number; readonly cells: number; readonly side: number }
  /** The board ends at `line` with only `rows` rows. */
  | { readonly kind: "missing-rows"; readonly line: number; readonly rows: number; readonly side: number }
  | { readonly kind: "extra-row"; readonly line: number; readonly side: number }
  /** `extra-piece` is a fourth piece, or a second one for the same slot. */
  | { readonly kind: "extra-piece" | "bad-combo"; readonly line: number };

export const refusal = (fault: NotationFault) => new Refusal<NotationFault>(fault);
