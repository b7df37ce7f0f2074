import { describe, expect, test } from "vitest";
import { cellsIn, EMPTY_BOARD } from "../../../src/blast/board.ts";
import { edgeDistance, grown } from "../../../src/grid/rect.ts";
import { drawRows } from "../../../src/grid/shape.ts";
import { BOARD, inputOfBoard, viewOfBoard } from "../../../src/reader/cells/board-view.ts";
import boardWeights from "../../../src/reader/cells/board-weights.json";
import { findEmpties } from "../../../src/reader/cells/empty.ts";
import { seeCells } from "../../../src/reader/cells/seen.ts";
import { latticeIn, masked, rectOf } from "../../../src/reader/lattice/lattice.ts";
import { snap } from "../../../src/reader/lattice/place.ts";
import { relocate } from "../../../src/reader/located.ts";
import { networkOf, spotOf } from "../../../src/reader/network.ts";
import { readPicture } from "../../../src/reader/reader.ts";
import { diceFor } from "../../../tools/pictures/dice.ts";
import { drawGame } from "../../../tools/pictures/game.ts";
import { ORNAMENTS } from "../../../tools/pictures/ornaments.ts";
import { chooseBoard } from "../../../tools/pictures/position.ts";
import { PROBLEMS, problemIn, scoreOf } from "../../../tools/pictures/score.ts";
import { BLOCK_STYLES } from "../../../tools/pictures/skin.ts";
import { paint, phoneGame } from "./pictures.ts";

describe("a board is found and read", () => {
  test.each(BLOCK_STYLES.map((block, seed) => [block, seed]))("with %s blocks", async (block, seed) => {
    const { pixels, truth } = await phoneGame(seed, { skin: { block } });
    expect(scoreOf(readPicture(pixels), truth).cells).toBe(true);
  });

  test.each(ORNAMENTS.map((ornament, seed) => [ornament, 60 + seed]))("with %s", async (ornament, seed) => {
    const { pixels, truth } = await phoneGame(seed, { ornaments: [ornament] });
    expect(scoreOf(readPicture(pixels), truth).cells).toBe(true);
  });

  test.each([
    [700238, 9],
    [700279, 10],
    [701297, 8],
  ])("when it is crowded with icons that differ (seed %i)", async (seed, side) => {
    const { pixels, truth } = await drawGame(seed, { side });
    expect(truth.ornaments).toContain("icons");
    expect(scoreOf(readPicture(pixels, { sizes: "any" }), truth).cells).toBe(true);
  });

  test.each([700771, 701723])("whole, when 10×10 has a faint outline (seed %i)", async (seed) => {
    const { pixels, truth } = await drawGame(seed, { side: 10 });
    expect(scoreOf(readPicture(pixels, { sizes: "any" }), truth).cells).toBe(true);
  });

  test.each([1, 2, 3, 4])("by the board network alone, with long runs of blocks (seed %i)", async (seed) => {
    const { pixels, truth } = await phoneGame(seed, { board: chooseBoard(diceFor(seed, "position"), 8, false, 3) });
    const source = masked(pixels, []);
    const { lattice, shown, clues } = seeCells(source, truth.boardRect, 8, {});
    const view = viewOfBoard(source, lattice, findEmpties(shown, { ...clues, tray: [] }).members);
    const output = networkOf(BOARD, boardWeights.packed)(inputOfBoard(view));
    expect(drawRows(8, 8, ({ row, col }) => spotOf(output, 8 * row + col)[0] > 0)).toEqual(truth.board);
  });

  test.each([null, 70])("when it is empty and only its rows are ruled, at JPEG quality %s", async (jpeg) => {
    const { pixels, truth } = await phoneGame(3, { board: EMPTY_BOARD, jpeg, skin: { well: "shaded", gap: 0 } });
    expect(scoreOf(readPicture(pixels), truth).cells).toBe(true);
  });

  test.each([4, 5, 6])("on its faint lines, and not on a bold frame %i pixels outside them", (padding) => {
    const [picture, pitch] = [{ width: 400, height: 400, data: new Uint8Array(4 * 400 * 400) }, 26];
    const board = { x: 96, y: 60, width: 8 * pitch, height: 8 * pitch };
    paint(picture, { x: 0, y: 0, ...picture }, [4, 4, 8, 255]);
    paint(picture, grown(board, padding), [30, 30, 44, 255]);
    for (const { row, col } of cellsIn(EMPTY_BOARD)) {
      const cell = { x: board.x + col * pitch, y: board.y + row * pitch, width: pitch, height: pitch };
      paint(picture, grown(cell, -1), [27, 27, 41, 255]);
    }
    const rough = latticeIn(grown(board, padding), 8);
    expect(edgeDistance(rectOf(snap(masked(picture, []), rough, 0.07)), board)).toBeLessThan(1.5);
  });

  test("where it is, when the last board lay in the same place and was a little larger", async () => {
    const { pixels, truth } = await phoneGame(2);
    const cell = truth.boardRect.width / 8;
    const last = grown(truth.boardRect, 0.22 * cell);
    for (const found of [readPicture(pixels, { board: last }).boardRect, relocate(pixels, last, {})])
      expect(edgeDistance(found, truth.boardRect)).toBeLessThan(0.05 * cell);
  });

  test.each([0.6, 1, 2])("in a page of thumbnails and text, at zoom %d", async (zoom) => {
    const { pixels, truth } = await drawGame(4, { popUps: false, arrangement: { page: "portal", zoom } });
    expect(scoreOf(readPicture(pixels), truth).cells).toBe(true);
  });

  test("under pop-ups, where any cell that is misread is marked", async () => {
    let exact = 0;
    for (let seed = 20; seed < 32; seed++) {
      const { pixels, truth } = await phoneGame(seed, { popUps: true });
      const reading = readPicture(pixels);
      const wrong = [...reading.board.join("")].flatMap((cell, index) =>
        cell === truth.board.join("")[index] ? [] : index,
      );
      expect(reading.doubtfulCells.map(({ row, col }) => 8 * row + col)).toEqual(expect.arrayContaining(wrong));
      exact += Number(scoreOf(reading, truth).cells);
    }
    expect(exact).toBeGreaterThanOrEqual(10);
  });
});

