import { expect, test } from "vitest";
import { emptyBoard } from "../../../src/blast/board.ts";
import { ALL_DEALERS, mixOf, usualShapes } from "../../../src/blast/dealers.ts";
import { playMove } from "../../../src/blast/plan.ts";
import { startOf } from "../../../src/blast/position.ts";
import { NO_COMBO, scoreMove } from "../../../src/blast/scoring.ts";
import { regionsOf, VARIANTS, variantOf } from "../../../src/blast/variant.ts";
import { sum } from "../../../src/grid/numbers.ts";
import { cellsOf, withCells } from "../../../src/grid/shape.ts";

test("each variant has its regions and its usual pieces, and is told from its position", () => {
  expect(VARIANTS.map((variant) => regionsOf(variant).length)).toEqual([16, 27, 18, 20]);
  expect(VARIANTS.map((variant) => usualShapes(variant).length)).toEqual([41, 47, 47, 19]);
  expect(VARIANTS.map((variant) => variantOf(startOf(variant)))).toEqual(VARIANTS);
  expect(() => variantOf({ board: emptyBoard("10"), boxes: true })).toThrow("side 10 with boxes");
});

test.each(ALL_DEALERS)("the chances of the %s dealer sum to 1", (dealer) => {
  expect(sum(mixOf(dealer).map(({ chance }) => chance))).toBeCloseTo(1, 9);
});

test("a box clears with the row that crosses it, and only where boxes clear", () => {
  const board = withCells(emptyBoard("9"), cellsOf(["######.##", "......###", "......###"], { row: 3, col: 0 }), true);
  const play = (variant) =>
    playMove({ ...startOf(variant), board, pieces: [["#"]] }, { piece: 0, row: 3, col: 6 }, "deal");
  expect(play("9-boxes")).toMatchObject({
    cleared: { rows: [3], cols: [], boxes: [5] },
    after: { board: emptyBoard("9"), boxes: true },
  });
  expect(cellsOf(play("9").after.board)).toHaveLength(6);
});

test.each([
  ["10", 1, NO_COMBO, 13],
  ["10", 3, NO_COMBO, 63],
  ["9-boxes", 2, NO_COMBO, 39],
  ["9-boxes", 3, NO_COMBO, 111],
  ["9-boxes", 5, NO_COMBO, 273],
  ["9-boxes", 8, NO_COMBO, 579],
  ["9-boxes", 1, { count: 4, left: 1 }, 30],
])("on %s, three cells that clear %i regions at %o earn %i", (variant, lines, combo, points) => {
  expect(scoreMove({ cells: 3, lines, emptiedBoard: false, piecesLeft: 0 }, combo, "deal", variant).points).toBe(
    points,
  );
});
