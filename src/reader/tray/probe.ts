import { best, range } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { distance } from "../colour.ts";
import { middleX, middleY, shareIn } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { depthOf, heartOf, LEAST_DEPTH, likeness, meanColour, reliefOf } from "./patch.ts";
import { pixelAt } from "./sample.ts";
import type { Scene } from "./scene.ts";
import { cellPatch, trace } from "./trace.ts";
import type { Box } from "./view.ts";

/** Tries per cell along a line. */
const TRIES = 10;

/** Colour levels by which a cell must differ from the ground. */
const LEAST_CONTRAST = 12;

/**
 * Boxes around further pieces in a tray's row, found by the shading of a piece that is known. This finds those with
 * no outline of their own: in the ground's hue and compressed, or joined to something by a pop-up.
 */
export function probeRow(scene: Scene, tray: readonly Candidate[]): Box[] {
  const { view, board } = scene;
  const model = best(tray, ({ score }) => score);
  if (!model || depthOf(model.relief) < LEAST_DEPTH) return [];
  const { box, pitch, side, ground } = model;
  const taken = [board, ...tray.map((piece) => piece.box)];
  const found: Box[] = [];
  const matchAt = (x: number, y: number) => {
    const cell = grown<"view">({ x, y, width: 0, height: 0 }, pitch / 2);
    if (distance(pixelAt(view, x, y), ground) < LEAST_CONTRAST) return 0;
    if ([...taken, ...found].some((other) => shareIn(cell, other) > 0.3)) return 0;
    return likeness(reliefOf(cellPatch(view, x, y, side)), model.relief, 0);
  };
  // Whether pieces are centred or hang from the top, one of these lines runs through the middle of a cell.
  for (const y of new Set([middleY(box), middleY(box) - pitch / 2, box.y + pitch / 2])) {
    const reach = Math.abs(middleX(box) - middleX(board)) + board.width;
    for (
      let x = Math.max(pitch / 2, middleX(board) - reach);
      x < Math.min(view.width, middleX(board) + reach);
      x += pitch / TRIES
    ) {
      if (matchAt(x, y) < 0.55) continue;
      const near = range(0, TRIES / 2).flatMap((step) =>
        [-1, 0, 1].map((down) => ({ x: x + (step * pitch) / TRIES / 2, y: y + down })),
      );
      const peak = best(near, (one) => matchAt(one.x, one.y));
      if (!peak || matchAt(peak.x, peak.y) < 0.8) continue;
      const patch = cellPatch(view, peak.x, peak.y, side);
      const colour = meanColour(patch);
      const stamp = {
        pitch,
        side,
        ground,
        colour,
        heart: heartOf(patch),
        contrast: 2 * distance(colour, ground),
        relief: reliefOf(patch),
      };
      found.push(trace(scene, stamp, [{ row: 0, col: 0, ...peak }], false).box);
    }
  }
  return found.map((one) => grown(one, 0.06 * pitch));
}

/** A box trimmed to whole cells of a known pitch. Compression blurs a piece of a quiet colour beyond its size. */
export function trimmed(box: Box, pitch: number): Box {
  const whole = (length: number) => Math.max(1, Math.floor(length / pitch + 0.3)) * pitch + 1;
  const [width, height] = [whole(box.width), whole(box.height)];
  return { x: middleX(box) - width / 2, y: middleY(box) - height / 2, width, height };
}
