import { expect, test } from "vitest";
import { EMPTY_BOARD } from "../../../src/blast/board.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { drawPageGrid } from "../../../tools/pictures/page-grids.ts";
import { problemIn } from "../../../tools/pictures/score.ts";
import { phoneGame } from "./pictures.ts";

test.each(["calendar", "photos", "crossword", "table", "spreadsheet"])("a page's %s is no board", (kind) => {
  const seeds = [0, 1, 2, 3, 12, 14];
  expect(seeds.map((seed) => problemIn(readPicture(drawPageGrid(kind, seed), { sizes: "any" })))).toEqual(
    seeds.map(() => "no-board"),
  );
});

test("an empty board that is partly out of view is still a board", async () => {
  const { pixels } = await phoneGame(41, { scene: "board-cut", board: EMPTY_BOARD });
  expect(problemIn(readPicture(pixels))).toBe("board-cut-off");
});

test("a board with no tray is still read", async () => {
  const { pixels, truth } = await phoneGame(7, { pieces: [null, null, null] });
  expect(readPicture(pixels)).toMatchObject({ board: truth.board, trouble: "no-tray" });
});
