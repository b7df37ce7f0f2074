import { expect, test } from "vitest";
import { below, pick, seeded, seededV1, shuffled } from "../../../src/random/random.ts";

test("a version 1 sequence never changes, because saved games replay it", () => {
  expect(Array.from({ length: 3 }, seededV1(1)).map((value) => value * 2 ** 32)).toEqual([4090287446, 0, 4291383432]);
});

test("draw number seed + 1 is as even as any other, and the only one that differs from version 1", () => {
  const mended = Array.from({ length: 400 }, (_, seed) => {
    const [draws, released] = [seeded, seededV1].map((source) => Array.from({ length: seed + 3 }, source(seed)));
    expect(draws.with(seed, 0)).toEqual(released);
    return Math.floor(draws[seed] * 4);
  });
  for (const quarter of [0, 1, 2, 3]) expect(mended.filter((one) => one === quarter).length).toBeGreaterThan(70);
});

test("neighbouring seeds start evenly over the range", () => {
  const tenths = Object.values(Object.groupBy(Array(10_000).keys(), (seed) => below(seeded(seed), 10)));
  expect(tenths).toHaveLength(10);
  for (const { length } of tenths) expect(Math.abs(length - 1000)).toBeLessThan(120);
});

test("shuffling gives every order equally often", () => {
  const random = seeded(2);
  const orders = Object.groupBy(Array(6000).keys(), () => shuffled(random, ["a", "b", "c"]).join(""));
  expect(Object.keys(orders).sort()).toEqual(["abc", "acb", "bac", "bca", "cab", "cba"]);
  for (const { length } of Object.values(orders)) expect(Math.abs(length - 1000)).toBeLessThan(120);
});

test("picking reaches both ends, and refuses an empty list", () => {
  expect([0, 0.999].map((value) => pick(() => value, ["a", "b", "c"]))).toEqual(["a", "c"]);
  expect(() => pick(seeded(1), [])).toThrow(RangeError);
});
