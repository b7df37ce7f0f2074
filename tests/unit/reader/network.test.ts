import { readFile } from "node:fs/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { range, sum } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { BOARD } from "../../../src/reader/cells/board-view.ts";
import boardWeights from "../../../src/reader/cells/board-weights.json";
import { CELL } from "../../../src/reader/cells/features.ts";
import cellWeights from "../../../src/reader/cells/weights.json";
import compiled from "../../../src/reader/kernel.json";
import { convolution, countWeights, dense, matricesOf, networkOf } from "../../../src/reader/network.ts";
import { FINDER } from "../../../src/reader/tray/finder.ts";
import { JUDGE } from "../../../src/reader/tray/judge.ts";
import { PIECE } from "../../../src/reader/tray/piece.ts";
import trayWeights from "../../../src/reader/tray/weights.json";
import { packWeights, unpackWeights, WEIGHT_STEP } from "../../../src/weights/steps.ts";
import { compileKernel } from "../../../tools/kernel/compile.ts";
import { startStudent } from "../../../tools/train/network/student.ts";

const DESIGN = { channels: 8, layers: [convolution(16, 2), convolution(8), dense(16, 2), dense(8)] };
const numbers = (count, random) => Float32Array.from({ length: count }, () => random() - 0.5);
const inputOf = ({ width, height, values }) => ({ width, height, fill: (into) => into.set(values) });

const { fround } = Math;
const nearestEven = (value) => (Math.abs(value % 1) === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

/** The shipped kernel takes a layer's input as whole numbers, the largest near 2^14, and gives its sums as f32. */
function inWholeNumbers(given) {
  const one = Math.floor(fround((2 ** 14 - 1) / Math.max(1, ...given.map(Math.abs))));
  return {
    values: Array.from(given, (value) => nearestEven(fround(value * one)) / one),
    finish: (total) => fround(fround(Math.round((total * one) / WEIGHT_STEP)) * fround(WEIGHT_STEP / one)),
  };
}

const exactly = (values) => ({ values, finish: (total) => total });

function runPlainly(design, weights, input, arithmetic = exactly) {
  return matricesOf(design).reduce(
    ({ width, height, channels, values: given }, { size, stride, margin, units, start }, layer) => {
      const { values, finish } = arithmetic(given);
      const shrunk = (length) => Math.floor((length + 2 * margin - size) / stride) + 1;
      const inputAt = (spot, term) => {
        const x = (spot % shrunk(width)) * stride - margin + (Math.floor(term / channels) % size);
        const y = Math.floor(spot / shrunk(width)) * stride - margin + Math.floor(term / channels / size);
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : values[(y * width + x) * channels + (term % channels)];
      };
      const terms = size * size * channels;
      const sums = range(0, shrunk(width) * shrunk(height) * units).map((at) => {
        const weightOf = (term) => weights[start + term * units + (at % units)];
        return (
          weightOf(terms) + sum(range(0, terms).map((term) => weightOf(term) * inputAt(Math.floor(at / units), term)))
        );
      });
      const isLast = layer === design.layers.length - 1;
      return {
        width: shrunk(width),
        height: shrunk(height),
        channels: units,
        values: sums.map(finish).map((value) => (isLast ? value : Math.max(0, value))),
      };
    },
    { ...input, channels: design.channels },
  );
}

test("the kernel gives what plain loops do, on grids of any size in turn", () => {
  const packed = packWeights(numbers(countWeights(DESIGN), seeded(1)));
  const network = networkOf(DESIGN, packed);
  const side = fc.integer({ min: 3, max: 23 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, seed) => {
      const input = { width, height, values: numbers(width * height * DESIGN.channels, seeded(seed)) };
      const { values, ...size } = runPlainly(DESIGN, unpackWeights(packed), input, inWholeNumbers);
      expect(network(inputOf(input))).toMatchObject(size);
      expect([...network(inputOf(input)).values]).toEqual(values);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test("training's slopes are those of the loss", async () => {
  const random = seeded(2);
  const student = await startStudent(DESIGN, random);
  const input = { width: 19, height: 15, values: numbers(19 * 15 * DESIGN.channels, random) };
  const weights = [...student.weights()];
  const shares = numbers(runPlainly(DESIGN, weights, input).values.length, random);
  const lossOf = (tried) => sum(runPlainly(DESIGN, tried, input).values.map((value, at) => value * shares[at]));
  student.study({ ...inputOf(input), mark: (_, slopes) => slopes.set(shares) }, 2);
  for (let index = 5; index < weights.length; index += 131) {
    const nudged = (by) => lossOf(weights.with(index, weights[index] + by));
    expect(student.slopes()[index]).toBeCloseTo((2 * (nudged(1e-7) - nudged(-1e-7))) / 2e-7, 3);
  }
});

test("the compiled kernel is that of its source; `npm run train -- reader-kernel` writes it", async () => {
  expect(compiled.wasm).toBe(await readFile(await compileKernel("reader", "inline"), "base64"));
});

test.each([
  ["cell", cellWeights.packed, CELL],
  ["board", boardWeights.packed, BOARD],
  ["finder", trayWeights.finder, FINDER],
  ["piece", trayWeights.piece, PIECE],
  ...trayWeights.judges.map((packed) => ["judge", packed, JUDGE]),
])("the shipped weights fit the %s network", (_, packed, design) => {
  expect(unpackWeights(packed)).toHaveLength(countWeights(design));
});
