import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { countLines } from "../../../src/blast/board.ts";
import { shapeChances } from "../../../src/blast/dealers.ts";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { NO_COMBO } from "../../../src/blast/scoring.ts";
import { startKernel, toBitboard } from "../../../src/solver/bridge.ts";
import { dangerOf } from "../../../src/solver/risk.ts";
import { decodeWeights, encodeWeights } from "../../../src/solver/weights.ts";
import { compileKernel } from "../../../tools/kernel/compile.ts";
import { readBytes } from "../../../tools/kernel/files.ts";
import { restoreCheckpoint, saveCheckpoint } from "../../../tools/train/solver/checkpoint.ts";
import { RECIPE, startTrainer } from "../../../tools/train/solver/trainer.ts";
import { allPlans, boards, randomBoard, withoutFullLines } from "./plain.ts";

const kernel = await startKernel(await readBytes(await compileKernel("solver", "training")));

const SHORT = { ...RECIPE, rounds: 4, batches: 4, games: RECIPE.games.map((games) => ({ ...games, examples: 120 })) };
const digestOf = (trainer) =>
  createHash("sha256").update(new Uint8Array(trainer.weightsFile())).digest("hex").slice(0, 12);

test("the quick proofs that a deal fits, and that it clears in time, agree with the plain rules", () => {
  const shapes = fc.noBias(fc.nat(SHAPES.length - 1));
  const answers = new Set();
  const agree = (board, deal) => {
    const plans = [...allPlans({ board, pieces: deal.map((index) => SHAPES[index]), combo: NO_COMBO })];
    const fits = plans.some((plan) => plan.length === 3);
    expect(kernel.canPlaceShapes(toBitboard(board), ...deal)).toBe(Number(fits));
    const clears = [1, 2, 3].map((moves) =>
      plans.some((plan) => plan.slice(0, moves).some((step) => countLines(step.cleared) > 0)),
    );
    expect([1, 2, 3].map((moves) => kernel.canClearShapes(toBitboard(board), moves, ...deal))).toEqual(
      clears.map(Number),
    );
    answers.add(`fits ${fits}`).add(`first clear ${clears.indexOf(true)}`);
  };
  fc.assert(fc.property(boards(42, 62).map(withoutFullLines), fc.tuple(shapes, shapes, shapes), agree), {
    seed: 8,
    numRuns: 80,
  });
  expect(answers.size).toBeGreaterThanOrEqual(5);
});

test("sampled deals, once weighted, give the exact risk", () => {
  for (const [index, chance] of shapeChances("iphone").entries())
    kernel.setShape(index, toBitboard(SHAPES[index]), chance);
  for (const percentFilled of [15, 25, 40]) {
    const board = randomBoard(percentFilled, percentFilled);
    expect(kernel.deathChance(toBitboard(board), 50_000) / dangerOf(kernel, board, "iphone").risk).toBeCloseTo(1, 1);
  }
});

test("a run that takes up a checkpoint ends with the same weights as one that never stopped", async () => {
  const folder = mkdtempSync(join(tmpdir(), "ghostgrid-train-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [steady, resumed, other] = await Promise.all([SHORT, SHORT, { ...SHORT, seed: 2 }].map(startTrainer));
  for (let round = 0; round < SHORT.rounds; round++) {
    if (round === 2) saveCheckpoint(folder, steady, round);
    steady.runRound(round);
  }
  expect(restoreCheckpoint(folder, other)).toBe(0);
  expect(restoreCheckpoint(folder, resumed)).toBe(2);
  for (const round of [2, 3]) resumed.runRound(round);
  expect(digestOf(resumed)).toBe(digestOf(steady));
  // If this changes, `npm run train` no longer gives the shipped weights.
  expect(digestOf(steady)).toMatchInlineSnapshot(`"ebe30a6c608a"`);
});

test("a weights file of another kind, version or size is refused", () => {
  const into = new Uint8Array(4);
  const file = encodeWeights(Uint8Array.of(1, 2, 3, 4));
  expect(() => decodeWeights(new ArrayBuffer(12), into)).toThrow("is not a weights file");
  expect(() => decodeWeights(new Uint8Array(file).with(4, 9).buffer, into)).toThrow("has version 9");
  expect(() => decodeWeights(file.slice(0, 10), into)).toThrow("has 10 bytes, not 12");
  decodeWeights(file, into);
  expect([...into]).toEqual([1, 2, 3, 4]);
});
