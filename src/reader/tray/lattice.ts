import { type Cell, cellsOf, drawRows, heightOf, type Shape, sameRows, shapeOf, widthOf } from "../../grid/shape.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { best, mean, median, range } from "../numbers.ts";
import { middleX, middleY } from "./box.ts";
import { type Profile, profileOf } from "./profile.ts";
import { pixelAt, ringOf } from "./sample.ts";
import type { Scene } from "./scene.ts";
import { clamp } from "./sizes.ts";
import type { Box, View } from "./view.ts";

/** A shape laid over the pixels. */
export interface Lattice {
  readonly shape: Shape;
  readonly cells: readonly Cell[];
  /** The middle of the top left cell. */
  readonly x: number;
  readonly y: number;
  /** From one cell to the next. */
  readonly pitch: number;
  /** The side of the squares that were traced: a whole cell, less any gap or bevel. */
  readonly side: number;
  /** The edges met along each row of cells, and down each column. */
  readonly across: readonly Profile[];
  readonly down: readonly Profile[];
}

export const boxOf = ({ shape, x, y, pitch }: Lattice): Box => ({
  x: x - pitch / 2,
  y: y - pitch / 2,
  width: widthOf(shape) * pitch,
  height: heightOf(shape) * pitch,
});

const MOST_CELLS_ALONG = 6;
const MOST_PLACES = 16;

/** In cells: a shadow or glow makes a box larger than its piece, and a gap makes it smaller. */
const BOX_SLACK = { larger: 0.45, smaller: 0.3 };

/** The side of the largest tray cell, in board cells: a dot blown up to fill its slot. */
const LARGEST = 2.45;

/** Every way to see the contents of a box as one piece. */
export function latticesIn({ view, cell, smallest }: Scene, box: Box): Lattice[] {
  const lattices: Lattice[] = [];
  const ring = ringOf(view, box, 2);
  const colour = medianColour(ring);
  const ground = { colour, unrest: median(ring.map((other) => distance(other, colour))) };
  for (let rows = 1; rows <= MOST_CELLS_ALONG; rows++) {
    for (let cols = 1; cols <= MOST_CELLS_ALONG && rows * cols <= MOST_PLACES; cols++) {
      const pitchAt = (slack: number) => [box.width / (cols + slack), box.height / (rows + slack)];
      const low = Math.max(smallest, ...pitchAt(BOX_SLACK.larger));
      const high = Math.min(
        Math.max(1.3, LARGEST / Math.sqrt(Math.max(rows, cols))) * cell,
        ...pitchAt(-BOX_SLACK.smaller),
      );
      if (low > high) continue;
      const pitch = clamp((box.width + box.height) / (rows + cols), low, high);
      for (const shape of shapesIn(view, box, rows, cols, pitch, ground))
        lattices.push(align(view, box, shape, low, high));
    }
  }
  return lattices;
}

/** How far nine points in the middle of a cell are from the ground's colour. */
export function contrastsAt(view: View, x: number, y: number, pitch: number, ground: Colour): number[] {
  const contrasts: number[] = [];
  for (let down = -1; down <= 1; down++) {
    for (let across = -1; across <= 1; across++) {
      contrasts.push(distance(pixelAt(view, x + 0.2 * across * pitch, y + 0.2 * down * pitch), ground));
    }
  }
  return contrasts;
}

/** Below this contrast, nothing is there. */
const FAINTEST = 7;

/** The colour around a box, and how far a typical point there strays from it. */
interface Ground {
  readonly colour: Colour;
  readonly unrest: number;
}

/** A piece stands out from its ground at least this many times as much as the ground varies. */
const STANDS_OUT = 4;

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
  if (most < Math.max(FAINTEST, STANDS_OUT * ground.unrest)) return [];
  const above = (share: number) =>
    drawRows(rows, cols, ({ row, col }) => (contrasts[row * cols + col] ?? 0) > share * most);
  // A cell between the two levels is a shadow, or the quietest colour of a piece that has several.
  const shapes = contrasts.some((one) => one > 0.28 * most && one <= 0.55 * most)
    ? [above(0.55), above(0.28)]
    : [above(0.55)];
  return shapes.filter((shape) => {
    const cells = cellsOf(shape);
    // The ground shows through lettering, and that is most of what is tried.
    const points = cells.flatMap(({ row, col }) => samples[row * cols + col] ?? []);
    if (points.filter((one) => one < 0.15 * most).length > 0.3 * points.length) return false;
    return cells.length <= 9 && isJoined(cells) && sameRows(shapeOf(cells), shape);
  });
}

/** Cells may touch at corners. */
function isJoined(cells: readonly Cell[]): boolean {
  const reached = new Set(cells.slice(0, 1));
  for (const from of reached) {
    for (const to of cells) if (Math.abs(to.row - from.row) <= 1 && Math.abs(to.col - from.col) <= 1) reached.add(to);
  }
  return reached.size === cells.length;
}

