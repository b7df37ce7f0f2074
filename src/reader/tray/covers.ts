import { best, sum } from "../../grid/numbers.ts";
import { BLACK, type Colour, distance, medianColour } from "../colour.ts";
import { pixelAt, ringOf } from "./sample.ts";
import type { Box, View } from "./view.ts";

/** In view pixels: the thickest part of any mark that the overlay draws. */
const THICKEST_MARK = 44;

/** Larger than any mark, so what is beneath it cannot be guessed. */
export const isPanel = ({ width, height }: Box): boolean => Math.min(width, height) > THICKEST_MARK;

const DIRECTIONS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

/** Visits the pixels of a box, as one range of indexes a row. */
export function eachRow(view: View, box: Box, visit: (from: number, to: number) => void): void {
  const from = Math.max(0, Math.floor(box.x));
  const to = Math.min(view.width, Math.ceil(box.x + box.width));
  const bottom = Math.min(view.height, Math.ceil(box.y + box.height));
  if (from >= to) return;
  for (let y = Math.max(0, Math.floor(box.y)); y < bottom; y++) visit(y * view.width + from, y * view.width + to);
}

/** In pixels: a mark's colour may be smeared this far beyond it, so the colours around it are taken from further out. */
const SMEAR = 2;

/**
 * Removes the overlay from a view, so that nothing is ever found in it. A pixel of a mark is unknown, and takes the
 * colour that the nearest clear pixels on its four sides agree on most. A panel becomes plain.
 */
export function paintOver(view: View, boxes: readonly Box[]): void {
  if (boxes.length === 0) return;
  const { data, width, height } = view;
  const hidden = new Uint8Array(width * height);
  for (const box of boxes) eachRow(view, box, (from, to) => hidden.fill(1, from, to));
  const guess = (x: number, y: number): Colour => {
    const around = DIRECTIONS.map(([across, down]) => {
      let far = 1;
      while (far <= THICKEST_MARK && hidden[(y + far * down) * width + x + far * across]) far++;
      return pixelAt(view, x + (far + SMEAR) * across, y + (far + SMEAR) * down);
    });
    return best(around, (one) => -sum(around.map((other) => distance(one, other)))) ?? BLACK;
  };
  for (const box of boxes) {
    const plain = isPanel(box) ? medianColour(ringOf(view, box, SMEAR)) : null;
    eachRow(view, box, (from, to) => {
      for (let at = from; at < to; at++)
        [data[4 * at], data[4 * at + 1], data[4 * at + 2]] = plain ?? guess(at % width, Math.floor(at / width));
    });
  }
}
