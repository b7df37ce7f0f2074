import fc from "fast-check";
import { expect, test } from "vitest";
import { SHAPES } from "../../../src/blast/pieces.ts";
import { range } from "../../../src/grid/numbers.ts";
import { drawRows, heightOf, isFilled, widthOf } from "../../../src/grid/shape.ts";
import { seeded } from "../../../src/random/random.ts";
import { BOARD } from "../../../src/reader/cells/board-view.ts";
import { CELL } from "../../../src/reader/cells/features.ts";
import cellWeights from "../../../src/reader/cells/weights.json";
import { networkOf } from "../../../src/reader/network.ts";
import { FINDER } from "../../../src/reader/tray/finder.ts";
import { JUDGE } from "../../../src/reader/tray/judge.ts";
import { PIECE } from "../../../src/reader/tray/piece.ts";
import trained from "../../../src/reader/tray/weights.json";
import { SHOWS } from "../../../src/reader/view.ts";
import { fit, lessonOfQuestion } from "../../../tools/train/network/fit.ts";
import { vary } from "../../../tools/train/network/variation.ts";
import { lessonOfBoard, viewedBoardOf } from "../../../tools/train/reader/board-lessons.ts";
import { drawExample } from "../../../tools/train/reader/examples.ts";
import { lessonsIn } from "../../../tools/train/reader/lessons.ts";
import { drawTrayExample } from "../../../tools/train/tray/examples.ts";
import { lessonOfWindow, windowsIn } from "../../../tools/train/tray/finder-lessons.ts";
import { questionsIn } from "../../../tools/train/tray/judge-lessons.ts";
import { closeUpsIn, lessonOfCloseUp } from "../../../tools/train/tray/piece-lessons.ts";

const [finder, reader] = [networkOf(FINDER, trained.finder), networkOf(PIECE, trained.piece)];
const inTrays = async (examplesIn) => (await Promise.all(range(0, 3).map(drawTrayExample))).flatMap(examplesIn);
const inBoards = async (examplesIn = lessonsIn) =>
  (await Promise.all(range(0, 6).map(drawExample))).flatMap(examplesIn);

test.each([
  ["cell", CELL, inBoards, lessonOfQuestion, 4000],
  ["board", BOARD, () => inBoards((board) => viewedBoardOf(board, seeded(1))), lessonOfBoard, 300],
  ["finder", FINDER, () => inTrays((tray) => windowsIn(tray, seeded(1))), lessonOfWindow, 50],
  ["piece", PIECE, () => inTrays((tray) => closeUpsIn(tray, finder, seeded(1)).slice(0, 1)), lessonOfCloseUp, 300],
  ["judge", JUDGE, () => inTrays((tray) => questionsIn(tray, finder, reader)), lessonOfQuestion, 1000],
])("the %s network learns from drawn pictures", async (_, design, gather, lessonOf, lessons) => {
  const errors = [];
  const course = { design, examples: await gather(), lessonOf, lessons, batch: lessons / 50 };
  await fit(course, seeded(1), (error) => errors.push(error));
  expect(errors.at(-1)).toBeLessThan(0.9 * errors[0]);
});

test("training can go on from earlier weights, but not from another network's", async () => {
  const course = { design: CELL, examples: await inBoards(), lessonOf: lessonOfQuestion, lessons: 500, batch: 50 };
  const firstError = async (from) => {
    const errors = [];
    await fit({ ...course, from }, seeded(1), (error) => errors.push(error));
    return errors[0];
  };
  expect(await firstError(cellWeights.packed)).toBeLessThan((await firstError(undefined)) / 3);
  await expect(firstError(trained.finder)).rejects.toThrow("Train it from nothing");
});

test("a varied view's shape and box turn with its pixels", () => {
  const [width, height] = [9, 7];
  fc.assert(
    fc.property(fc.constantFrom(...SHAPES), fc.nat(), (shape, seed) => {
      const shown = (at) => isFilled(shape, { row: Math.floor(at / width) - 1, col: (at % width) - 3 });
      const data = Uint8Array.from(
        range(0, width * height).flatMap((at) => [0, 0, 0, shown(at) ? SHOWS.marked : SHOWS.page]),
      );
      const { view, turnBox, turnShape } = vary({ width, height, data }, seeded(seed));
      const box = turnBox({ x: 3, y: 1, width: widthOf(shape), height: heightOf(shape) }, width, height);
      const isShown = ({ row, col }) => view.data[4 * ((box.y + row) * view.width + box.x + col) + 3] === SHOWS.marked;
      expect(drawRows(box.height, box.width, isShown)).toEqual(turnShape(shape));
    }),
    { seed: 1, numRuns: 100 },
  );
});
