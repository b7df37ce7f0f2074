// A part of the picture at the scale that a network works at.
import { clamp } from "../grid/numbers.ts";
import { grown, type ImageRect } from "../grid/rect.ts";
import type { MaskedPicture } from "./lattice/lattice.ts";

/** Four bytes a pixel: red, green, blue, and what it shows. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** An unseen pixel is out of the picture, or under the overlay. */
export const SHOWS = { unseen: 0, marked: 1, page: 2 };

/** A pixel of a view is the mean of this many of the picture's each way: enough to catch a thin seam. */
const SAMPLES = { least: 2, most: 4 };
/** In picture pixels: how far compression smears a mark's colour. */
const BLEED = 1;

/** The picture's pixels that are sampled along one axis, as offsets among them. */
function samplesAlong(from: number, step: number, count: number, limit: number, stride: number): Int32Array {
  const offsets = new Int32Array(count);
  for (let index = 0; index < count; index++)
    offsets[index] = stride * clamp(Math.floor(from + (index + 0.5) * step), 0, limit - 1);
  return offsets;
}

/** `share` is in 65,536ths. */
const scaled = (total: number, share: number): number => (Math.imul(total, share) + 0x8000) >> 16;

/**
 * Fills a row of `means`, each from `samples` of the columns in as many of the rows. Its top bytes are left at zero.
 * Red and blue are summed in the two halves of one number.
 */
function resampleRow(pixels: Int32Array, rows: Int32Array, cols: Int32Array, means: Int32Array): void {
  const samples = rows.length;
  const [first = 0, second = 0, third = 0, fourth = 0] = rows;
  const share = Math.ceil(2 ** 16 / samples ** 2);
  for (let to = 0, col = 0; to < means.length; to++) {
    let redBlue = 0;
    let green = 0;
    for (const end = col + samples; col < end; col++) {
      const at = cols[col] ?? 0;
      const a = pixels[(first + at) | 0] ?? 0;
      const b = pixels[(second + at) | 0] ?? 0;
      const c = samples > 2 ? (pixels[(third + at) | 0] ?? 0) : 0;
      const d = samples > 3 ? (pixels[(fourth + at) | 0] ?? 0) : 0;
      redBlue = (redBlue + (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff) + (d & 0xff00ff)) | 0;
      green = (green + (a & 0xff00) + (b & 0xff00) + (c & 0xff00) + (d & 0xff00)) | 0;
    }
    means[to] =
      scaled(redBlue & 0xffff, share) | (scaled(green >> 8, share) << 8) | (scaled(redBlue >> 16, share) << 16);
  }
}

/** `marked` are parts that the network is told of: the board beside a tray, or a board's plainly empty cells. */
export function viewOf(
  { picture, pixels, covered }: MaskedPicture,
  area: ImageRect,
  { width, height }: Pick<View, "width" | "height">,
  marked: readonly ImageRect[],
): View {
  const [across, down] = [area.width / width, area.height / height];
  const samples = clamp(Math.ceil(across), SAMPLES.least, SAMPLES.most);
  const cols = samplesAlong(area.x, across / samples, width * samples, picture.width, 1);
  const rows = samplesAlong(area.y, down / samples, height * samples, picture.height, picture.width);
  const means = new Int32Array(width * height);
  for (let y = 0; y < height; y++)
    resampleRow(
      pixels,
      rows.subarray(y * samples, (y + 1) * samples),
      cols,
      means.subarray(y * width, (y + 1) * width),
    );
  const data = new Uint8Array(means.buffer);
  const mark = (rect: ImageRect, shows: number) => {
    const colAt = (x: number) => clamp(Math.round((x - area.x) / across), 0, width);
    const rowAt = (y: number) => clamp(Math.round((y - area.y) / down), 0, height);
    const [left, right, bottom] = [colAt(rect.x), colAt(rect.x + rect.width), rowAt(rect.y + rect.height)];
    for (let y = rowAt(rect.y); y < bottom; y++)
      for (let x = left; x < right; x++) data[4 * (y * width + x) + 3] = shows;
  };
  mark({ x: 0, y: 0, width: picture.width, height: picture.height }, SHOWS.page);
  for (const rect of marked) mark(rect, SHOWS.marked);
  for (const rect of covered) mark(grown(rect, BLEED + across / 2), SHOWS.unseen);
  return { width, height, data };
}

/** One of the eight turns and mirrors: bit 0 mirrors left and right, bit 1 top and bottom, and bit 2 then swaps the axes. */
export const TURN = { across: 1, down: 2, swap: 4, count: 8 };

export function turnedView({ width, height, data }: View, turn: number): View {
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(width * height)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const col = turn & TURN.across ? width - 1 - x : x;
      const row = turn & TURN.down ? height - 1 - y : y;
      to[turn & TURN.swap ? col * height + row : row * width + col] = from[y * width + x] ?? 0;
    }
  }
  return {
    ...(turn & TURN.swap ? { width: height, height: width } : { width, height }),
    data: new Uint8Array(to.buffer),
  };
}
