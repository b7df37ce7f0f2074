import { type GridFault, Refusal } from "../../grid/text/readings.ts";
import type { Refusal as MoveRefusal } from "../moves.ts";
import type { PuzzleFault } from "../puzzle.ts";

/** Why a text is not a puzzle. Lines count from 1, and pieces from 0. */
export type TextFault =
  | PuzzleFault
  | GridFault
  | { readonly kind: "empty-text" | "no-board" }
  | { readonly kind: "row-length"; readonly line: number; readonly cells: number; readonly wanted: number }
  | { readonly kind: "second-board" | "board-size"; readonly line: number }
  | { readonly kind: "misplaced"; readonly piece: number; readonly refusal: MoveRefusal };

export const refusal = (fault: TextFault) => new Refusal<TextFault>(fault);
