import { sum } from "../grid/numbers.ts";
import { isFilled } from "../grid/shape.ts";
import type { Board } from "./board.ts";

export const CLASSIC_TERMS = ["lines", "holes", "bumpiness", "height", "nearlyFull"] as const;
export type ClassicTerm = (typeof CLASSIC_TERMS)[number];

/** A row or column is nearly full with at most this many gaps. */
const MOST_GAPS = 2;

/**
 * The five terms of the classic value, for the board that a plan leaves and the lines it cleared.
 * `tenths` is the weighted term in tenths of a point, so that sums are exact.
 */
export function classicTerms(board: Board, lines: number): Record<ClassicTerm, { count: number; tenths: number }> {
  const rows = board.map((_, row) => board.map((_, col) => isFilled(board, { row, col })));
  const cols = board.map((_, col) => board.map((_, row) => isFilled(board, { row, col })));
  const filled = (line: boolean[]) => line.filter(Boolean).length;
  const heights = cols.map((col) => (col.includes(true) ? board.length - col.indexOf(true) : 0));
  const height = sum(heights);
  const holes = height - sum(cols.map(filled));
  const bumpiness = sum(heights.map((own, col) => Math.abs(own - (heights[col + 1] ?? own))));
  const nearlyFull = sum([...rows, ...cols].map(filled).filter((count) => count >= board.length - MOST_GAPS));
  return {
    lines: { count: lines, tenths: 1600 * lines * lines },
    holes: { count: holes, tenths: -50 * holes },
    bumpiness: { count: bumpiness, tenths: -5 * bumpiness },
    height: { count: height, tenths: -4 * height },
    nearlyFull: { count: nearlyFull, tenths: 80 * nearlyFull },
  };
}
