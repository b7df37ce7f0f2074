import { Board, boardWithRow, either, NONE } from "./bitboard";

// Boards and shapes come into the kernel row by row, so that its caller needs no knowledge of their bits.

let drawing = NONE;

/** A bit for each column, the leftmost lowest. */
export function drawRow(row: i32, bits: i32): void {
  drawing = either(drawing, boardWithRow(row, bits));
}

/** What was drawn since the last call. */
export function takeDrawing(): Board {
  const drawn = drawing;
  drawing = NONE;
  return drawn;
}
