import { expect, test } from "vitest";
import { emptyBoard } from "../../../src/blast/board.ts";
import { grown } from "../../../src/grid/rect.ts";
import { readInPlace, viewCells } from "../../../src/reader/located.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { BOX_STYLES } from "../../../tools/pictures/board.ts";
import { scoreOf } from "../../../tools/pictures/score.ts";
import { phoneGame } from "./pictures.ts";

const ANY = { sizes: "any" };
const refusal = (side) => ({ kind: "failed", reason: "not-8x8", size: { rows: side, cols: side } });

test.each([9, 10])("a board of side %i is read only when any size is asked for", async (side) => {
  for (const seed of [1, 2]) {
    const { pixels, truth } = await phoneGame(seed, { side });
    expect(scoreOf(readPicture(pixels, ANY), truth).cells).toBe(true);
    expect(readPicture(pixels)).toEqual(refusal(side));
  }
});

test.each([6, 7, 11])("a board of side %i is refused with its size", async (side) => {
  for (const seed of [1, 2]) {
    const { pixels } = await phoneGame(seed, { side, skin: { dims: "nothing" } });
    expect(readPicture(pixels, ANY)).toEqual(refusal(side));
  }
});

test.each(BOX_STYLES)("%s boxes give the right guess", async (boxes) => {
  const { pixels, truth } = await phoneGame(4, { side: 9, boxes });
  expect(readPicture(pixels, ANY)).toMatchObject({ board: truth.board, boxes: boxes !== "plain" });
});

test.each([
  ["9", 8],
  ["10", 8],
  ["10", 9],
])("variant %s is not taken for a hinted board of side %i inside it", async (variant, side) => {
  const { pixels, truth } = await phoneGame(2, { board: emptyBoard(variant) });
  const length = side * truth.layout.pitch;
  const board = { ...truth.boardRect, width: length, height: length };
  expect(scoreOf(readPicture(pixels, { ...ANY, board, side }), truth).cells).toBe(true);
});

test.each([9, 10])("a box drawn around a board of side %i finds that side", async (side) => {
  const { pixels, truth } = await phoneGame(1, { side });
  const board = grown(truth.boardRect, 0.2 * truth.layout.pitch);
  expect(scoreOf(readPicture(pixels, { ...ANY, board, drawn: true }), truth).cells).toBe(true);
});

test("a located board is looked at with its own side", async () => {
  const { pixels, truth } = await phoneGame(1, { side: 10 });
  const filled = viewCells(pixels, truth.boardRect, { side: 10 }).map(({ odds }) => (odds > 0 ? "#" : "."));
  expect(filled.join("")).toBe(truth.board.join(""));
  expect(readInPlace(pixels, truth.boardRect, { side: 10 }).board).toEqual(truth.board);
});
