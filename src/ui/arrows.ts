import type { Cell } from "../grid/shape.ts";

/** The step that each arrow key takes. */
export const ARROWS: Readonly<Record<string, Cell | undefined>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};
