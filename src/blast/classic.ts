import { sum } from "../grid/numbers.ts";
import { isFilled } from "../grid/shape.ts";
import { BOARD_SIZE, type Board } from "./board.ts";

export const CLASSIC_TERMS = ["lines", "holes", "bumpiness", "height", "nearlyFull"] as const;
export type ClassicTerm = (typeof CLASSIC_TERMS)[number];

const NEARLY_FULL = 6;
const INDEXES = Array.from({ length: BOARD_SIZE }, (_, index) => index);

/**
 * The five terms of the classic value, for the board that a plan leaves and the lines it cleared.
 * `tenths` is the weighted term in tenths of a point, so that sums are exact.
 */
export function classicTerms(board: Board, lines: number): Record<ClassicTerm, { count: number; tenths: number }> {
  const rows = INDEXES.map((row) => INDEXES.map((col) => isFilled(board, { row, col })));
  const cols = INDEXES.map((col) => INDEXES.map((row) => isFilled(board, { row, col })));
  const filled = (line: boolean[]) => line.filter(Boolean).length;
  const heights = cols.map((col) => (col.includes(true) ? BOARD_SIZE - col.indexOf(true) : 0));
  const height = sum(heights);
  const holes = height - sum(cols.map(filled));
  const bumpiness = sum(heights.map((own, col) => Math.abs(own - (heights[col + 1] ?? own))));
  const nearlyFull = sum([...rows, ...cols].map(filled).filter((count) => count >= NEARLY_FULL));
  return {
    lines: { count: lines, tenths: 1600 * lines * lines },
    holes: { count: holes, tenths: -50 * holes },
    bumpiness: { count: bumpiness, tenths: -5 * bumpiness },
    height: { count: height, tenths: -4 * height },
    nearlyFull: { count: nearlyFull, tenths: 80 * nearlyFull },
  };
}
