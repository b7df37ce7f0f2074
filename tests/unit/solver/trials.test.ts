import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsIn, countLines, place, placesFor } from "../../../src/blast/board.ts";
import { mixOf } from "../../../src/blast/dealers.ts";
import { best, sum } from "../../../src/grid/numbers.ts";
import { setBoard, setDealer, weightsOf } from "../../../src/solver/bridge.ts";
import { KNOWN_SHAPES } from "../../../src/solver/catalog.ts";
import { weightsFormat } from "../../../src/solver/weights.ts";
import { openWeights } from "../../../src/weights/file.ts";
import { readFromSource } from "../../../tools/kernel/files.ts";
import { startTrainingKernel } from "../../../tools/train/solver/trainer.ts";
import { boards, randomBoard, withoutFullLines } from "./plain.ts";

const [{ kernel }, format] = [await startTrainingKernel("8"), weightsFormat("8")];
weightsOf(kernel).set(new Uint8Array(openWeights(format, await readFromSource(format.path), kernel.weightBytes())));

const NO_PLACE = 2 ** 20;
const STEPS = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
];

const perimeterOf = (board) =>
  sum(
    cellsIn(board)
      .filter(({ row, col }) => board[row][col] === ".")
      .map(({ row, col }) => STEPS.filter(([down, across]) => board[row + down]?.[col + across] !== ".").length),
  );

function costOf(board) {
  setBoard(kernel, board);
  return kernel.boardCost();
}

function tryPlainly(board, shape) {
  const places = placesFor(board, shape);
  const fits = (row, col) => places.some((at) => at.row === row && at.col === col);
  const slides = ({ row, col }) =>
    (fits(row, col - 1) && fits(row, col + 1)) || (fits(row - 1, col) && fits(row + 1, col));
  const played = places.map((at) => ({ at, ...place(board, shape, at) }));
  const clearing = played.filter(({ cleared }) => countLines(cleared) > 0);
  const inCorners = played.filter((move) => !clearing.includes(move) && !slides(move.at));
  const snuggest = best(inCorners, (move) => -perimeterOf(move.board)) ?? [];
  return Math.min(NO_PLACE, ...clearing.concat(snuggest).map((move) => costOf(move.board)));
}

test("a trial costs the least of a piece's clears and its snuggest corner, as plain loops find them", () => {
  const agree = (board, shape) => {
    const plain = tryPlainly(board, KNOWN_SHAPES[shape]);
    setBoard(kernel, board);
    expect(kernel.trialCost(shape)).toBe(plain);
  };
  const open = boards(10, 60).map((board) => withoutFullLines(board));
  fc.assert(fc.property(open, fc.noBias(fc.nat(KNOWN_SHAPES.length - 1)), agree), { seed: 3, numRuns: 300 });
});

test("luck is zero on average: the expected loss is the mean of every deal's", () => {
  const dealt = [...setDealer(kernel, mixOf("1010-big")).entries()].filter(([, { chance }]) => chance > 0);
  for (const percentFilled of [15, 30]) {
    setBoard(kernel, randomBoard(percentFilled, percentFilled));
    const meanOver = (loss) => sum(dealt.map(([index, { chance }]) => chance * loss(index)));
    const exact = meanOver((a) => meanOver((b) => meanOver((c) => kernel.lossToShapes(a, b, c))));
    expect(Math.abs(kernel.expectedLoss(3000) / exact - 1)).toBeLessThan(0.03);
  }
});
