import { createCanvas, ImageData } from "@napi-rs/canvas";
import { cellsOf, keyOf } from "../../../../src/grid/shape.ts";
import { readTray } from "../../../../src/reader/tray/tray.ts";
import { boxOfShape, drawShape } from "../../../../tools/pictures/blocks.ts";
import { decodePicture } from "../../../../tools/pictures/decode.ts";
import { drawGame } from "../../../../tools/pictures/game.ts";
import { fillBox, glow, square } from "../../../../tools/pictures/pen.ts";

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
    ...{ board: BOARD, pieces: shapes(...keys), popUps: false, jpeg: null, ...rest },
    skin: { ...SKIN, ...skin },
    arrangement: { ...ARRANGEMENT, ...arrangement },
  });

/** Pieces with deep shadows, in slots so close that two 5-bars are a quarter of a cell apart. As a capture's JPEG. */
export async function crowdedGame(keys, colours, glows) {
  const { pixels, truth } = await gameWith([null, null, null], { skin: { backdrop: [84, 112, 192], relief: 1 } });
  const canvas = createCanvas(pixels.width, pixels.height);
  const pen = canvas.getContext("2d");
  pen.putImageData(new ImageData(new Uint8ClampedArray(pixels.data), pixels.width, pixels.height), 0, 0);
  const { x, y, width } = truth.boardRect;
  const pitch = (0.47 * width) / 8;
  const middles = [-1, 0, 1].map((slot) => [x + width / 2 + 5.26 * slot * pitch, y + 1.27 * width]);
  for (const middle of glows ? middles : []) glow(pen, middle, 3 * pitch, [104, 144, 255], 1);
  for (const [slot, shape] of shapes(...keys).entries()) {
    const box = boxOfShape(shape, middles[slot], pitch);
    for (const { row, col } of cellsOf(shape))
      fillBox(pen, square(box.x + (col + 0.22) * pitch, box.y + (row + 0.22) * pitch, pitch), "rgb(0 0 0 / 0.3)");
    drawShape(pen, shape, box, colours[slot], truth.skin);
  }
  return { pixels: await decodePicture(await canvas.encode("jpeg", 92)), truth };
}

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
