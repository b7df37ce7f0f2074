import { createCanvas, ImageData } from "@napi-rs/canvas";
import { sum } from "../../../../src/grid/numbers.ts";
import { cellsOf, keyOf, widthOf } from "../../../../src/grid/shape.ts";
import { readTray } from "../../../../src/reader/tray/tray.ts";
import { boxOfShape, drawShape } from "../../../../tools/pictures/blocks.ts";
import { decodePicture } from "../../../../tools/pictures/decode.ts";
import { drawGame } from "../../../../tools/pictures/game.ts";
import { faded, fillBox, glow, square } from "../../../../tools/pictures/pen.ts";

const BOARD = ["........", "........", "..##....", "..##...#", "#......#", "##.....#", "###..###", "#####..#"];
const SKIN = {
  ...{ backdrop: [58, 76, 140], plate: [22, 28, 56], empty: [36, 44, 83] },
  palette: [
    [235, 176, 66],
    [63, 179, 69],
    [209, 57, 52],
  ],
  ...{ block: "bevel", trayBlock: "bevel", rim: 0.14, relief: 0.7, gap: 0.04, radius: 0.04, halo: 0 },
  ...{ grain: false, shadows: false, cards: "none", trayTiles: false, dims: "nothing" },
};
const ARRANGEMENT = {
  ...{ page: "window", zoom: 1, trayPlace: "below", trayScale: 0.45 },
  ...{ fitsSlots: false, reflows: false, spareSlot: false },
};

export const shapes = (...keys) => keys.map((key) => key?.split("/") ?? null);
export const keysOf = (pieces) => pieces.flatMap((piece) => (piece ? keyOf(piece.shape ?? piece) : []));

/** A plain game with this tray, and with one thing or another changed. */
export const gameWith = (keys, { skin, arrangement, seed = 1, ...rest } = {}) =>
  drawGame(seed, {
    ornaments: [],
    ...{ board: BOARD, pieces: shapes(...keys), popUps: false, jpeg: null, ...rest },
    skin: { ...SKIN, ...skin },
    arrangement: { ...ARRANGEMENT, ...arrangement },
  });

/** A game whose tray `draw` paints, given the point under the board that it centres on. As a capture's JPEG. */
export async function gameWithOwnTray(skin, draw, board = BOARD) {
  const { pixels, truth } = await gameWith([null, null, null], { board, skin: { relief: 1, ...skin } });
  const canvas = createCanvas(pixels.width, pixels.height);
  const pen = canvas.getContext("2d");
  pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.data), pixels.width, pixels.height), 0, 0);
  const { x, y, width } = truth.boardRect;
  draw(pen, [x + width / 2, y + 1.27 * width], width / 8, truth.skin);
  return { pixels: await decodePicture(await canvas.encode("jpeg", 92)), truth };
}

/** Pieces with deep shadows, in slots so close that two 5-bars are a quarter of a cell apart. */
export const crowdedGame = (keys, colours, glows) =>
  gameWithOwnTray({ backdrop: [84, 112, 192] }, (pen, [x, y], cell, skin) => {
    const pitch = 0.47 * cell;
    const middles = [-1, 0, 1].map((slot) => [x + 5.26 * slot * pitch, y]);
    for (const middle of glows ? middles : []) glow(pen, middle, 3 * pitch, [104, 144, 255], 1);
    for (const [slot, shape] of shapes(...keys).entries()) {
      const box = boxOfShape(shape, middles[slot], pitch);
      for (const { row, col } of cellsOf(shape))
        fillBox(pen, square(box.x + (col + 0.22) * pitch, box.y + (row + 0.22) * pitch, pitch), "rgb(0 0 0 / 0.3)");
      drawShape(pen, shape, box, colours[slot], skin);
    }
  });

/** Large pieces with no slots, each a third of a cell from the next. A colour's fourth number is its opacity. */
export const flowingGame = (keys, colours, board = BOARD) =>
  gameWithOwnTray(
    { backdrop: [128, 78, 196], gap: 0.08, block: "gloss", trayBlock: "gloss" },
    (pen, [x, y], cell, skin) => {
      const pitch = 0.85 * cell;
      const widths = shapes(...keys).map((shape) => (widthOf(shape) + 1 / 3) * pitch);
      for (const [slot, shape] of shapes(...keys).entries()) {
        const middle = [x - sum(widths) / 2 + sum(widths.slice(0, slot)) + widths[slot] / 2, y];
        const [red, green, blue, opacity = 1] = colours[slot];
        faded(pen, opacity, () => drawShape(pen, shape, boxOfShape(shape, middle, pitch), [red, green, blue], skin));
      }
    },
    board,
  );

/** The board is given, so that only the tray's reader is tested. */
export const trayIn = ({ pixels, truth: { board, boardRect } }, hints) => readTray(pixels, { board, boardRect, hints });

/** Sets each pixel of a rectangle to what `colourAt` gives for its place and its old colour. */
export function paint({ data, width }, rect, colourAt) {
  const before = data.slice();
  const old = (x, y) => [...before.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
  for (let y = Math.round(rect.y); y < Math.round(rect.y + rect.height); y++) {
    for (let x = Math.round(rect.x); x < Math.round(rect.x + rect.width); x++)
      data.set(colourAt(x, y, old), 4 * (y * width + x));
  }
}
