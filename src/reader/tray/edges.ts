import { grown } from "../../grid/rect.ts";
import { eachRow } from "./covers.ts";
import type { Box, View } from "./view.ts";

/** Each pixel's largest step in any channel to a pixel next to it. */
export interface Edges {
  readonly width: number;
  readonly height: number;
  readonly levels: Uint8Array;
}

/** A smaller step is noise or a gradient, and counts as none. */
export const FAINTEST_EDGE = 5;

/** Pixels that agree in these bits are less than `FAINTEST_EDGE` apart. */
const HIGH_BITS = 0xfcfcfc;

/** The border of a panel is no edge of the page. */
export function edgesOf(view: View, panels: readonly Box[]): Edges {
  const { data, width, height } = view;
  const pixels = new Int32Array(data.buffer);
  const levels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = y * width;
    for (let at = row; at < row + width; at++) {
      const pixel = pixels[at] ?? 0;
      if (at > row && (pixel ^ (pixels[at - 1] ?? 0)) & HIGH_BITS) markStep(data, levels, at, at - 1);
      if (y > 0 && (pixel ^ (pixels[at - width] ?? 0)) & HIGH_BITS) markStep(data, levels, at, at - width);
    }
  }
  for (const panel of panels) eachRow(view, grown(panel, 1), (from, to) => levels.fill(0, from, to));
  return { width, height, levels };
}

function markStep(data: Uint8Array, levels: Uint8Array, a: number, b: number): void {
  const step = Math.max(
    Math.abs((data[4 * a] ?? 0) - (data[4 * b] ?? 0)),
    Math.abs((data[4 * a + 1] ?? 0) - (data[4 * b + 1] ?? 0)),
    Math.abs((data[4 * a + 2] ?? 0) - (data[4 * b + 2] ?? 0)),
  );
  if (step < FAINTEST_EDGE) return;
  if (step > (levels[a] ?? 0)) levels[a] = step;
  if (step > (levels[b] ?? 0)) levels[b] = step;
}
