import { groupOf } from "../../blast/pieces.ts";
import { quantile, ramp } from "../../grid/numbers.ts";
import { cellsOf, heightOf, type Shape, widthOf } from "../../grid/shape.ts";
import { chromaOf, distance } from "../colour.ts";
import type { Evidence } from "./evidence.ts";
import { depthOf, LEAST_DEPTH, likeness } from "./patch.ts";
import type { TrayScene } from "./scene.ts";
import { mismatch } from "./sizes.ts";

export interface Verdict {
  /** Log-odds that this is a piece of this shape, by its own looks. */
  readonly score: number;
  /** From 0 to 1: how plainly one cell repeats the next, which is what proves the number of cells. */
  readonly repeats: number;
  /** How it stands out from the ground, in colour levels. */
  readonly strength: number;
  /** Whether a block on the board has its colour. */
  readonly onBoard: boolean;
  /** Its strength as a share of what the board's blocks would have in its place. Null while the board is empty. */
  readonly opacity: number | null;
}

export function verdictOn(scene: TrayScene, shape: Shape, evidence: Evidence): Verdict {
  const { contrast, edge, colour, ground } = evidence;
  const repeats = repeatsOf(shape, evidence);
  const strength = Math.max(contrast, (contrast + edge) / 2);
  const onBoard = scene.blocks.some((block) => distance(block.colour, colour) < Math.min(30, 0.4 * strength));
  const usual = scene.blocks.map((block) => distance(block.colour, ground));
  const opacity = usual.length ? (onBoard ? 1 : strength / Math.max(1, quantile(usual, 0.4))) : null;
  const paint = (onBoard ? 1 : 0) + (onBoard ? 2 : 2 * ramp(chromaOf(colour), 15, 60)) - 1.5;
  const faint = 4 * ramp(strength, 40, 10);
  const isDot = cellsOf(shape).length === 1;
  const score =
    bodyScore(evidence, repeats) +
    (isDot ? dotScore(scene, evidence, strength) : cellsScore(shape, evidence, repeats)) +
    scaleScore(scene, evidence.pitch, repeats) +
    paint -
    faint;
  return { score, repeats, strength, onBoard, opacity };
}

function repeatsOf(shape: Shape, { alike, seams, pattern, echo }: Evidence): number {
  const count = cellsOf(shape).length;
  // The cells of a diagonal share no seam, and need none.
  const isDiagonal = count > 1 && count === heightOf(shape) && count === widthOf(shape);
  const bySeams = ramp(alike, 0.5, 0.9) * (isDiagonal ? 1 : ramp(seams, 0.4, 1.4));
  const byPattern = ramp(alike, 0.75, 0.92) * ramp(pattern, 6, 16);
  return Math.max(bySeams, byPattern) * ramp(echo, 0.4, 0.75);
}

/** A piece is a solid thing with a whole outline, alone on plain ground. Never above 0. */
function bodyScore(evidence: Evidence, repeats: number): number {
  const { outline, solid, clutter, spill, emptyContrast, contrast, edge, larger } = evidence;
  return -(
    6 * ramp(outline, 0.3, 0.05) +
    (7 - 4 * repeats) * ramp(solid, 0.92, 0.6) +
    8 * ramp(clutter, 0.12, 0.5) +
    5 * ramp(emptyContrast, 0.4, 0.85) +
    5 * ramp(edge / contrast, 0.25, 0.08) +
    (larger ? 7 : 4 * spill)
  );
}

/** Any button or icon is one square, so a dot must look like the game's blocks. */
function dotScore(
  { blocks, cell }: TrayScene,
  { relief, crossed, contrast, corners, outline, pitch, farClutter }: Evidence,
  strength: number,
): number {
  const similarity = Math.max(0, ...blocks.map((block) => likeness(block.relief, relief, contrast)));
  const style = blocks.length ? 3 * ramp(similarity, 0.3, 0.8) - 1.5 : 0;
  // Any two flat squares are alike. The same shading is no accident.
  const proof =
    1.5 * ramp(similarity, 0.8, 0.95) * ramp(depthOf(relief), LEAST_DEPTH / 2, LEAST_DEPTH) * ramp(crossed, 0.25, 0.1);
  const marked = 4 * ramp(crossed, 0.15, 0.6) * ramp(similarity, 0.9, 0.6);
  // A dot that is blown up to fill its slot has no room either.
  const hemmed = 5 * ramp(farClutter, 0.2, 0.6) * ramp(pitch / cell, 1, 0.7);
  const joined = 2 * ramp(outline, 0.45, 0.2);
  return (
    1.5 +
    style +
    proof -
    marked -
    joined -
    hemmed -
    3 * ramp(contrast / strength, 0.7, 0.3) -
    2 * ramp(corners, 0.75, 0.25)
  );
}

function cellsScore(
  shape: Shape,
  { side, pitch, alike, motley, seams, echo, oblong, miscount }: Evidence,
  repeats: number,
): number {
  const count = cellsOf(shape).length;
  const isBlock = count === heightOf(shape) * widthOf(shape);
  // A notch shows the size of a cell. A plain rectangle may be a button, and a plain square any number of cells.
  const outline = isBlock ? (heightOf(shape) === widthOf(shape) ? 1.5 * repeats : 1.5) : 4;
  // Only a seam can account for cells that fall short of their pitch.
  const falseGap = isBlock ? 5 * ramp(side / pitch, 0.95, 0.8) * ramp(seams, 1.8, 0.8) * (1 - repeats) : 0;
  return (
    outline +
    (2 + 0.7 * Math.min(count, 5)) * repeats -
    8 * ramp(alike, 0.8, 0.2) -
    ramp(alike, 0.95, 0.8) -
    (isBlock ? 3.5 : 2) * ramp(motley, 0.15, 0.5) -
    (isBlock ? 4 * ramp(echo, 0.7, 0.3) : 0) -
    falseGap -
    4 * ramp(oblong, 1.15, 1.3) -
    4 * ramp(oblong, 0.86, 0.8) * (1 - repeats) -
    6 * ramp(miscount, 0.02, 0.07) -
    (groupOf(shape) ? 0 : 3)
  );
}

/** Where the cells cannot be counted, the scale has to decide. */
function scaleScore({ cell, lastPitch }: TrayScene, pitch: number, repeats: number): number {
  const usual = -5 * ramp(pitch / cell, 0.33, 0.17) - (2.5 - 1.5 * repeats) * ramp(pitch / cell, 0.7, 1.1);
  if (!lastPitch) return usual;
  const off = ramp(mismatch(pitch, lastPitch), 0.12, 0.3);
  return 2 * (1 - off) + off * (usual - 1.5);
}
