import { describe, expect, test } from "vitest";
import { countLines, EMPTY_BOARD, fullLines } from "../../../src/blast/board.ts";
import { overlapArea } from "../../../src/grid/rect.ts";
import { cellsOf, drawRows, widthOf } from "../../../src/grid/shape.ts";
import { drawGame } from "../../../tools/pictures/game.ts";
import { labelOf } from "../../../tools/pictures/label.ts";

const CLEAN = {
  ornaments: [],
  jpeg: null,
  popUps: false,
  skin: { dims: "nothing" },
  arrangement: { zoom: 0.6, reflows: false },
};

/** Whether two pictures differ clearly anywhere in the inner part of a cell. */
function differ(a, b, { x, y, width }, across, { row, col }) {
  const pitch = width / across;
  return [0.2, 0.5, 0.8].some((share) => {
    const at = 4 * (Math.floor(y + (row + share) * pitch) * a.width + Math.floor(x + (col + 0.5) * pitch));
    return Math.hypot(...[0, 1, 2].map((channel) => a.data[at + channel] - b.data[at + channel])) > 40;
  });
}

describe("game pictures", () => {
  test("a seed always gives the same pixels", async () => {
    const [first, again] = [await drawGame(5), await drawGame(5)];
    expect(Buffer.from(first.pixels.data).equals(Buffer.from(again.pixels.data))).toBe(true);
  });

  test.each([1, 2, 3, 4, 5, 6])("seed %i has its blocks where the truth says", async (seed) => {
    const { pixels, truth } = await drawGame(seed, CLEAN);
    const bare = await drawGame(seed, { ...CLEAN, board: EMPTY_BOARD, pieces: [null, null, null] });
    expect(countLines(fullLines(truth.board))).toBe(0);
    expect(drawRows(8, 8, (cell) => differ(pixels, bare.pixels, truth.boardRect, 8, cell))).toEqual(truth.board);
    expect(truth.drawn.map((piece) => piece?.shape ?? null)).toEqual(truth.pieces);
    for (const { shape, rect } of truth.drawn.filter(Boolean)) {
      expect(overlapArea(rect, truth.trayRect)).toBeCloseTo(rect.width * rect.height);
      expect(cellsOf(shape).every((cell) => differ(pixels, bare.pixels, rect, widthOf(shape), cell))).toBe(true);
    }
  });

  test("a piece that fits nowhere is dim, and still in the tray", async () => {
    const board = drawRows(8, 8, ({ row, col }) => row !== col);
    const { truth } = await drawGame(1, { ...CLEAN, skin: { dims: "unfit" }, board, pieces: [["#"], ["##"], null] });
    expect(truth.drawn.map((piece) => piece?.look)).toEqual(["plain", "unfit", undefined]);
  });

  test("cut scenes cut what they name", async () => {
    const board = await drawGame(1, { ...CLEAN, scene: "board-cut" });
    const { boardRect } = board.truth;
    expect(overlapArea(boardRect, { x: 0, y: 0, ...board.pixels })).toBeLessThan(0.95 * boardRect.width ** 2);
    const { pixels, truth } = await drawGame(1, { ...CLEAN, scene: "tray-cut" });
    expect(pixels.height).toBeGreaterThan(truth.boardRect.y + truth.boardRect.height);
    expect(truth.drawn.some((piece) => piece && piece.rect.y + piece.rect.height > pixels.height)).toBe(true);
  });

  test.each([
    ["no-board", { board: null }],
    ["dialog", { unsettled: true }],
    ["mid-drag", { unsettled: true }],
    ["mid-clear", { unsettled: true }],
  ])("%s is labelled as not to be read", async (scene, label) => {
    expect(labelOf((await drawGame(2, { ...CLEAN, scene })).truth)).toMatchObject(label);
  });
});
