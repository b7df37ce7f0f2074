import sharp from "sharp";
import { drawGame } from "../../tools/pictures/game.ts";

const BOARD = ["........", "........", "..##....", "..##...#", "#......#", "##.....#", "###..###", "#####..#"];
const PIECES = [["###", "#.."], ["##", "##"], ["####"]];

/** A drawn game with nothing tricky about it, for tests of what surrounds the reader. */
export async function plainGame(overrides = {}) {
  const { pixels, truth } = await drawGame(1, {
    ...(overrides.scene === "ten" ? {} : { board: BOARD }),
    pieces: PIECES,
    popUps: false,
    jpeg: null,
    skin: { block: "bevel", trayBlock: "bevel", well: "tiles", dims: "nothing", cards: "none" },
    arrangement: { page: "window", zoom: 1, trayPlace: "below", trayScale: 0.5, fitsSlots: false, spareSlot: false },
    ...overrides,
  });
  const { width, height, data } = pixels;
  return {
    png: await sharp(data, { raw: { width, height, channels: 4 } })
      .png()
      .toBuffer(),
    truth,
  };
}

/** Shows a picture against the bottom right of the window, so that a cut in it is the edge of the screen. */
export async function showPicture(page, server, png) {
  if (!page.url().endsWith("/picture.html")) await page.goto(server.url("picture.html"));
  await page.locator("body > img").evaluate(async (image, base64) => {
    image.src = `data:image/png;base64,${base64}`;
    await image.decode();
    image.style.margin = `${Math.max(0, innerHeight - image.height)}px 0 0 ${Math.max(0, innerWidth - image.width)}px`;
  }, png.toString("base64"));
}
