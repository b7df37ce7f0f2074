import { clamp, mean, quantile, range } from "../../grid/numbers.ts";
import { type Cell, cellsOf, drawRows, type Shape, sameRows, shapeOf } from "../../grid/shape.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { align, type PieceGrid } from "./align.ts";
import { middleX, middleY } from "./box.ts";
import { pixelAt, ringOf } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box, View } from "./view.ts";

/** The largest piece that is looked for: cells along a side, places in its box, and cells in all. */
const MOST = { along: 6, places: 16 };
export const MOST_CELLS = 9;

/** In cells: a shadow or glow makes a box larger than its piece, and a gap makes it smaller. */
const BOX_SLACK = { larger: 0.45, smaller: 0.3 };

/** In board cells: a tray cell in most games, a slot that short pieces are blown up to fill, and a dot in one. */
const LARGEST = { cell: 1.3, slot: 4.2, dot: 2.45 };

/** A shadow, a glow and a neighbour can leave no more than this share of the ground around a piece plain. */
const CALM_SHARE = 0.15;

/** In view pixels: clear of a blurred outline. */
const GROUND_MARGIN = 2;

/** Every way to see the contents of a box as one piece. */
export function gridsIn({ view, cell, smallest }: TrayScene, box: Box): PieceGrid[] {
  const grids: PieceGrid[] = [];
  const ring = ringOf(view, box, GROUND_MARGIN);
  const colour = medianColour(ring);
  const strays = ring.map((other) => distance(other, colour));
  const ground = { colour, variation: quantile(strays, CALM_SHARE) };
  for (let rows = 1; rows <= MOST.along; rows++) {
    for (let cols = 1; cols <= MOST.along && rows * cols <= MOST.places; cols++) {
      const pitchAt = (slack: number) => [box.width / (cols + slack), box.height / (rows + slack)];
      const low = Math.max(smallest, ...pitchAt(BOX_SLACK.larger));
      const high = Math.min(
        clamp(LARGEST.slot / Math.max(rows, cols), LARGEST.cell, LARGEST.dot) * cell,
        ...pitchAt(-BOX_SLACK.smaller),
      );
      if (low > high) continue;
      const pitch = clamp((box.width + box.height) / (rows + cols), low, high);
      for (const shape of shapesIn(view, box, rows, cols, pitch, ground))
        grids.push(align(view, box, shape, low, high));
    }
  }
  return grids;
}

/** In cells. */
const POINT_STEP = 0.2;

/** How far nine points in the middle of a cell are from the ground's colour. */
export function contrastsAt(view: View, x: number, y: number, pitch: number, ground: Colour): number[] {
  const contrasts: number[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      contrasts.push(distance(pixelAt(view, x + POINT_STEP * across * pitch, y + POINT_STEP * down * pitch), ground));
    }
  }
  return contrasts;
}

/** Below this contrast, nothing is there. */
const FAINTEST = 7;

/** The colour around a box, and how far its plainest part strays from it. */
interface Ground {
  readonly colour: Colour;
  readonly variation: number;
}

/** A piece stands out from its ground at least this many times as much as the ground varies. */
const STANDS_OUT = 4;

/**
 * Shares of the strongest cell's contrast from which a cell is taken as filled. Each gives a shape, as a cell between
 * two levels can be a shadow, a tile in one of the piece's gaps, or the quietest of its colours.
 */
const FILLED_LEVELS = [0.28, 0.55, 0.8];

/** Lettering is most of what is tried. More than `share` of its points have less than this share of the contrast. */
const HOLES = { contrast: 0.15, share: 0.4 };

function shapesIn(view: View, box: Box, rows: number, cols: number, pitch: number, ground: Ground): Shape[] {
  const samples = range(0, rows * cols).map((index) => {
    const x = middleX(box) + ((index % cols) - (cols - 1) / 2) * pitch;
    return contrastsAt(
      view,
      x,
      middleY(box) + (Math.floor(index / cols) - (rows - 1) / 2) * pitch,
      pitch,
      ground.colour,
    );
  });
  const contrasts = samples.map(mean);
  const most = Math.max(...contrasts);
  if (most < Math.max(FAINTEST, STANDS_OUT * ground.variation)) return [];
  const levels = FILLED_LEVELS.map((share) => share * most);
  const shapes = levels
    .filter((level, index) => contrasts.some((one) => one > level && one <= (levels[index + 1] ?? most)))
    .map((level) => drawRows(rows, cols, ({ row, col }) => (contrasts[row * cols + col] ?? 0) > level));
  return shapes.filter((shape) => {
    const cells = cellsOf(shape);
    const points = cells.flatMap(({ row, col }) => samples[row * cols + col] ?? []);
    if (points.filter((one) => one < HOLES.contrast * most).length > HOLES.share * points.length) return false;
    return cells.length <= MOST_CELLS && isJoined(cells) && sameRows(shapeOf(cells), shape);
  });
}

/** Cells may touch at corners. */
export function isJoined(cells: readonly Cell[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached) {
    for (const to of cells) if (Math.abs(to.row - from.row) <= 1 && Math.abs(to.col - from.col) <= 1) reached.add(to);
  }
  return reached.size === cells.length;
}
