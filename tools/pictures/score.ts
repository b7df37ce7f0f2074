import type { Tray } from "../../src/blast/position.ts";
import type { ImageRect } from "../../src/grid/rect.ts";
import { keyOf, type Rows, sameRows } from "../../src/grid/shape.ts";
import type { Reading } from "../../src/reader/reading.ts";

interface Right {
  readonly board: Rows | null;
  readonly pieces: Tray;
  readonly boardRect: ImageRect;
}

const edgesOf = ({ x, y, width, height }: ImageRect) => [x, y, x + width, y + height];

/** Every edge lies within a fifth of a cell of the true one. */
export const isSameRect = (found: ImageRect, right: ImageRect, side: number): boolean =>
  edgesOf(found).every((edge, index) => Math.abs(edge - (edgesOf(right)[index] ?? 0)) <= right.width / side / 5);

/** How far a reading of a settled game is right. Each measure takes in the one before. */
export function scoreOf(reading: Reading, right: Right): { located: boolean; cells: boolean; exact: boolean } {
  if (reading.kind === "failed") return { located: false, cells: false, exact: false };
  const located = isSameRect(reading.boardRect, right.boardRect, reading.board.length);
  const cells = located && sameRows(reading.board, right.board ?? []);
  // Some trays close the gap that a used piece leaves, so empty slots are not compared.
  const shapes = right.pieces.flatMap((shape) => (shape ? keyOf(shape) : []));
  return { located, cells, exact: cells && reading.pieces.map(({ shape }) => keyOf(shape)).join() === shapes.join() };
}

/** What the player is told instead of getting advice, if anything. */
export const problemIn = (reading: Reading) => (reading.kind === "failed" ? reading.reason : reading.trouble);

/** The message that each scene should get whose game cannot be read. */
export const PROBLEMS = {
  "no-board": "no-board",
  "other-game": "no-board",
  "board-cut": "board-cut-off",
  "tray-cut": "tray-cut-off",
  "mid-drag": "unsettled",
  "mid-clear": "unsettled",
  dialog: "covered",
} as const;
