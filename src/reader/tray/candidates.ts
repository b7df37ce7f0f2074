import { groupOf } from "../../blast/pieces.ts";
import { cellsOf, keyOf, type Shape } from "../../grid/shape.ts";
import { shareIn } from "./box.ts";
import { chromaOf, clamp, distance } from "./colour.ts";
import { type Evidence, evidenceFor } from "./evidence.ts";
import { boxOf, type Lattice, latticesIn } from "./lattice.ts";
import { outlinesOf } from "./outlines.ts";
import type { Scene } from "./scene.ts";
import type { Box } from "./view.ts";

/** Something that may be a piece. */
export interface Candidate extends Evidence {
  readonly shape: Shape;
  readonly box: Box;
  readonly pitch: number;
  /** Log-odds that it is a piece of this shape, by its own looks. */
  readonly score: number;
}

/** Candidates below this score are not worth a place in any tray. */
const HOPELESS = -6;

/** Bounds the work on a page full of squares. The boxes nearest to the board come first. */
const MOST_BOXES = 900;

export function candidatesIn(scene: Scene): Candidate[] {
  const candidates: Candidate[] = [];
  const tried: Box[] = [];
  const boxes = outlinesOf(scene);
  for (const box of boxes) {
    if (tried.length === MOST_BOXES) break;
    if (tried.some((other) => isSameBox(box, other)) || shareIn(box, scene.board) > 0.5) continue;
    tried.push(box);
    for (const lattice of latticesIn(scene, box)) {
      const evidence = evidenceFor(scene.view, lattice);
      const score = scoreOf(scene, lattice, evidence);
      if (score < HOPELESS) continue;
      if (evidence.larger) boxes.push(evidence.larger);
      candidates.push({ ...evidence, shape: lattice.shape, box: boxOf(lattice), pitch: lattice.pitch, score });
    }
  }
  const distinct: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.score - a.score)) {
    if (!distinct.some((other) => isSameReading(candidate, other))) distinct.push(candidate);
  }
  return distinct;
}

const isSameBox = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) <= 1 &&
  Math.abs(a.y - b.y) <= 1 &&
  Math.abs(a.x + a.width - b.x - b.width) <= 1 &&
  Math.abs(a.y + a.height - b.y - b.height) <= 1;

const isSameReading = (a: Candidate, b: Candidate): boolean =>
  Math.min(shareIn(a.box, b.box), shareIn(b.box, a.box)) > 0.7 && keyOf(a.shape) === keyOf(b.shape);

/** 0 at `from`, 1 at `to`, and level beyond both. */
export const ramp = (value: number, from: number, to: number): number => clamp((value - from) / (to - from), 0, 1);

function scoreOf(scene: Scene, lattice: Lattice, evidence: Evidence): number {
  const { outline, solid, clutter, murk, alike, motley, seams, crossed, contrast, edge, colour } = evidence;
  const count = cellsOf(lattice.shape).length;
  const scale = lattice.pitch / scene.cell;
  const repeats = ramp(alike, 0.5, 0.9) * ramp(seams, 0.4, 1.6);
  const onBoard = scene.blocks.some((block) => distance(block, colour) < 28);
  const body =
    -6 * ramp(outline, 0.3, 0.05) -
    (7 - 5 * repeats) * ramp(solid, 0.92, 0.6) -
    8 * ramp(clutter, 0.15, 0.55) -
    5 * ramp(murk, 0.4, 0.85) -
    4 * ramp(Math.max(contrast, edge), 45, 10) -
    (evidence.larger ? 4 : 0);
  const paint = (onBoard ? 1 : 0) + 2 * ramp(chromaOf(colour), 15, 60) - 1.5;
  const size = -5 * ramp(scale, 0.33, 0.17) - 2 * ramp(scale, 0.85, 1.3);
  if (count === 1) return 1.5 + body + paint + size - 4 * ramp(crossed, 0.15, 0.6);
  const isBlock = !lattice.shape.some((row) => row.includes("."));
  const cells =
    (isBlock ? 1.5 : 4) +
    (2 + 0.7 * Math.min(count, 5)) * repeats -
    8 * ramp(alike, 0.8, 0.2) -
    2 * ramp(motley, 0.15, 0.5) -
    // Only a seam can account for cells that fall short of their pitch.
    (isBlock ? 5 * ramp(lattice.side / lattice.pitch, 0.95, 0.8) * ramp(seams, 1, 0.4) : 0);
  return cells + body + paint + size - (groupOf(lattice.shape) ? 0 : 3);
}