/** Finds the pitch, side and place at which the four sides of every cell lie on edges. */
function align(view: View, box: Box, shape: Shape, low: number, high: number): Lattice {
  const [rows, cols, cells] = [heightOf(shape), widthOf(shape), cellsOf(shape)];
  const [tall, wide] = [box.height / rows, box.width / cols];
  const across = shape.map((_, row) =>
    profileOf(view, "across", box.x - wide / 2, box.width + wide, box.y + (row + 0.5) * tall, 0.4 * tall),
  );
  const down = Array.from({ length: cols }, (_, col) =>
    profileOf(view, "down", box.y - tall / 2, box.height + tall, box.x + (col + 0.5) * wide, 0.4 * wide),
  );
  const alongX = cells.flatMap(({ row, col }) =>
    across.slice(row, row + 1).map((profile) => ({ profile, index: col })),
  );
  const alongY = cells.flatMap(({ row, col }) => down.slice(col, col + 1).map((profile) => ({ profile, index: row })));
  const fitAt = (pitch: number) => {
    let found = { fit: -1, x: 0, y: 0, pitch, side: pitch };
    const leastSide = cells.length === 1 ? pitch : 0.72 * pitch;
    for (let side = pitch; side >= leastSide; side -= Math.max(1, pitch / 16)) {
      const x = bestStart(alongX, box.x, box.width, cols, pitch, side);
      const y = bestStart(alongY, box.y, box.height, rows, pitch, side);
      // Of two equal fits, the one that explains more of the box.
      const fit = (x.fit + y.fit) * (1 + (0.4 * side) / pitch + (0.2 * pitch) / low);
      if (fit > found.fit) found = { fit, x: x.start + side / 2, y: y.start + side / 2, pitch, side };
    }
    return found;
  };
  // An edge is a pixel wide at any scale, so no side of any cell may move by more from one try to the next.
  const step = 1 / Math.max(1, rows - 1, cols - 1);
  let rough = fitAt(low);
  for (let pitch = low + step; pitch <= high; pitch += step) {
    const next = fitAt(pitch);
    if (next.fit > rough.fit) rough = next;
  }
  // A rim has two edges, and a pitch that is slightly off can hop from one to the other. All of a cell must repeat.
  const centreX = rough.x + ((cols - 1) * rough.pitch) / 2;
  const centreY = rough.y + ((rows - 1) * rough.pitch) / 2;
  const nudges = cells.length > 1 ? NUDGES.map((nudge) => rough.pitch * (1 + nudge)) : [];
  const pitch =
    best(
      nudges,
      (one) =>
        -discord(alongX, centreX, cols, one) - discord(alongY, centreY, rows, one) - 0.01 * Math.abs(one - rough.pitch),
    ) ?? rough.pitch;
  const exact = pitch === rough.pitch ? rough : fitAt(pitch);
  const { x, y, side } = exact.fit > 0.7 * rough.fit ? exact : rough;
  return { shape, cells, x, y, pitch: exact.fit > 0.7 * rough.fit ? pitch : rough.pitch, side, across, down };
}

const NUDGES = range(-10, 11).map((step) => step * 0.007);

/** The cells of a piece, each with the profile through it and its number along that profile. */
type Along = readonly { readonly profile: Profile; readonly index: number }[];

/** How much the cells' profiles differ from each other, when `count` cells of this pitch are centred on `middle`. */
function discord(cells: Along, middle: number, count: number, pitch: number): number {
  let spread = 0;
  let points = 0;
  for (let offset = -0.44 * pitch; offset <= 0.44 * pitch; offset += 1, points++) {
    let sum = 0;
    let squares = 0;
    for (const { profile, index } of cells) {
      const value =
        profile.pull[(2 * (middle + (index - (count - 1) / 2) * pitch + offset - profile.from) + 0.5) | 0] ?? 0;
      sum += value;
      squares += value * value;
    }
    spread += squares - (sum * sum) / cells.length;
  }
  return spread / points / cells.length;
}

function bestStart(
  cells: Along,
  from: number,
  length: number,
  count: number,
  pitch: number,
  side: number,
): { start: number; fit: number } {
  const spare = length - (count - 1) * pitch - side;
  let start = from;
  let fit = -1;
  for (let offset = -1; offset <= spare + 1; offset += 0.5 + pitch / 60) {
    let sum = 0;
    for (const { profile, index } of cells) {
      const at = 2 * (from + offset + index * pitch - profile.from) + 0.5;
      sum += (profile.pull[at | 0] ?? 0) + (profile.pull[(at + 2 * side) | 0] ?? 0);
    }
    if (sum > fit) {
      fit = sum;
      start = from + offset;
    }
  }
  return { start, fit };
}
