import { describe, expect, test } from "vitest";
import { cellsIn, EMPTY_BOARD } from "../../../src/blast/board.ts";
import { check } from "../../../src/protocol/check.ts";
import { lookSchema } from "../../../src/protocol/look.ts";
import { learnLook, recall } from "../../../src/reader/look.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { isSameRect, scoreOf } from "../../../tools/pictures/score.ts";
import { paint, phoneGame } from "./pictures.ts";

const cellsAt = ({ x, y, width }, row, col, cols = 1, rows = 1) => {
  const pitch = width / 8;
  return { x: x + col * pitch, y: y + row * pitch, width: cols * pitch, height: rows * pitch };
};

describe("hints", () => {
  test("a board that is still in its place keeps its rectangle", async () => {
    const { pixels, truth } = await phoneGame(6);
    expect(readPicture(pixels, { board: truth.boardRect }).boardRect).toBe(truth.boardRect);
  });

  test.each([0.3, 0.5, 1])("a board that has scrolled by %d cells is found again", async (cells) => {
    const { pixels, truth } = await phoneGame(6, { board: EMPTY_BOARD });
    const { boardRect } = readPicture(pixels, { board: cellsAt(truth.boardRect, cells, 0, 8, 8) });
    expect(isSameRect(boardRect, truth.boardRect, 8)).toBe(true);
  });

  test("a box drawn by eye snaps to the cells", async () => {
    const { pixels, truth } = await phoneGame(7);
    const board = cellsAt(truth.boardRect, -0.3, -0.2, 8.5, 8.4);
    expect(scoreOf(readPicture(pixels, { board, tray: truth.trayRect, drawn: true }), truth).cells).toBe(true);
  });

  test.each([8, 9, 10, 11])("ghosts are not taken for blocks in game %i", async (seed) => {
    const { pixels, truth } = await phoneGame(seed, { ghosts: true });
    const reading = readPicture(pixels, { board: truth.boardRect, ghosts: true });
    expect(reading.board).toEqual(truth.board);
    expect(reading.trouble).not.toBe("unsettled");
  });

  test("cells under the panel are unknown", async () => {
    const { pixels, truth } = await phoneGame(6);
    const panel = cellsAt(truth.boardRect, 0, 6, 2, 1);
    paint(pixels, panel, [255, 255, 255]);
    const reading = readPicture(pixels, { covered: [panel] });
    expect(reading).toMatchObject({ trouble: "covered", sure: false });
    expect(reading.doubtfulCells).toEqual(cellsIn(EMPTY_BOARD).slice(6, 8));
  });
});

describe("a site's look", () => {
  test("a correction settles the same kind of cell in a later position", async () => {
    // A block so dull that it could as well be a preview.
    const skin = {
      block: "flat",
      empty: [40, 44, 60],
      plate: [20, 22, 30],
      palette: [[62, 66, 86]],
      well: "tiles",
      checker: 0,
    };
    const first = await phoneGame(6, { skin, board: EMPTY_BOARD.with(7, "###....."), pieces: [null, null, null] });
    const later = await phoneGame(6, { skin, board: EMPTY_BOARD.with(2, "...##.#."), pieces: [null, null, null] });
    const unaided = readPicture(later.pixels);
    expect([unaided.board, unaided.doubtfulCells]).not.toEqual([later.truth.board, []]);

    const look = learnLook(null, readPicture(first.pixels).samples, first.truth.board);
    expect(readPicture(later.pixels, { look })).toMatchObject({ board: later.truth.board, doubtfulCells: [] });
  });

  test("another theme's look does no harm", async () => {
    const [old, now] = [await phoneGame(6), await phoneGame(7)];
    const look = learnLook(null, readPicture(old.pixels).samples, old.truth.board);
    expect(readPicture(now.pixels, { look }).board).toEqual(now.truth.board);
  });

  test("new knowledge replaces what it contradicts, and the look stays small enough to store", () => {
    const samples = { cells: cellsIn(EMPTY_BOARD).map(({ row, col }) => [30 * row, 30 * col, 0, 0]) };
    const before = learnLook(null, samples, EMPTY_BOARD);
    const after = learnLook(before, samples, EMPTY_BOARD.with(0, "#......."));
    expect([before, after].map((look) => recall(look, samples.cells[0]))).toEqual([-1, 1]);
    expect(check(lookSchema, after).ok).toBe(true);
  });
});
