import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, mirrored, orientations, shapeOf, turned, withCells } from "../../../src/grid/shape.ts";
import { anyShape, SEEDED } from "../blast/arbitraries.ts";

const L = ["###", "#.."];

test("turns clockwise and mirrors left to right", () => {
  expect(turned(L)).toEqual(["##", ".#", ".#"]);
  expect(mirrored(L)).toEqual(["###", "..#"]);
});

test("four turns, two mirrorings or a move give the shape back", () => {
  const comesBack = (shape, row, col) => {
    expect(turned(turned(turned(turned(shape))))).toEqual(shape);
    expect(mirrored(mirrored(shape))).toEqual(shape);
    expect(shapeOf(cellsOf(shape, { row, col }))).toEqual(shape);
  };
  fc.assert(fc.property(anyShape, fc.integer({ min: -9, max: 9 }), fc.nat(9), comesBack), SEEDED);
});

test.each([
  [false, false, 1],
  [false, true, 2],
  [true, false, 4],
  [true, true, 8],
])("with rotate %s and mirror %s an L lies %i ways, its own first", (rotate, mirror, ways) => {
  const found = orientations(L, { rotate, mirror });
  expect(found).toHaveLength(ways);
  expect(found[0]).toEqual(L);
});

test("sets and clears cells", () => {
  expect(withCells(L, [{ row: 1, col: 2 }], true)).toEqual(["###", "#.#"]);
  expect(withCells(L, [{ row: 0, col: 0 }], false)).toEqual([".##", "#.."]);
  expect(shapeOf([])).toEqual([]);
});
