import { type Cell, cellsOf, drawRows, heightOf, type Shape, sameRows, shapeOf, widthOf } from "../../grid/shape.ts";
import { middleX, middleY } from "./box.ts";
import { type Colour, clamp, distancesFrom, mean, medianColour } from "./colour.ts";
import { type Profile, profileOf } from "./profile.ts";
import type { Scene } from "./scene.ts";
import { type Box, patchAt, ringOf, type View } from "./view.ts";

/** A shape laid over the pixels. */
export interface Lattice {
  readonly shape: Shape;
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
const LARGEST = 2.2;

/** Every way to see the contents of a box as one piece. */
export function latticesIn({ view, cell, smallest }: Scene, box: Box): Lattice[] {
  const lattices: Lattice[] = [];
  let ground: Colour | undefined;
  for (let rows = 1; rows <= MOST_CELLS_ALONG; rows++) {
    for (let cols = 1; cols <= MOST_CELLS_ALONG && rows * cols <= MOST_PLACES; cols++) {
      const pitchAt = (slack: number) => [box.width / (cols + slack), box.height / (rows + slack)];
      const low = Math.max(smallest, ...pitchAt(BOX_SLACK.larger));
      const high = Math.min((rows * cols === 1 ? LARGEST : 1.3) * cell, ...pitchAt(-BOX_SLACK.smaller));
      if (low > high) continue;
      ground ??= medianColour(ringOf(view, box, 2));
      const pitch = clamp((box.width + box.height) / (rows + cols), low, high);
      const shape = shapeIn(view, box, rows, cols, pitch, ground);
      if (shape) lattices.push(align(view, box, shape, low, high));
    }
  }
  return lattices;
}

/** How far the middle of a cell is from the ground's colour. */
export const contrastAt = (view: View, x: number, y: number, pitch: number, ground: Colour): number =>
  mean(distancesFrom(patchAt(view, x, y, 0.6 * pitch, 3), ground));

/** Below this contrast, nothing is there. */
const FAINTEST = 7;

function shapeIn(view: View, box: Box, rows: number, cols: number, pitch: number, ground: Colour): Shape | null {
  const contrasts = Array.from({ length: rows * cols }, (_, index) => {
    const x = middleX(box) + ((index % cols) - (cols - 1) / 2) * pitch;
    return contrastAt(view, x, middleY(box) + (Math.floor(index / cols) - (rows - 1) / 2) * pitch, pitch, ground);
  });
  const most = Math.max(...contrasts);
  if (most < FAINTEST) return null;
  const shape = drawRows(rows, cols, ({ row, col }) => (contrasts[row * cols + col] ?? 0) > 0.5 * most);
  const cells = cellsOf(shape);
  return cells.length <= 9 && isJoined(cells) && sameRows(shapeOf(cells), shape) ? shape : null;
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
  let best = { fit: -1, x: 0, y: 0, pitch: low, side: low };
  const sideStep = Math.max(1, low / 16);
  const pitchStep = Math.max(0.8, low / 24) / Math.max(1, rows - 1, cols - 1);
  for (let pitch = low; pitch <= high; pitch += pitchStep) {
    for (let side = pitch; side >= (cells.length === 1 ? 1 : 0.72) * pitch; side -= sideStep) {
      const x = bestStart(alongX, box.x, box.width, cols, pitch, side);
      const y = bestStart(alongY, box.y, box.height, rows, pitch, side);
      // Of two equal fits, the one that explains more of the box.
      const fit = (x.fit + y.fit) * (1 + (0.5 * side) / pitch + (0.2 * pitch) / low);
      if (fit > best.fit) best = { fit, x: x.start + side / 2, y: y.start + side / 2, pitch, side };
    }
  }
  return { shape, x: best.x, y: best.y, pitch: best.pitch, side: best.side, across, down };
}

function bestStart(
  cells: readonly { profile: Profile; index: number }[],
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
