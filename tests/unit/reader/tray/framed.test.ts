import { describe, expect, test } from "vitest";
import { cellsOf, heightOf, widthOf } from "../../../../src/grid/shape.ts";
import { boxOfShape, drawBlock, drawShape } from "../../../../tools/pictures/blocks.ts";
import { css, shade } from "../../../../tools/pictures/colour.ts";
import { around, enclosing, fillBox, inset, square } from "../../../../tools/pictures/pen.ts";
import { gameWith, gameWithOwnTray, keysOf, paint, shapes, trayIn } from "./pictures.ts";

const [RED, GREEN, PURPLE] = [
  [238, 68, 68],
  [63, 179, 69],
  [140, 92, 246],
];
const DARK = [14, 24, 60];
const LILAC = [130, 82, 206];

function expectSure(reading, keys) {
  expect(keysOf(reading.pieces)).toEqual(keys.filter(Boolean));
  expect(reading).toMatchObject({ sure: true, trouble: null });
}

/** Round blocks whose shading runs from side to side. `offsets` and `scale` are in board cells. */
const stripedGame = ({ keys, colours, offsets, scale, backdrop = DARK, gap = 0.03, band = null }) =>
  gameWithOwnTray({ backdrop }, (pen, [x, y], cell) => {
    const pitch = scale * cell;
    for (const [slot, shape] of shapes(...keys).entries()) {
      const box = boxOfShape(shape, [x + offsets[slot] * cell, y], pitch);
      for (const { row, col } of cellsOf(shape)) {
        const block = inset(square(box.x + col * pitch, box.y + row * pitch, pitch), gap * pitch);
        const stripe = (top, height, colour) =>
          fillBox(
            pen,
            { ...inset(block, 0.08 * pitch), y: block.y + top * pitch, height: height * pitch },
            css(colour),
          );
        fillBox(pen, block, css(colours[slot]), 0.2 * pitch);
        stripe(0.08, 0.2, shade(colours[slot], 0.35));
        stripe(0.72, 0.12, shade(colours[slot], -0.2));
        if (slot === band) stripe(0.2, 0.25, backdrop);
      }
    }
  });

describe("in a frame on another page", () => {
  /** The page starts `below` tray cells under a piece that is three tall. */
  async function framedGame(keys, below) {
    const [scale, blue] = [0.7, [60, 130, 246]];
    const game = await stripedGame({
      keys,
      colours: [blue, blue, PURPLE],
      offsets: [-3, 0, 3],
      scale,
      backdrop: LILAC,
    });
    const { pixels, truth } = game;
    const y = truth.boardRect.y + (1.27 + ((1.5 + below) * scale) / 8) * truth.boardRect.width;
    paint(pixels, { x: 0, y, width: pixels.width, height: pixels.height - y - 1 }, () => [250, 250, 250]);
    const { x, width } = truth.boardRect;
    return trayIn(game, {
      tray: { x, y: truth.boardRect.y + 1.2 * width, width, height: 0.14 * width },
      trayKnown: true,
    });
  }

  test.each([0, 0.08])("pieces %d cells from its edge are read", async (below) => {
    const keys = ["##/##/##", "##/##/##", "#/#/#"];
    expectSure(await framedGame(keys, below), keys);
  });

  test("pieces that its edge cuts at a seam are not sure", async () => {
    expect(await framedGame(["###", "##/##/##", "#/#/#"], -1)).toMatchObject({ trouble: "tray-cut-off", sure: false });
  });
});

test("a tray twice as wide as the board is read, down to its dot", async () => {
  const keys = ["#", "#/#/#", "###"];
  expectSure(trayIn(await stripedGame({ keys, colours: [PURPLE, GREEN, RED], offsets: [-9, 0, 9], scale: 0.5 })), keys);
});

test("a piece is read though the ground shows through a band of each block", async () => {
  const keys = ["#/#/#", "#####", "#/#"];
  const game = await stripedGame({ keys, colours: [RED, PURPLE, RED], offsets: [-3, 0, 3], scale: 0.5, band: 1 });
  expectSure(trayIn(game), keys);
});

test.each([0.38, 0.45])("two pieces in the ground's hue, %d cells apart, are told apart", async (gap) => {
  const [keys, faint, offset] = [["###/###/###", "###/###/###", "###"], [134, 86, 216], (3 + gap) * 0.45];
  const tray = { keys, colours: [faint, faint, RED], offsets: [-offset, 0, offset], scale: 0.45, gap: 0.04 };
  expect(keysOf(trayIn(await stripedGame({ ...tray, backdrop: LILAC })).pieces)).toEqual(keys);
});

