import { keyOf } from "../../../../src/grid/shape.ts";
import { readTray } from "../../../../src/reader/tray/tray.ts";
import { drawGame } from "../../../../tools/pictures/game.ts";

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
