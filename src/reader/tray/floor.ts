import { best, range, sum } from "../../grid/numbers.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { pixelAt } from "./sample.ts";
import type { Box, View } from "./view.ts";

/** In colour levels: the least step from the game to the page, and the most by which plain ground strays. */
const STEP = 14;
const PLAIN = 30;

/** Columns tried per board cell: enough to meet the smallest block. */
const COLUMNS = 6;

/** In board cells: further than half the gap between two blocks. */
const PAST_SEAM = 0.2;

/**
 * The first row under `from` that is no longer the game's, as where its frame ends: a straight edge that is wider
 * than the board, and that nothing crosses. Null if there is none.
 */
export function floorOf(view: View, board: Box, cell: number, from: number): number | null {
  const columns = range(0, (board.width / cell + 2) * COLUMNS).map((index) => board.x + (index / COLUMNS - 1) * cell);
  const stepAt = (x: number, above: number, below: number) =>
    distance(pixelAt(view, x, above), pixelAt(view, x, below));
  const straysAt = (y: number) => {
    const row = columns.map((x) => pixelAt(view, x, y));
    const usual = medianColour(row);
    return row.map((colour) => distance(colour, usual) > PLAIN);
  };
  for (let y = Math.max(0, Math.ceil(from)); y < view.height; y++) {
    if (!columns.every((x) => stepAt(x, y - 2, y + 1) > STEP)) continue;
    const floor = best([y, y + 1, y + 2], (row) => sum(columns.map((x) => stepAt(x, row - 1, row)))) ?? y;
    const below = straysAt(floor + PAST_SEAM * cell);
    if (!straysAt(floor - PAST_SEAM * cell).some((strays, at) => strays && below[at])) return floor;
  }
  return null;
}

/** In pixels: compression smears the page's colour this far up into the game. */
const SMEAR = 2;

/**
 * Replaces all from a row down with the ground above it, so that a piece on the floor has plain ground all around.
 * The smear goes too, except on a piece: it would join the piece's outline to a line across the whole view.
 */
export function paintBelow(view: View, floor: number, board: Box): void {
  const clear = floor - SMEAR - 1;
  const ground: Colour = medianColour(range(0, board.width).map((x) => pixelAt(view, board.x + x, clear)));
  const [pixel = 0] = new Int32Array(Uint8Array.of(...ground, 255).buffer);
  const pixels = new Int32Array(view.data.buffer).fill(pixel, floor * view.width);
  for (let x = 0; x < view.width; x++) {
    if (distance(pixelAt(view, x, clear), ground) > PLAIN) continue;
    for (let y = clear + 1; y < floor; y++) pixels[y * view.width + x] = pixel;
  }
}
