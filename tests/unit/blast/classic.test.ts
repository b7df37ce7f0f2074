import fc from "fast-check";
import { expect, test } from "vitest";
import { classicTerms } from "../../../src/blast/classic.ts";
import { mirrored } from "../../../src/grid/shape.ts";
import { anyBoard, boardEndingIn, SEEDED } from "./arbitraries.ts";

test("the five terms of a board with column heights 3 2 1 1 1 1 0 0", () => {
  expect(classicTerms(boardEndingIn("#.......", ".#......", "######.."), 2)).toEqual({
    lines: { count: 2, tenths: 6400 },
    holes: { count: 1, tenths: -50 },
    bumpiness: { count: 3, tenths: -15 },
    height: { count: 9, tenths: -36 },
    nearlyFull: { count: 6, tenths: 480 },
  });
});

test("a column is nearly full from six cells on", () => {
  const nearlyFull = (cells) => classicTerms(boardEndingIn(...Array(cells).fill("#.......")), 0).nearlyFull.count;
  expect([5, 6, 7].map(nearlyFull)).toEqual([0, 6, 7]);
});

test("a mirrored board has the same terms", () => {
  const same = (board) => {
    expect(classicTerms(mirrored(board), 1)).toEqual(classicTerms(board, 1));
  };
  fc.assert(fc.property(anyBoard, same), SEEDED);
});
