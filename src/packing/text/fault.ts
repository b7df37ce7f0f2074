import type { Refusal } from "../moves.ts";
import type { PuzzleFault } from "../puzzle.ts";

/** Why a text is not a puzzle. Lines count from 1, and pieces from 0. */
export type TextFault =
  | PuzzleFault
  | { readonly kind: "empty-text" }
  | { readonly kind: "too-long"; readonly limit: number }
  | { readonly kind: "newer-version"; readonly line: number; readonly version: number }
  | { readonly kind: "bad-mark" | "bad-word"; readonly line: number; readonly text: string }
  | { readonly kind: "row-length"; readonly line: number; readonly cells: number; readonly wanted: number }
  | { readonly kind: "second-board" | "board-size" | "unclear-piece"; readonly line: number }
  | { readonly kind: "misplaced"; readonly piece: number; readonly refusal: Refusal };

/** Carries a fault out of the reader. */
export class Unreadable extends Error {
  readonly fault: TextFault;

  constructor(fault: TextFault) {
    super(fault.kind);
    this.fault = fault;
  }
}
