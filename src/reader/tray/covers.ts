import { medianColour } from "../colour.ts";
import { ringOf } from "./sample.ts";
import type { Box, View } from "./view.ts";

/** In view pixels: the thickest part of any mark that the overlay draws. */
const THICKEST_MARK = 44;

/** Larger than any mark, so what is beneath it cannot be guessed. */
export const isPanel = ({ width, height }: Box): boolean => Math.min(width, height) > THICKEST_MARK;

/** Visits the pixels of a box, as one range of indexes a row. */
export function eachRow(view: View, box: Box, visit: (from: number, to: number) => void): void {
  const from = Math.max(0, Math.floor(box.x));
  const to = Math.min(view.width, Math.ceil(box.x + box.width));
  const bottom = Math.min(view.height, Math.ceil(box.y + box.height));
  if (from >= to) return;
  for (let y = Math.max(0, Math.floor(box.y)); y < bottom; y++) visit(y * view.width + from, y * view.width + to);
}

/**
 * Removes the overlay from a view, so that nothing is ever found in it. Each pixel of a mark takes the colour of the
 * nearest clear one in its row or column, and a panel becomes plain.
 */
export function paintOver(view: View, boxes: readonly Box[]): void {
  if (boxes.length === 0) return;
  const { data, width, height } = view;
  const hidden = new Uint8Array(width * height);
  for (const box of boxes) eachRow(view, box, (from, to) => hidden.fill(1, from, to));
  const nearestClear = (at: number) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let far = 1; far <= THICKEST_MARK; far++) {
      if (x >= far && !hidden[at - far]) return at - far;
      if (y >= far && !hidden[at - far * width]) return at - far * width;
      if (x + far < width && !hidden[at + far]) return at + far;
      if (y + far < height && !hidden[at + far * width]) return at + far * width;
    }
    return at;
  };
  for (const box of boxes) {
    const plain = isPanel(box) ? medianColour(ringOf(view, box, 2)) : null;
    eachRow(view, box, (from, to) => {
      for (let at = from; at < to; at++) {
        const source = plain ? 0 : nearestClear(at) * 4;
        for (let channel = 0; channel < 3; channel++) data[at * 4 + channel] = (plain ?? data)[source + channel] ?? 0;
      }
    });
  }
}
