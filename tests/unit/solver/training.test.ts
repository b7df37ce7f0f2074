import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { countLines } from "../../../src/blast/board.ts";
import { mixOf } from "../../../src/blast/dealers.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { NO_COMBO } from "../../../src/blast/scoring.ts";
import { VARIANTS } from "../../../src/blast/variant.ts";
import { range, sum } from "../../../src/grid/numbers.ts";
import { seeded } from "../../../src/random/random.ts";
import { setBoard, setDealer, weightsOf } from "../../../src/solver/bridge.ts";
import { dangerOf } from "../../../src/solver/risk.ts";
import { restoreCheckpoint, saveCheckpoint } from "../../../tools/train/solver/checkpoint.ts";
import { RECIPES } from "../../../tools/train/solver/recipes.ts";
import { startTrainer, startTrainingKernel } from "../../../tools/train/solver/trainer.ts";
import { allPlans, boards, randomBoard, withoutFullLines } from "./plain.ts";

const [{ kernel }] = await Promise.all(["8", "10"].map(startTrainingKernel));

const shortened = (stage) => ({
  ...stage,
  rounds: 4,
  batches: 4,
  games: stage.games.map((games) => ({ ...games, examples: 120 })),
});
const SHORT = shortened(RECIPES[8][0]);
const digestOf = (trainer) => createHash("sha256").update(trainer.weights).digest("hex").slice(0, 12);

test("the quick proofs that a deal fits, and that it clears in time, agree with the plain rules", () => {
  const shapes = fc.noBias(fc.nat(SHAPES.length - 1));
  const answers = new Set();
  const agree = (board, deal) => {
    const plans = [...allPlans({ board, pieces: deal.map((index) => SHAPES[index]), combo: NO_COMBO })];
    const fits = plans.some((plan) => plan.length === 3);
    setBoard(kernel, board);
    expect(kernel.canPlaceShapes(...deal)).toBe(Number(fits));
    const clears = [1, 2, 3].map((moves) =>
      plans.some((plan) => plan.slice(0, moves).some((step) => countLines(step.cleared) > 0)),
    );
    expect([1, 2, 3].map((moves) => kernel.canClearShapes(moves, ...deal))).toEqual(clears.map(Number));
    answers.add(`fits ${fits}`).add(`first clear ${clears.indexOf(true)}`);
  };
  fc.assert(
    fc.property(
      boards(42, 62).map((board) => withoutFullLines(board)),
      fc.tuple(shapes, shapes, shapes),
      agree,
    ),
    {
      seed: 8,
      numRuns: 80,
    },
  );
  expect(answers.size).toBeGreaterThanOrEqual(5);
});

test("sampled deals, once weighted, give the exact risk", () => {
  const catalog = setDealer(kernel, mixOf("iphone"));
  for (const percentFilled of [15, 25, 40]) {
    const board = randomBoard(percentFilled, percentFilled);
    const { risk } = dangerOf(kernel, board, catalog);
    expect(kernel.sampleDeathChance(50_000) / risk).toBeCloseTo(1, 1);
  }
});

test.each([
  ["8", 8, 2],
  ["9", 10, 1],
  ["10", 10, 1],
])("on %s the learned quick cost is the plain sum of its table's entries", async (variant, largest, tables) => {
  const { kernel } = await startTrainingKernel(variant);
  const side = Number(variant);
  const lines = largest / 2 + 1;
  const firstLineEntry = (lines - 2) * 2 ** 15;
  const bytes = weightsOf(kernel).subarray(-tables * (firstLineEntry + lines * 2 ** largest));
  const random = seeded(side);
  bytes.set(Array.from(bytes, () => Math.floor(256 * random())));
  const table = new Int8Array(bytes.buffer, bytes.byteOffset);
  const bitsOf = (cells) => sum(cells.map((cell, col) => (cell === "#" ? 2 ** col : 0)));
  const windowOf = (rows) => rows.reduce((kind, cells) => 32 * kind + bitsOf(cells.slice(0, 5)), 0);
  const entriesFromTop = (rows) =>
    range(0, Math.ceil(side / 2) + 1).flatMap((row) => {
      const line = firstLineEntry + row * 2 ** largest + bitsOf(rows[row]);
      if (row < 2) return [line];
      const band = rows.slice(row - 2, row + 1);
      const windows = [band, band.map((cells) => cells.toReversed())];
      return [line, ...windows.map((window) => (row - 2) * 2 ** 15 + windowOf(window))];
    });
  for (let seed = 0; seed < 40; seed++) {
    const board = randomBoard(seed, 40, side);
    const rows = board.map((row) => [...row]);
    const cols = rows.map((_, col) => rows.map((cells) => cells[col]));
    const entries = [rows, rows.toReversed(), cols, cols.toReversed()].flatMap(entriesFromTop);
    setBoard(kernel, board);
    expect(kernel.firstTableCost()).toBe((sum(entries.map((entry) => table[entry])) / 4) | 0);
  }
});

test("the tables learn to favour the plans that the network does", async () => {
  const network = await startTrainer("8", 1, SHORT);
  for (let round = 0; round < SHORT.rounds; round++) network.runRound(round);
  const tables = await startTrainer("8", 1, { rounds: 3, games: [{ examples: 200, dealers: "usual" }] }, network);
  const losses = range(0, 3).map(() => tables.runRound(0));
  expect(losses[2]).toBeLessThan(0.8 * losses[0]);
});

test("a run that takes up a checkpoint ends with the same weights as one that never stopped", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ghostgrid-train-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [steady, resumed, other] = await Promise.all([1, 1, 2].map((seed) => startTrainer("8", seed, SHORT)));
  for (let round = 0; round < SHORT.rounds; round++) {
    if (round === 2) saveCheckpoint(folder, steady, round);
    steady.runRound(round);
  }
  expect(restoreCheckpoint(folder, other)).toBe(0);
  expect(restoreCheckpoint(folder, resumed)).toBe(2);
  for (const round of [2, 3]) resumed.runRound(round);
  expect(digestOf(resumed)).toBe(digestOf(steady));
});

test("short runs give the weights that they did, or else `npm run train` no longer gives the shipped ones", async () => {
  const digests = [];
  for (const variant of VARIANTS) {
    let trainer = null;
    for (const stage of RECIPES[variant].map(shortened)) {
      trainer = await startTrainer(variant, 1, stage, trainer);
      for (const round of [0, 1]) trainer.runRound(round);
      digests.push(digestOf(trainer));
    }
  }
  expect(digests.join(" ")).toMatchInlineSnapshot(
    `"c25925cbe9ac b404c9528a0e b4e86d34185a c7a29832bf66 73addbbe3e4e 47b645bf508a 3b50133ca99c 6e6154ba8dfb c63c5bebdfdb dc8d96895f17 1943bff37866"`,
  );
});
