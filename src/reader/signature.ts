import { clamp, range } from "../grid/numbers.ts";
import type { ImageRect } from "../grid/rect.ts";
import type { Picture } from "./picture.ts";
import type { Signature } from "./reading.ts";

/** Pixels sampled each way for one mean, at most. */
const SAMPLES = 8;

/** A part of an area: left, top, right and bottom, as shares of it. */
export type Part = readonly [number, number, number, number];

/** An area cut into equal parts, in reading order. */
export const gridOf = (columns: number, rows: number, [from, to] = [0, 1]): Part[] => {
  const at = (index: number, count: number) => from + ((to - from) * index) / count;
  return range(0, rows).flatMap((row) =>
    range(0, columns).map((col): Part => [at(col, columns), at(row, rows), at(col + 1, columns), at(row + 1, rows)]),
  );
};

/** Evenly spaced pixels of a stretch. Beyond the picture, its last pixels go on. */
function pixelsAlong(start: number, length: number, limit: number): number[] {
  const count = clamp(Math.round(length), 1, SAMPLES);
  return range(0, count).map((index) => clamp(Math.floor(start + ((index + 0.5) * length) / count), 0, limit - 1));
}

export function signatureOf({ width, height, data }: Picture, area: ImageRect, parts: readonly Part[]): Signature {
  return parts.flatMap(([left, top, right, bottom]) => {
    const cols = pixelsAlong(area.x + left * area.width, (right - left) * area.width, width);
    const rows = pixelsAlong(area.y + top * area.height, (bottom - top) * area.height, height);
    return [0, 1, 2].map((channel) => {
      let total = 0;
      for (const row of rows) for (const col of cols) total += data[4 * (row * width + col) + channel] ?? 0;
      return Math.round(total / (rows.length * cols.length));
    });
  });
}
