// The first of the tray's three networks. It looks at the board's surroundings coarsely, and says where pieces may be.
import { clamp, sum } from "../../grid/numbers.ts";
import type { ImageRect } from "../../grid/rect.ts";
import { CHANNELS, inputOf } from "../channels.ts";
import { chanceOf, convolution, type Design, dense, type Grid, type Network } from "../network.ts";
import { viewOf } from "../view.ts";
import { boxAround, sameness, shareIn } from "./box.ts";
import { searchAreaOf, type TrayScene } from "./scene.ts";

/** The side of a board cell in its view, in pixels. Each of its answers then sees seven cells each way. */
export const FINDER_CELL = 12;

export const FINDER: Design = {
  channels: CHANNELS,
  layers: [
    ...[convolution(16, 2), convolution(24, 2), convolution(24)],
    ...[convolution(32, 2), convolution(32), convolution(32), convolution(32), convolution(32), dense(24)],
  ],
};

/** In view pixels. A spot of the output answers for four points, so that two dots close together each get one. */
const SPOT_STEP = 8;
const POINTS = [0, 1].flatMap((row) =>
  [0, 1].map((col) => ({ x: (col - 0.5) * (SPOT_STEP / 2), y: (row - 0.5) * (SPOT_STEP / 2) })),
);

/** A point's answers: the log odds that it is a piece's middle, the way to that, and the logs of its size. In board cells. */
export const FOUND = { box: 1, count: 5 };

/** Visits each point with the index of its answers, and its place in board cells from the view's corner. */
export function eachPoint({ width, height, channels }: Grid, visit: (at: number, x: number, y: number) => void): void {
  for (let spot = 0; spot < width * height; spot++) {
    const [x, y] = [(spot % width) * SPOT_STEP + 0.5, Math.floor(spot / width) * SPOT_STEP + 0.5];
    for (const [index, point] of POINTS.entries())
      visit(spot * channels + index * FOUND.count, (x + point.x) / FINDER_CELL, (y + point.y) / FINDER_CELL);
  }
}

export interface Proposal {
  readonly box: ImageRect;
  /** The finder's log odds. */
  readonly found: number;
}

/** Log odds. A missed piece costs far more than a look at something else. */
const LEAST_ODDS = -3.5;
/** Bounds the work on a page full of squares. */
const MOST_PROPOSALS = 10;
/** Boxes with this `sameness` propose the same thing. */
const SAME = 0.3;
/** A box with this share of it on the board holds the board's own blocks. */
const ON_BOARD = 0.6;

/** A tray that is known to have smaller cells than this, in board cells, is enlarged to it, up to twice. */
const USUAL_SCALE = 0.42;

/** Each counts by its chance. */
function meanBox(proposals: readonly Proposal[]): ImageRect {
  const total = (measure: (box: ImageRect) => number) =>
    sum(proposals.map(({ box, found }) => chanceOf(found) * measure(box)));
  const meanOf = (side: "x" | "y" | "width" | "height") => total((box) => box[side]) / total(() => 1);
  return { x: meanOf("x"), y: meanOf("y"), width: meanOf("width"), height: meanOf("height") };
}

/** Likeliest first. */
export function propose(scene: TrayScene, network: Network, area: ImageRect | null = searchAreaOf(scene)): Proposal[] {
  const { boardRect, hints } = scene;
  const cell = scene.cell * clamp((hints.look?.trayScale ?? USUAL_SCALE) / USUAL_SCALE, 0.5, 1);
  if (!area) return [];
  const step = cell / FINDER_CELL;
  const size = { width: Math.ceil(area.width / step), height: Math.ceil(area.height / step) };
  const shown = { ...area, width: size.width * step, height: size.height * step };
  const output = network(inputOf(viewOf(scene, shown, size, [boardRect])));
  const all: Proposal[] = [];
  eachPoint(output, (at, x, y) => {
    if ((output.values[at] ?? 0) < LEAST_ODDS) return;
    const [found = 0, across = 0, down = 0, width = 0, height = 0] = output.values.subarray(at);
    const box = boxAround<"image">(
      area.x + (x + across) * cell,
      area.y + (y + down) * cell,
      Math.exp(width) * cell,
      Math.exp(height) * cell,
    );
    if (shareIn(box, boardRect) < ON_BOARD) all.push({ box, found });
  });
  const kept: Proposal[] = [];
  for (const proposal of all.sort((a, b) => b.found - a.found))
    if (kept.length < MOST_PROPOSALS && kept.every(({ box }) => sameness(box, proposal.box) < SAME))
      kept.push(proposal);
  return kept.map(({ box, found }) => ({
    box: meanBox(all.filter((other) => sameness(box, other.box) >= SAME)),
    found,
  }));
}
