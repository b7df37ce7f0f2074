import { expect, test } from "vitest";
import { DEALERS, shapeChances, startDealing } from "../../../src/blast/dealers.ts";
import { FAMILIES, groupOf, SHAPES } from "../../../src/blast/pieces.ts";
import { keyOf } from "../../../src/grid/shape.ts";
import { seeded } from "../../../src/random/random.ts";

const KEYS = SHAPES.map(keyOf);

test("15 families hold 41 different shapes", () => {
  expect(FAMILIES.map(({ shapes }) => shapes.length)).toEqual([1, 2, 2, 2, 2, 1, 2, 1, 4, 4, 8, 4, 4, 2, 2]);
  expect(new Set(KEYS).size).toBe(41);
  expect(groupOf([".#", "##", "#."])).toBe("sz");
  expect(groupOf(["#.#"])).toBeUndefined();
});

test.each([
  ["shapes", 1 / 41],
  ["families", 1 / 30],
  ["iphone", 0.117 / 2],
])("the %s dealer's chance of a flat 5-bar", (dealer, chance) => {
  expect(shapeChances(dealer)[KEYS.indexOf("#####")]).toBeCloseTo(chance, 4);
});

test.each(DEALERS)("the %s dealer deals each shape as often as its chance says", (dealer) => {
  const dealt = Array.from({ length: 10_000 }, startDealing(dealer, seeded(1))).flat();
  expect(dealt).toHaveLength(30_000);
  shapeChances(dealer).forEach((chance, index) => {
    const expected = chance * dealt.length;
    const count = dealt.filter((shape) => shape === SHAPES[index]).length;
    expect(Math.abs(count - expected)).toBeLessThan(4 * Math.sqrt(expected));
  });
});

test.each(DEALERS)("the %s dealer has a shape for both ends of the random range", (dealer) => {
  expect(startDealing(dealer, () => 0)()[0]).toBe(SHAPES[0]);
  expect(startDealing(dealer, () => 1 - 2 ** -53)()[0]).toBe(SHAPES[40]);
});
