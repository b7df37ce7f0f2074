import { clamp, median } from "../grid/numbers.ts";
import type { Picture } from "./picture.ts";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

// These two take whole numbers. They avoid branches, which the processor cannot predict on a picture.
export const magnitude = (value: number): number => ((value ^ (value >> 31)) - (value >> 31)) | 0;
export const greater = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

/** The largest difference in any channel. */
export const distance = (a: Colour, b: Colour): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

export const brightnessOf = (colour: Colour): number => 0.3 * colour[0] + 0.55 * colour[1] + 0.15 * colour[2];

export const chromaOf = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

/** `base`, moved by `share` of the step between two other colours. */
export const shifted = (base: Colour, from: Colour, to: Colour, share = 1): Colour => [
  base[0] + share * (to[0] - from[0]),
  base[1] + share * (to[1] - from[1]),
  base[2] + share * (to[2] - from[2]),
];

export const medianColour = (colours: readonly Colour[]): Colour => [
  median(colours.map((colour) => colour[0])),
  median(colours.map((colour) => colour[1])),
  median(colours.map((colour) => colour[2])),
];

/** The mean of four pixels, `reach` from a point each way. Beyond the picture, its last pixels go on. */
export function colourAt({ width, height, data }: Picture, x: number, y: number, reach: number): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let corner = 0; corner < 4; corner++) {
    const col = clamp(Math.floor(corner & 1 ? x + reach : x - reach), 0, width - 1);
    const row = clamp(Math.floor(corner & 2 ? y + reach : y - reach), 0, height - 1);
    const at = 4 * (row * width + col);
    red += data[at] ?? 0;
    green += data[at + 1] ?? 0;
    blue += data[at + 2] ?? 0;
  }
  return [red / 4, green / 4, blue / 4];
}

export const BLACK: Colour = [0, 0, 0];