test.each([0.28, 0.3])("bars without seams are counted at scale %d", async (scale) => {
  const keys = ["####", "#####", "#"];
  const game = await stripedGame({ keys, colours: [RED, PURPLE, GREEN], offsets: [-3, 0, 3], scale, gap: -0.02 });
  expectSure(trayIn(game), keys);
});

describe("pieces that are stretched to square slots", () => {
  /** Blocks stay square, so the lines of a piece's shorter way move apart. */
  const stretchedGame = (keys) =>
    gameWithOwnTray({ backdrop: DARK, gap: 0.1, radius: 0.15 }, (pen, [x, y], cell, skin) => {
      for (const [slot, shape] of shapes(...keys).entries()) {
        const [across, down] = [widthOf(shape), heightOf(shape)].map((count) => (1.3 * cell) / count);
        const [left, top, side] = [x + (3 * slot - 3.65) * cell, y - 0.65 * cell, Math.min(across, down)];
        for (const { row, col } of cellsOf(shape))
          drawBlock(pen, around([left + (col + 0.5) * across, top + (row + 0.5) * down], side, side), RED, skin);
      }
    });

  test.each([[["###/.#.", "##./.##", "###/###"]], [["#./#./##", "###", ".#/##/#."]], [["###/##.", "##/#.", "#/#/#"]]])(
    "%j are read whole",
    async (keys) => expectSure(trayIn(await stretchedGame(keys)), keys),
  );
});

test("pieces that share a row, and no top, middle or bottom, are one tray", async () => {
  const keys = ["###/..#/..#", "#../#../###", "####"];
  const game = await gameWithOwnTray({ backdrop: DARK }, (pen, [x, y], cell, skin) => {
    const pitch = 0.6 * cell;
    for (const [slot, shape] of shapes(...keys).entries()) {
      const middle = [x + 3 * (slot - 1) * cell, y + [1, -1, 0][slot] * pitch];
      drawShape(pen, shape, boxOfShape(shape, middle, pitch), GREEN, skin);
    }
  });
  expectSure(trayIn(game), keys);
});

test("a tray far below a 10×10 board is found", async () => {
  const keys = ["#/#/#/#/#", "##/##", "###"];
  const board = Array.from({ length: 10 }, () => "..........");
  expectSure(trayIn(await gameWith(keys, { board, arrangement: { trayPlace: "far-below", trayScale: 0.6 } })), keys);
});

describe("a tray whose place is known", () => {
  const knownFrom = async (keys, arrangement) => {
    const { drawn } = (await gameWith(keys, { arrangement })).truth;
    return { tray: enclosing(drawn.map(({ rect }) => rect)), trayKnown: true };
  };

  test.each(["below", "right", "spread", "wrapped"])("holds long pieces where it held dots, %s", async (trayPlace) => {
    const keys = ["#####", "#/#/#/#/#", "#####"];
    const hints = await knownFrom(["#", "#", "#"], { trayPlace });
    expectSure(trayIn(await gameWith(keys, { arrangement: { trayPlace } }), hints), keys);
  });

  test("is empty whatever pieces lie elsewhere", async () => {
    const keys = ["###", "##/##", "#/#"];
    const game = await gameWith(keys, { arrangement: { trayPlace: "above" } });
    const { x, y, width } = game.truth.boardRect;
    const tray = { x, y: y + 1.05 * width, width, height: width / 8 };
    expect(keysOf(trayIn(game, { tray }).pieces)).toEqual(keys);
    expect(trayIn(game, { tray, trayKnown: true }).pieces).toEqual([]);
  });
});

describe("a fresh deal", () => {
  test("has no used piece, however dark", async () => {
    const keys = ["###", "##/##", "#/#"];
    const game = await gameWithOwnTray({ backdrop: DARK }, (pen, [x, y], cell) => {
      for (const [slot, shape] of shapes(...keys).entries()) {
        const box = boxOfShape(shape, [x + 3 * cell * (slot - 1), y], cell / 2);
        for (const { row, col } of cellsOf(shape)) {
          const block = square(box.x + (col * cell) / 2, box.y + (row * cell) / 2, cell / 2);
          fillBox(pen, inset(block, 1), css([RED, [40, 28, 95], GREEN][slot]));
        }
      }
    });
    expectSure(trayIn(game, { freshDeal: true }), keys);
  });

  test("of two pieces is not sure", async () => {
    const game = await gameWith(["###", null, "#/#"]);
    expect([trayIn(game).sure, trayIn(game, { freshDeal: true }).sure]).toEqual([true, false]);
  });
});
