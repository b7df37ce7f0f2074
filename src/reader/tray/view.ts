// A part of the picture at the scale that a network works at.
import { clamp } from "../../grid/numbers.ts";
import { grown, type ImageRect } from "../../grid/rect.ts";
import type { TrayScene } from "./scene.ts";

/** Four bytes a pixel: red, green, blue, and what it shows. */
export interface View {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** An unseen pixel is out of the picture, or under the overlay. */
export const SHOWS = { unseen: 0, board: 1, page: 2 };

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

/** Each pixel is the mean of `samples` of the rows and as many of the columns. Its top byte is left at zero. */
function resample(pixels: Int32Array, rows: Int32Array, cols: Int32Array, samples: number): Int32Array {
  const [width, share] = [cols.length / samples, 1 / samples ** 2];
  const means = new Int32Array((width * rows.length) / samples);
  // Red and blue are summed in the two halves of one number.
  const redBlue = new Int32Array(cols.length);
  const green = new Int32Array(cols.length);
  for (let row = 0, to = 0; row < rows.length; row++) {
    for (let col = 0, start = rows[row] ?? 0; col < cols.length; col++) {
      const pixel = pixels[start + (cols[col] ?? 0)] ?? 0;
      redBlue[col] = (redBlue[col] ?? 0) + (pixel & 0xff00ff);
      green[col] = (green[col] ?? 0) + (pixel & 0xff00);
    }
    if ((row + 1) % samples > 0) continue;
    for (let col = 0; col < cols.length; to++) {
      let both = 0;
      let greens = 0;
      for (const end = col + samples; col < end; col++) {
        both += redBlue[col] ?? 0;
        greens += green[col] ?? 0;
      }
      means[to] =
        ((both & 0xffff) * share + 0.5) | (((greens >> 8) * share + 0.5) << 8) | (((both >> 16) * share + 0.5) << 16);
    }
    redBlue.fill(0);
    green.fill(0);
  }
  return means;
}

/** `step` is the picture's pixels in one of the view's. */
export function viewOf(
  scene: TrayScene,
  corner: Pick<ImageRect, "x" | "y">,
  step: number,
  width: number,
  height: number,
): View {
  const { pixels, frame, boardRect, hints } = scene;
  const samples = clamp(Math.ceil(step), SAMPLES.least, SAMPLES.most);
  const cols = samplesAlong(corner.x, step / samples, width * samples, frame.width, 1);
  const rows = samplesAlong(corner.y, step / samples, height * samples, frame.height, frame.width);
  const data = new Uint8Array(resample(pixels, rows, cols, samples).buffer);
  const mark = (rect: ImageRect, shows: number) => {
    const colAt = (x: number) => clamp(Math.round((x - corner.x) / step), 0, width);
    const rowAt = (y: number) => clamp(Math.round((y - corner.y) / step), 0, height);
    const [left, right, bottom] = [colAt(rect.x), colAt(rect.x + rect.width), rowAt(rect.y + rect.height)];
    for (let y = rowAt(rect.y); y < bottom; y++)
      for (let x = left; x < right; x++) data[4 * (y * width + x) + 3] = shows;
  };
  mark(frame, SHOWS.page);
  mark(boardRect, SHOWS.board);
  for (const rect of hints.covered ?? []) mark(grown(rect, BLEED + step / 2), SHOWS.unseen);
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
