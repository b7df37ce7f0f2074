import sharp from "sharp";
import { drawGame } from "../../tools/pictures/game.ts";

const BOARD = ["........", "........", "..##....", "..##...#", "#......#", "##.....#", "###..###", "#####..#"];
const PIECES = [["###", "#.."], ["##", "##"], ["####"]];
/** Given in full, so that it stays the same when the generator learns new looks. */
const SKIN = {
  ...{ backdrop: [9, 3, 2], plate: [29, 14, 7], empty: [96, 48, 24] },
  palette: ["682ab4", "e323ab", "723af0", "ebe41f", "bcf74e", "f93ca5", "54d8b4", "2def0f"].map((hex) => [
    ...Buffer.from(hex, "hex"),
  ]),
  ...{ block: "bevel", trayBlock: "bevel", rim: 0.107, relief: 0.49, gap: 0.132, radius: 0.254, halo: 0 },
  ...{ lights: [0.5, -0.2, -0.45, 0.15], layers: [] },
  ...{ well: "tiles", checker: 0, sheen: 0, grain: false, seeThrough: false, padding: 0.06, border: 0.056 },
  ...{ shadows: false, cards: "none", trayTiles: false, dims: "nothing" },
};

/** A drawn game with nothing tricky about it, for tests of what surrounds the reader. */
export async function plainGame(overrides = {}) {
  const { pixels, truth } = await drawGame(1, {
    ...(overrides.side ? {} : { board: BOARD }),
    pieces: PIECES,
    ornaments: [],
    popUps: false,
    jpeg: null,
    skin: SKIN,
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
