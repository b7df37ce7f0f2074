import { expect, test } from "vitest";
import { NO_COMBO, scoreMove } from "../../../src/blast/scoring.ts";

const quiet = { cells: 4, lines: 0, emptiedBoard: false, piecesLeft: 2 };

test("0 to 6 lines earn the cells and the combo times 0, 10, 20, 60, 120, 200 and 300", () => {
  const points = [0, 1, 2, 3, 4, 5, 6].map(
    (lines) => scoreMove({ ...quiet, lines }, { count: 1, left: 3 }, "deal").points,
  );
  expect(points).toEqual([4, 24, 44, 124, 244, 404, 604]);
});

test("emptying the board earns 300", () => {
  expect(scoreMove({ ...quiet, lines: 1, emptiedBoard: true }, NO_COMBO, "deal").points).toBe(314);
});

test.each([
  ["deal", 2, 5],
  ["deal", 0, 3],
  ["three-moves", 2, 3],
])("under %s, a clear with %i pieces left is lost on quiet move %i", (rule, piecesLeft, moves) => {
  let { combo } = scoreMove({ ...quiet, lines: 1, piecesLeft }, NO_COMBO, rule);
  for (let move = 0; move < moves; move++) {
    expect(combo.count).toBe(1);
    ({ combo } = scoreMove(quiet, combo, rule));
  }
  expect(combo).toEqual(NO_COMBO);
});
