import fc from "fast-check";
import { expect, test } from "vitest";
import { quantile, range, sum } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { blankLayers, runNetwork, WEIGHT_COUNT, WIDTHS } from "../../../src/reader/cells/network.ts";
import { MIDDLE, quantileOver, SPOTS } from "../../../src/reader/cells/patch.ts";
import trained from "../../../src/reader/cells/weights.json";
import { edgesAlong } from "../../../src/reader/lattice/edges.ts";
import { masked } from "../../../src/reader/lattice/lattice.ts";
import { packWeights, unpackWeights, WEIGHT_STEP } from "../../../src/weights/steps.ts";
import { drawExample } from "../../../tools/train/reader/examples.ts";
import { fit, randomWeights, startStudying } from "../../../tools/train/reader/fit.ts";
import { lessonsIn } from "../../../tools/train/reader/lessons.ts";

const RUNS = { seed: 1, numRuns: 50 };

test("a quantile over a region is that of its values", () => {
  const planes = fc.int16Array({ minLength: SPOTS, maxLength: SPOTS });
  const agrees = (plane, share) =>
    quantileOver(plane, MIDDLE, share) ===
    quantile(
      MIDDLE.map((spot) => plane[spot]),
      share,
    );
  fc.assert(fc.property(planes, fc.double({ min: 0, max: 1, noNaN: true }), agrees), RUNS);
});

test("edges summed in packed integers are those of plain means", () => {
  const pictures = fc.uint8Array({ minLength: 4 * 24 * 4, maxLength: 4 * 24 * 4 });
  fc.assert(
    fc.property(pictures, fc.constantFrom(1, 2, 3), (data, bin) => {
      const bins = 24 / bin;
      const meanAt = (index, channel) =>
        sum(
          range(0, 4).flatMap((row) => range(0, bin).map((col) => data[4 * (24 * row + index * bin + col) + channel])),
        ) /
        (4 * bin);
      const step = (a, b) => sum([0, 1, 1, 2].map((channel) => Math.abs(meanAt(a, channel) - meanAt(b, channel)))) / 4;
      const strip = { axis: "x", from: 0, bins, bin, near: 0, far: 4, lines: 4 };
      const edges = edgesAlong(masked({ width: 24, height: 4, data }, []), strip);
      for (const at of range(2, bins - 1))
        expect(edges[at]).toBeCloseTo(Math.max(step(at, at - 1), step(at + 1, at - 2) / 2), 3);
    }),
    RUNS,
  );
});

const lossOf = (weights, { features, answers }) =>
  sum(
    [...runNetwork(weights, features, blankLayers())].map((odds, output) =>
      answers[output] === null ? 0 : Math.log1p(Math.exp(answers[output] ? -odds : odds)),
    ),
  );

test("training's slopes are those of the loss", () => {
  const random = seeded(2);
  const [weights, slopes] = [randomWeights(random), new Float32Array(WEIGHT_COUNT)];
  const lesson = {
    features: Float32Array.from({ length: WIDTHS[0] }, () => 2 * random() - 1),
    answers: [true, null, false, true],
  };
  startStudying(weights, slopes)(lesson, 1);
  for (let index = WEIGHT_COUNT - 1; index >= 0; index -= 37) {
    const nudged = (by) => lossOf(weights.with(index, weights[index] + by), lesson);
    expect(slopes[index]).toBeCloseTo((nudged(0.001) - nudged(-0.001)) / 0.002, 3);
  }
});

test("training learns from drawn boards, and its weights survive being stored", async () => {
  const lessons = (await Promise.all(range(0, 12).map(drawExample))).flatMap(lessonsIn);
  expect(new Set(lessons.map(({ features }) => features.length))).toEqual(new Set([WIDTHS[0]]));
  const errors = [];
  const weights = fit(lessons, 20, seeded(1), (error) => errors.push(error));
  expect(errors.at(-1)).toBeLessThan(errors[0] / 2);
  const stored = unpackWeights(packWeights(weights));
  expect(weights.every((weight, index) => Math.abs(weight - stored[index]) <= WEIGHT_STEP / 2)).toBe(true);
});

test("the shipped weights fit the network", () => {
  expect(atob(trained.packed)).toHaveLength(2 * WEIGHT_COUNT);
});
