import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_BOARD, fits, fullLines, place, placesFor } from "../../../src/blast/board.ts";
import { playMove, playPlan } from "../../../src/blast/plan.ts";
import { START } from "../../../src/blast/position.ts";
import { cellsOf } from "../../../src/grid/shape.ts";
import { anyBoard, anyShape, boardEndingIn, SEEDED } from "./arbitraries.ts";

test("a piece fits over filled cells only with its gaps, and never over an edge", () => {
  const board = boardEndingIn("#.......");
  expect(fits(board, ["##", ".#"], { row: 6, col: 0 })).toBe(true);
  expect(fits(board, ["##", "#."], { row: 6, col: 0 })).toBe(false);
  expect(fits(board, ["##"], { row: 0, col: 7 })).toBe(false);
  expect(fits(board, ["#"], { row: -1, col: 0 })).toBe(false);
  expect(placesFor(EMPTY_BOARD, ["###", "###"])).toHaveLength(42);
});

test("a row and a column that cross clear together, and nothing falls", () => {
  const board = ["#..#....", ...Array(6).fill("#......."), ".#######"];
  expect(place(board, ["#"], { row: 7, col: 0 })).toEqual({
    board: ["...#....", ...EMPTY_BOARD.slice(1)],
    cleared: { rows: [7], cols: [0] },
  });
});

test("a placement adds its cells, takes away those of its lines, and leaves no full line", () => {
  const balances = (before, shape) => {
    for (const at of placesFor(before, shape)) {
      const { board, cleared } = place(before, shape, at);
      const gone = 8 * (cleared.rows.length + cleared.cols.length) - cleared.rows.length * cleared.cols.length;
      expect(cellsOf(board).length).toBe(cellsOf(before).length + cellsOf(shape).length - gone);
      expect(fullLines(board)).toEqual({ rows: [], cols: [] });
    }
  };
  fc.assert(fc.property(anyBoard, anyShape, balances), SEEDED);
});

const position = { ...START, board: boardEndingIn("######.."), pieces: [["###"], null, ["##"]] };
const clearing = { piece: 2, row: 7, col: 6 };
const inItsWake = { piece: 0, row: 7, col: 0 };

test("a plan may use the room that its earlier moves clear", () => {
  expect(playPlan(position, [clearing, inItsWake], "deal")).toMatchObject([
    { points: 312, after: { combo: { count: 1, left: 4 } } },
    {
      points: 3,
      after: { board: boardEndingIn("###....."), pieces: [null, null, null], combo: { count: 1, left: 3 } },
    },
  ]);
  expect(playPlan(position, [inItsWake, clearing], "deal")).toBeNull();
});

test("a used slot cannot be played", () => {
  expect(playMove(position, { piece: 1, row: 0, col: 0 }, "deal")).toBeNull();
  expect(playPlan(position, [clearing, clearing], "deal")).toBeNull();
});
