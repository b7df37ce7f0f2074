import { SHAPES } from "../../src/blast/pieces.ts";
import { TRAY_SLOTS, type Tray } from "../../src/blast/position.ts";
import { regionsOf } from "../../src/blast/variant.ts";
import { range } from "../../src/grid/numbers.ts";
import {
  type Cell,
  cellsOf,
  drawRows,
  isFilled,
  orientations,
  type Rows,
  type Shape,
  withCells,
} from "../../src/grid/shape.ts";
import { shuffled } from "../../src/random/random.ts";
import type { Dice } from "./dice.ts";

/** Shapes that web games add to the phone game's. */
const ODD_SHAPES = [
  "#.#/###",
  ".#./###/.#.",
  "###/.#./.#.",
  "####/#...",
  "###/##.",
  "##./.#./.##",
  "#../##./.##",
  "####/####",
].flatMap((key) => orientations(key.split("/"), { rotate: true, mirror: true }));

export const chooseShape = (dice: Dice): Shape => dice.pick(dice.chance(0.07) ? ODD_SHAPES : SHAPES);

export function chooseTray(dice: Dice): Tray {
  const count = dice.chance(0.03) ? 0 : dice.pick([1, 2, 3, 3, 3]);
  const slots = Array.from({ length: TRAY_SLOTS }, (_, slot) => (slot < count ? chooseShape(dice) : null));
  return shuffled(dice.random, slots);
}

/** A long run of cells in a row or a column, as a careful player builds. */
function chooseRun(dice: Dice, size: number): Cell[] {
  const [line, length, isRow] = [dice.whole(0, size - 1), dice.whole(4, size), dice.chance(0.6)];
  const first = dice.whole(0, size - length);
  return range(first, first + length).map((along) => (isRow ? { row: line, col: along } : { row: along, col: line }));
}

/**
 * Clumped as in play, from empty to crowded, and without a full line, nor a full box where `boxes` clear. A board with
 * `runs` has little else on it.
 */
export function chooseBoard(dice: Dice, size: number, boxes = false, runs = 0): Rows {
  const wanted = dice.chance(0.08) ? 0 : dice.between(0.03, runs > 0 ? 0.4 : 0.8) * size * size;
  let board = drawRows(size, size, () => false);
  for (let run = 0; run < runs; run++) board = withCells(board, chooseRun(dice, size), true);
  while (cellsOf(board).length < wanted) {
    const cells = cellsOf(dice.pick(SHAPES), { row: dice.whole(-1, size - 1), col: dice.whole(-1, size - 1) });
    const inside = cells.filter(({ row, col }) => board[row]?.[col] !== undefined);
    board = withCells(board, inside, true);
  }
  for (let line = 0; line < size; line++) {
    const hole = dice.whole(0, size - 1);
    if (!board[line]?.includes(".")) board = withCells(board, [{ row: line, col: hole }], false);
    if (board.every((row) => row[line] === "#")) board = withCells(board, [{ row: hole, col: line }], false);
  }
  for (const { cells } of boxes ? regionsOf("9-boxes") : []) {
    if (cells.every((cell) => isFilled(board, cell))) board = withCells(board, [dice.pick(cells)], false);
  }
  return board;
}
