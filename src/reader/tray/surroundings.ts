import { distance } from "../colour.ts";
import { mean, median, ramp } from "../numbers.ts";
import { pixelAt, ringOf } from "./sample.ts";
import { boxAround, type Spot, type Stamp } from "./trace.ts";
import type { View } from "./view.ts";

/** What lies around a piece. A real one stands alone on plain ground, where all three are 0. */
export interface Surroundings {
  /** How far the nearest pixels are from plain ground, as a share of the piece's own strength. */
  readonly clutter: number;
  /** The same, a whole cell further out. A jewel in its setting or an icon on its button has no such room. */
  readonly farClutter: number;
  /** Up to 1 where the piece's colour goes on beyond a side, as when a bar is read one cell short. */
  readonly spill: number;
}

export const SIDES = [
  { row: 0, col: -1 },
  { row: 0, col: 1 },
  { row: -1, col: 0 },
  { row: 1, col: 0 },
];

/** Looks just beyond every open side, past where most shadows end. */
export function surroundingsOf(view: View, stamp: Stamp, edge: number, spots: readonly Spot[]): Surroundings {
  const { pitch, colour, ground, contrast } = stamp;
  const distances: number[] = [];
  let spill = 0;
  for (const { row, col, x, y } of spots) {
    for (const to of SIDES) {
      if (spots.some((other) => other.row === row + to.row && other.col === col + to.col)) continue;
      let nearness = 1;
      for (const along of [-0.25, 0.25]) {
        const at = (out: number) =>
          pixelAt(view, x + (to.col * out + to.row * along) * pitch, y + (to.row * out + to.col * along) * pitch);
        const beyond = at(0.8);
        const stray = distance(beyond, ground);
        distances.push(Math.min(distance(at(0.68), ground), distance(at(0.9), ground)), stray);
        nearness = Math.min(nearness, stray / (stray + distance(beyond, colour) + 1));
      }
      spill = Math.max(spill, ramp(nearness, 0.55, 0.7));
    }
  }
  const far = ringOf(view, boxAround(spots, pitch), pitch).map((other) => distance(other, ground));
  return { clutter: mean(distances) / Math.max(contrast, edge), farClutter: median(far) / contrast, spill };
}
