import { mean, median, ramp } from "../../grid/numbers.ts";
import type { Cell } from "../../grid/shape.ts";
import { type Colour, distance } from "../colour.ts";
import { pixelAt, ringOf } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { type BlockLook, boxAround, type Spot } from "./trace.ts";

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

const CORNERS = [-1, 1].flatMap((row) => [-1, 1].map((col) => ({ row, col })));

/** Where a side is looked past, in cells from its middle. */
const ALONG = [-0.25, 0.25];

/** In board cells. Pieces that are blown up get no more room than those of this pitch. */
const MOST_ROOM = 0.6;

/** How far beyond a side, or a dot's corner, the ground is sampled, in cells. */
const OUT = { near: 0.18, middle: 0.3, far: 0.4, diagonal: 0.75 };

/** Between these shares of the way from the ground's colour to the piece's, a pixel comes to count as the piece's. */
const OWN_COLOUR = [0.55, 0.7] as const;
/** A pixel this share of the contrast from both is another piece's. */
const OTHER_COLOUR = 0.6;

/** Looks just beyond every open side, past where most shadows end. */
export function surroundingsOf(
  { view, cell }: TrayScene,
  block: BlockLook,
  edge: number,
  spots: readonly Spot[],
  neighbours: readonly Cell[],
): Surroundings {
  const { pitch, colour, centre, ground, contrast } = block;
  const room = Math.min(pitch, MOST_ROOM * cell);
  const beyond = ({ x, y }: Spot, { row, col }: Cell, out: number, along = 0) => {
    const far = pitch / 2 + out * room;
    return pixelAt(view, x + col * far + row * along * pitch, y + row * far + col * along * pitch);
  };
  const offGround = (pixel: Colour) => distance(pixel, ground);
  const ownShare = (pixel: Colour) =>
    ramp(offGround(pixel) / (offGround(pixel) + distance(pixel, colour) + 1), ...OWN_COLOUR);
  const closed = [...spots, ...neighbours];
  const strays: number[] = [];
  const spills = [0];
  for (const spot of spots) {
    for (const to of SIDES) {
      if (closed.some(({ row, col }) => row === spot.row + to.row && col === spot.col + to.col)) continue;
      for (const along of ALONG) {
        const at = (out: number) => offGround(beyond(spot, to, out, along));
        strays.push(Math.min(at(OUT.near), at(OUT.far)), at(OUT.middle));
      }
      // A piece that touches this one may have the same setting, and another colour in it.
      const next = beyond(spot, to, pitch / room / 2);
      const isOther = Math.min(offGround(next), distance(next, centre)) > OTHER_COLOUR * contrast;
      if (!isOther) spills.push(Math.min(...ALONG.map((along) => ownShare(beyond(spot, to, OUT.middle, along)))));
    }
    // A dot's pitch leaves out any gap, so the next cell of a diagonal would lie further off.
    if (spots.length === 1 && pitch === room)
      spills.push(...CORNERS.map((to) => ownShare(beyond(spot, to, OUT.diagonal))));
  }
  return {
    clutter: mean(strays) / Math.max(contrast, edge),
    farClutter: median(ringOf(view, boxAround(spots, pitch), room).map(offGround)) / contrast,
    spill: Math.max(...spills),
  };
}
