import fc from "fast-check";
import { expect, test } from "vitest";
import { quantile, range, sum } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { CELL_WIDTHS } from "../../../src/reader/cells/features.ts";
import { MIDDLE, quantileOver, SPOTS } from "../../../src/reader/cells/patch.ts";
import trained from "../../../src/reader/cells/weights.json";
import { edgesAlong } from "../../../src/reader/lattice/edges.ts";
import { masked } from "../../../src/reader/lattice/lattice.ts";
import { blankLayers, countWeights, networkOf, runNetwork } from "../../../src/reader/network.ts";
import { PIECE_WIDTHS, TRAY_WIDTHS } from "../../../src/reader/tray/judge.ts";
import trayTrained from "../../../src/reader/tray/weights.json";
import { packWeights, unpackWeights, WEIGHT_STEP } from "../../../src/weights/steps.ts";
import { fit, randomWeights, startStudying } from "../../../tools/train/fit.ts";
import { drawExample } from "../../../tools/train/reader/examples.ts";
import { lessonsIn } from "../../../tools/train/reader/lessons.ts";
import { drawTrayExample } from "../../../tools/train/tray/examples.ts";
import { pieceLessonsIn, searchesOf, trayLessonsIn } from "../../../tools/train/tray/lessons.ts";

const RUNS = { seed: 1, numRuns: 50 };

test("a quantile is that of the sorted values, in short lists and long", () => {
  const lists = fc.array(fc.integer({ min: -99, max: 99 }), { maxLength: 70, size: "max" });
  const agrees = (values, share) =>
    quantile(values, share) === (values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? 0);
  fc.assert(fc.property(lists, fc.double({ min: 0, max: 1, noNaN: true }), agrees), RUNS);
});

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
    [...runNetwork(weights, features, blankLayers(CELL_WIDTHS))].map((odds, output) =>
      answers[output] === null ? 0 : Math.log1p(Math.exp(answers[output] ? -odds : odds)),
    ),
  );

test("training's slopes are those of the loss", () => {
  const random = seeded(2);
  const [weights, slopes] = [randomWeights(CELL_WIDTHS, random), new Float32Array(countWeights(CELL_WIDTHS))];
  const lesson = {
    features: Float32Array.from({ length: CELL_WIDTHS[0] }, () => 2 * random() - 1),
    answers: [true, null, false, true],
  };
  startStudying(CELL_WIDTHS, weights, slopes)(lesson, 1);
  for (let index = countWeights(CELL_WIDTHS) - 1; index >= 0; index -= 37) {
    const nudged = (by) => lossOf(weights.with(index, weights[index] + by), lesson);
    expect(slopes[index]).toBeCloseTo((nudged(0.001) - nudged(-0.001)) / 0.002, 3);
  }
});

test("training learns from drawn boards, and its weights survive being stored", async () => {
  const lessons = (await Promise.all(range(0, 12).map(drawExample))).flatMap(lessonsIn);
  expect(new Set(lessons.map(({ features }) => features.length))).toEqual(new Set([CELL_WIDTHS[0]]));
  const errors = [];
  const weights = fit(CELL_WIDTHS, lessons, 20, seeded(1), (error) => errors.push(error));
  expect(errors.at(-1)).toBeLessThan(errors[0] / 2);
  const stored = unpackWeights(packWeights(weights));
  expect(weights.every((weight, index) => Math.abs(weight - stored[index]) <= WEIGHT_STEP / 2)).toBe(true);
});

test("drawn trays give lessons of the networks' widths, with right and wrong readings among them", async () => {
  const searches = (await Promise.all(range(0, 4).map((seed) => drawTrayExample(seed, seed > 2)))).flatMap(searchesOf);
  const network = networkOf(PIECE_WIDTHS, unpackWeights(trayTrained.piece));
  for (const [lessons, widths] of [
    [searches.flatMap(pieceLessonsIn), PIECE_WIDTHS],
    [searches.flatMap((searched) => trayLessonsIn(searched, network)), TRAY_WIDTHS],
  ]) {
    expect(new Set(lessons.map(({ features }) => features.filter(Number.isFinite).length))).toEqual(
      new Set([widths[0]]),
    );
    expect(new Set(lessons.map(({ answers }) => answers[0]))).toEqual(new Set([true, false]));
  }
});

test.each([
  ["cell", trained.packed, CELL_WIDTHS],
  ["piece", trayTrained.piece, PIECE_WIDTHS],
  ...trayTrained.trays.map((packed) => ["tray", packed, TRAY_WIDTHS]),
])("the shipped weights fit the %s network", (_, packed, widths) => {
  expect(unpackWeights(packed)).toHaveLength(countWeights(widths));
});
