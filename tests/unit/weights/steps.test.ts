import { expect, test } from "vitest";
import trained from "../../../src/reader/cells/weights.json" with { type: "json" };
import { fromSteps, packWeights, toSteps, unpackWeights, WEIGHT_STEP } from "../../../src/weights/steps.ts";

test("a weight is stored as its nearest step, and one out of range as the last", () => {
  const weights = Float32Array.of(0, 0.4 * WEIGHT_STEP, -1.6 * WEIGHT_STEP, 1.5, 100, -100);
  expect([...fromSteps(toSteps(weights))]).toEqual([0, 0, -2 * WEIGHT_STEP, 1.5, 16 - WEIGHT_STEP, -16]);
});

test("packed weights have their low byte first", () => {
  expect(packWeights(Float32Array.of(258 * WEIGHT_STEP, -WEIGHT_STEP))).toBe(btoa("\x02\x01\xff\xff"));
});

test("the reader's weights pack again to the same text", () => {
  expect(packWeights(unpackWeights(trained.packed))).toBe(trained.packed);
});
