import { best, range, sum } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { cellsOf } from "../../grid/shape.ts";
import { distance } from "../colour.ts";
import { middleX, middleY, shareIn } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { centreOf, depthOf, LEAST_DEPTH, likeness, meanColour, reliefOf } from "./patch.ts";
import { pixelAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { cellPatch, type Spot, type Tracing, trace } from "./trace.ts";
import type { Box } from "./view.ts";

/** Tries per cell along a line. */
const TRIES = 10;

/** A dot does not show the gap between two cells, so its pitch may be this much too small. */
const DOT_PITCHES = [1, 1.06, 1.12, 1.18];

/** In view pixels. */
const NUDGES = [0, -1, 1];

/** Colour levels by which a cell must differ from the ground. */
const LEAST_CONTRAST = 12;

/** The likeness from which a cell may be near, and from which it has been found. */
const MATCH = { nearby: 0.55, found: 0.8 };
/** In cells: how far beyond the first hint of a cell its middle is looked for. */
const PEAK_REACH = 0.7;
/** A place with this share of it on the board or a known piece is passed over. */
const TAKEN = 0.3;

/**
 * Further pieces in a tray's row, found by the shading of a piece that is known. This finds those that colour
 * cannot: in the ground's hue, in a glow, compressed, or joined to something by a pop-up.
 */
export function probeRow(scene: TrayScene, model: Candidate, known: readonly Candidate[]): Tracing[] {
  const { view, board } = scene;
  if (depthOf(model.relief) < LEAST_DEPTH) return [];
  const { box, pitch, side, ground } = model;
  const others = known.map((piece) => piece.box);
  const taken = [board, ...others];
  const found: Tracing[] = [];
  const matchAt = (x: number, y: number) => {
    const cell = grown<"view">({ x, y, width: 0, height: 0 }, pitch / 2);
    if (distance(pixelAt(view, x, y), ground) < LEAST_CONTRAST) return 0;
    if (taken.some((other) => shareIn(cell, other) > TAKEN)) return 0;
    return likeness(reliefOf(cellPatch(view, x, y, side)), model.relief, 0);
  };
  // Shading that runs across a cell matches from half a cell away, long before the cell's middle.
  const peakAfter = (from: number, line: number) => {
    const xs = range(0, 2 * PEAK_REACH * TRIES).map((step) => from + (step * pitch) / TRIES / 2);
    const rough = best(xs, (one) => matchAt(one, line)) ?? from;
    const near = NUDGES.flatMap((down) => NUDGES.map((across) => ({ x: rough + across / 2, y: line + down })));
    return best(near, ({ x, y }) => matchAt(x, y)) ?? { x: rough, y: line };
  };
  // Whether pieces are centred or hang from the top, one of these lines runs through the middle of a cell.
  for (const y of new Set([middleY(box), middleY(box) - pitch / 2, box.y + pitch / 2])) {
    const reach = Math.abs(middleX(box) - middleX(board)) + board.width;
    for (
      let x = Math.max(pitch / 2, middleX(board) - reach);
      x < Math.min(view.width, middleX(board) + reach);
      x += pitch / TRIES
    ) {
      if (matchAt(x, y) < MATCH.nearby) continue;
      const peak = peakAfter(x, y);
      if (matchAt(peak.x, peak.y) < MATCH.found) continue;
      const tracings = tracingsFrom(scene, model, peak, others);
      const tracing = best(tracings, ({ spots }) => sum(spots.map((spot) => matchAt(spot.x, spot.y))));
      if (!tracing) continue;
      found.push(tracing);
      taken.push(tracing.box);
    }
  }
  return found;
}

/** The piece that has a cell at this point, once for each pitch that the model leaves open. */
function tracingsFrom(
  scene: TrayScene,
  model: Candidate,
  { x, y }: Pick<Spot, "x" | "y">,
  others: readonly Box[],
): Tracing[] {
  const { pitch, side, ground, shape } = model;
  const isDot = cellsOf(shape).length === 1;
  const patch = cellPatch(scene.view, x, y, side);
  const colour = meanColour(patch);
  const block = {
    side,
    ground,
    colour,
    centre: centreOf(patch),
    contrast: 2 * distance(colour, ground),
    relief: reliefOf(patch),
  };
  const trust = { pitch: !isDot, seeds: false, others };
  return (isDot ? DOT_PITCHES : [1]).map((share) =>
    trace(scene, { ...block, pitch: share * pitch }, [{ row: 0, col: 0, x, y }], trust),
  );
}

/** In cells: how much a box can fall short of a whole number of them. */
const NEARLY_WHOLE = 0.3;

/** A box trimmed to whole cells of a known pitch. Compression blurs a piece of a quiet colour beyond its size. */
export function trimmed(box: Box, pitch: number): Box {
  const whole = (length: number) => Math.max(1, Math.floor(length / pitch + NEARLY_WHOLE)) * pitch + 1;
  const [width, height] = [whole(box.width), whole(box.height)];
  return { x: middleX(box) - width / 2, y: middleY(box) - height / 2, width, height };
}