describe("a picture that cannot be taken at its word", () => {
  const readScenes = async (scene, count) => {
    const readings = [];
    for (let seed = 40; seed < 40 + count; seed++)
      readings.push(readPicture((await phoneGame(seed, { scene })).pixels));
    return readings;
  };

  test.each(["no-board", "other-game", "board-cut", "mid-clear"])("%s gets its own message", async (scene) => {
    expect((await readScenes(scene, 5)).map(problemIn)).toEqual(Array(5).fill(PROBLEMS[scene]));
  });

  // A strong preview in a colour near the board's is the same pixels as a dull block, so one picture cannot tell them all.
  test("a drag is nearly always noticed", async () => {
    const readings = await readScenes("mid-drag", 16);
    expect(readings.filter(({ sure }) => sure).length).toBeLessThanOrEqual(1);
    expect(readings.filter(({ trouble }) => trouble === "unsettled").length).toBeGreaterThanOrEqual(12);
  });

  test.each([5, 6, 8])("board %i, whose top rows lie under the page's header, is cut off", async (seed) => {
    const { pixels, truth } = await phoneGame(seed);
    const { y, height } = truth.boardRect;
    paint(pixels, { x: 0, y: 0, width: pixels.width, height: y + 0.3 * height }, [250, 250, 250]);
    expect(readPicture(pixels)).toEqual({ kind: "failed", reason: "board-cut-off" });
  });

  test("a board behind a dialog is never sure, and is called covered where its lines show", async () => {
    const readings = await readScenes("dialog", 6);
    expect(readings.filter(({ sure }) => sure)).toEqual([]);
    const found = readings.filter(({ kind }) => kind === "read");
    expect(new Set(found.map(problemIn))).toEqual(new Set(["covered"]));
  });

  test("a full line is never settled", async () => {
    const { pixels } = await phoneGame(5, { board: EMPTY_BOARD.with(2, "########") });
    expect(readPicture(pixels)).toMatchObject({ trouble: "unsettled", sure: false });
  });
});
