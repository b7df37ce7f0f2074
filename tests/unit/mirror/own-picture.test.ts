import { createCanvas } from "@napi-rs/canvas";
import sharp from "sharp";
import { expect, test } from "vitest";
import { edgeDistance } from "../../../src/grid/rect.ts";
import { findOwnPictures, STRIPES } from "../../../src/mirror/own-picture.ts";

const [INNER, OUTER] = STRIPES.map((levels) => `rgb(${levels})`);
const OWN = { x: 403, y: 61, width: 250, height: 330 };

/** A screen as compressed video gives it, with its colours stored at half the resolution. */
async function screenWith(draw) {
  const canvas = createCanvas(800, 500);
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#dde";
  pen.fillRect(0, 0, 800, 500);
  draw(pen);
  const jpeg = await sharp(canvas.toBuffer("image/png")).jpeg({ quality: 80, chromaSubsampling: "4:2:0" }).toBuffer();
  return { width: 800, height: 500, data: await sharp(jpeg).ensureAlpha().raw().toBuffer() };
}

function drawBordered(pen, { x, y, width, height }, stripe) {
  for (const [index, colour] of [OUTER, INNER, "#223"].entries()) {
    const inset = index * stripe;
    pen.fillStyle = colour;
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, width - 2 * inset, height - 2 * inset, 5.5 * stripe - inset);
    pen.fill();
  }
}

test.each([4, 5, 8, 12])("a border with stripes of %i pixels is found, also with a corner covered", async (stripe) => {
  for (const covered of [0, 200]) {
    const picture = await screenWith((pen) => {
      drawBordered(pen, OWN, stripe);
      pen.fillRect(300, 0, covered, covered);
    });
    const boxes = findOwnPictures(picture);
    expect(boxes).toHaveLength(1);
    expect(edgeDistance(boxes[0], OWN)).toBeLessThan(10);
  }
});

test("blocks of the border's colours are no border", async () => {
  const picture = await screenWith((pen) => {
    for (let cell = 0; cell < 81; cell++) {
      pen.fillStyle = cell % 2 ? INNER : OUTER;
      pen.fillRect(30 * (cell % 9), 30 * Math.floor(cell / 9), 30, 30);
    }
  });
  expect(findOwnPictures(picture)).toEqual([]);
});
