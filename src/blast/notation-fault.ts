/** Why a text is not a position. `line` counts from 1. */
export type NotationFault =
  | { readonly kind: "empty" }
  | { readonly kind: "too-long"; readonly limit: number }
  | { readonly kind: "newer-version"; readonly line: number; readonly version: number }
  | { readonly kind: "bad-mark"; readonly line: number; readonly character: string }
  /** The rows have so many `cells` that no game has such a board. */
  | { readonly kind: "board-size"; readonly line: number; readonly cells: number }
  | { readonly kind: "row-length"; readonly line: number; readonly cells: number; readonly side: number }
  /** The board ends at `line` with only `rows` rows. */
  | { readonly kind: "missing-rows"; readonly line: number; readonly rows: number; readonly side: number }
  | { readonly kind: "extra-row"; readonly line: number; readonly side: number }
  /** The rows differ in length, or the text could mean more than one piece. */
  | { readonly kind: "unclear-piece"; readonly line: number }
  | { readonly kind: "piece-too-big"; readonly line: number }
  /** A fourth piece, or a second one for the same slot. */
  | { readonly kind: "extra-piece"; readonly line: number }
  | { readonly kind: "bad-combo"; readonly line: number };

/** Ends the reading from any depth; `parsePosition` turns it into its result. */
export class Refusal extends Error {
  readonly fault: NotationFault;

  constructor(fault: NotationFault) {
    super(fault.kind);
    this.fault = fault;
  }
}
