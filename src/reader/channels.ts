// What the networks see of each pixel of a view.
import { range } from "../grid/numbers.ts";
import { greater, magnitude } from "./colour.ts";
import type { Input } from "./network.ts";
import { SHOWS, type View } from "./view.ts";

/** Its three colours against a mean, its edges across and down, its brightness, and two for what it shows. */
export const CHANNELS = 8;

/** Differences from -255 to 255 on a square-root scale, so that a faint piece is nearly as plain as a bold one. */
const SOFTENED = Float32Array.from(
  range(-255, 256),
  (step) => (Math.sign(step) * (Math.sqrt(Math.abs(step) + 2) - Math.SQRT2)) / 5,
);

/** The largest difference in any colour; none where the other pixel is unseen, and so is zero in its top byte. */
const edgeTo = (other: number, red: number, green: number, blue: number): number =>
  other >> 24 === 0
    ? 0
    : greater(
        magnitude(red - (other & 0xff)),
        greater(magnitude(green - ((other >> 8) & 0xff)), magnitude(blue - ((other >> 16) & 0xff))),
      );

/** The pixels whose mean colour the others are set against, as a mask over `SHOWS`. */
export const AGAINST = { seen: SHOWS.marked | SHOWS.page, marked: SHOWS.marked };

/** Every third pixel is enough. */
function meanLevel(pixels: Int32Array, shift: number, against: number): number {
  let total = 0;
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3) {
    const pixel = pixels[at] ?? 0;
    if (((pixel >> 24) & against) === 0) continue;
    total += (pixel >> shift) & 0xff;
    count++;
  }
  return (total / count + 0.5) | 0;
}

function fillChannels({ width, height, data }: View, against: number, values: Float32Array): void {
  const pixels = new Int32Array(data.buffer);
  const softened = SOFTENED;
  const toRed = 255 - meanLevel(pixels, 0, against);
  const toGreen = 255 - meanLevel(pixels, 8, against);
  const toBlue = 255 - meanLevel(pixels, 16, against);
  const { unseen, marked } = SHOWS;
  values.fill(0);
  for (let y = 0, at = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++, to += CHANNELS) {
      const pixel = pixels[at] ?? 0;
      if (pixel >> 24 === unseen) {
        values[to + 7] = 1;
        continue;
      }
      const red = pixel & 0xff;
      const green = (pixel >> 8) & 0xff;
      const blue = (pixel >> 16) & 0xff;
      values[to] = softened[red + toRed] ?? 0;
      values[to + 1] = softened[green + toGreen] ?? 0;
      values[to + 2] = softened[blue + toBlue] ?? 0;
      if (x + 1 < width) values[to + 3] = softened[255 + edgeTo(pixels[at + 1] ?? 0, red, green, blue)] ?? 0;
      if (y + 1 < height) values[to + 4] = softened[255 + edgeTo(pixels[at + width] ?? 0, red, green, blue)] ?? 0;
      values[to + 5] = (red + green + blue) * (1 / 765) - 0.4;
      if (pixel >> 24 === marked) values[to + 6] = 1;
    }
  }
}

export const inputOf = (view: View, against = AGAINST.seen): Input => ({
  ...view,
  fill: (values) => fillChannels(view, against, values),
});
