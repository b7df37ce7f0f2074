import type { Cell } from "../../grid/shape.ts";
import { type Lattice, lineAt, type Scene } from "../lattice/lattice.ts";
import { median, quantile, range } from "../numbers.ts";
import type { Picture } from "../picture.ts";

/** Red, green and blue, from 0 to 255. */
export type Colour = readonly [number, number, number];

/** In levels of 255: two greys are as far apart as their values. */
export const distance = (a: Colour, b: Colour): number =>
  Math.sqrt(0.3 * (a[0] - b[0]) ** 2 + 0.45 * (a[1] - b[1]) ** 2 + 0.25 * (a[2] - b[2]) ** 2);

export const brightness = ([red, green, blue]: Colour): number => 0.3 * red + 0.55 * green + 0.15 * blue;
export const chroma = (colour: Colour): number => Math.max(...colour) - Math.min(...colour);

export const medianColour = (colours: readonly Colour[]): Colour => [
  median(colours.map((colour) => colour[0])),
  median(colours.map((colour) => colour[1])),
  median(colours.map((colour) => colour[2])),
];

/** The mean of four pixels, `reach` from a point each way. */
export function colourAt({ width, height, data }: Picture, x: number, y: number, reach: number): Colour {
  let red = 0;
  let green = 0;
  let blue = 0;
  for (let corner = 0; corner < 4; corner++) {
    const col = Math.max(0, Math.min(width - 1, Math.floor(corner & 1 ? x + reach : x - reach)));
    const row = Math.max(0, Math.min(height - 1, Math.floor(corner & 2 ? y + reach : y - reach)));
    const at = 4 * (row * width + col);
    red += data[at] ?? 0;
    green += data[at + 1] ?? 0;
    blue += data[at + 2] ?? 0;
  }
  return [red / 4, green / 4, blue / 4];
}

/** Places in a cell, from 0 to 1 each way. */
type Spot = readonly [number, number];

const STEPS = range(0, 5).map((step) => 0.31 + 0.095 * step);
const MIDDLE: readonly Spot[] = STEPS.flatMap((y) => STEPS.map((x): Spot => [x, y]));
const RIM: readonly Spot[] = [0.09, 0.18, 0.82, 0.91].flatMap((depth) =>
  [0.25, 0.5, 0.75].flatMap((along): Spot[] => [
    [along, depth],
    [depth, along],
  ]),
);

/** What one cell looks like. */
export interface Patch {
  readonly cell: Cell;
  /** Spots in the middle half, which ghosts leave alone. */
  readonly middle: readonly Colour[];
  /** Spots nearer the sides, where blocks have their bevels. */
  readonly rim: readonly Colour[];
  /** Where its top left corner meets three other cells. */
  readonly corner: Colour;
  /** The median of `middle`. */
  readonly colour: Colour;
  /** How far `middle` and `rim` stray from `colour`. */
  readonly texture: number;
  readonly relief: number;
}

/** Null for a cell whose middle is covered. */
export function patchOf({ picture, covered }: Scene, { x, y }: Lattice, cell: Cell): Patch | null {
  const [left, top] = [lineAt(x, cell.col), lineAt(y, cell.row)];
  const isHidden = ([across, down]: Spot) =>
    covered.some((rect) => {
      const [dx, dy] = [left + across * x.pitch - rect.x, top + down * y.pitch - rect.y];
      return dx >= 0 && dy >= 0 && dx <= rect.width && dy <= rect.height;
    });
  if (MIDDLE.some(isHidden)) return null;
  const at = ([across, down]: Spot) => colourAt(picture, left + across * x.pitch, top + down * y.pitch, x.pitch / 50);
  const middle = MIDDLE.map(at);
  const rim = RIM.map(at);
  const colour = medianColour(middle);
  const strays = (spots: Colour[]) => spots.map((spot) => distance(spot, colour));
  return {
    cell,
    middle,
    rim,
    corner: at([0, 0]),
    colour,
    texture: quantile(strays(middle), 0.75),
    relief: quantile(strays(rim), 0.75),
  };
}
