// Reads proposed boxes in every way that could be a piece. Nothing here depends on the networks, which judge afterwards.
import { groupOf } from "../../blast/pieces.ts";
import { TRAY_SLOTS } from "../../blast/position.ts";
import { edgeDistance } from "../../grid/rect.ts";
import { cellsOf, type Shape } from "../../grid/shape.ts";
import { boxOf, type PieceGrid } from "./align.ts";
import { areaOf, gapsBetween, offLine, overlaps, shareIn } from "./box.ts";
import { type Evidence, evidenceFor } from "./evidence.ts";
import { gridsIn } from "./grids.ts";
import { NOWHERE, placeScore } from "./place.ts";
import type { TrayScene } from "./scene.ts";
import { stretchedFrom } from "./stretched.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { Box } from "./view.ts";

/** Something that may be a piece. */
export interface Candidate extends Evidence {
  readonly shape: Shape;
  readonly box: Box;
  /** Log odds for where it lies. */
  readonly place: number;
  /** What gave its shape: a grid in an outline, the shading of another piece, or lines that are apart or out of step. */
  readonly source: "outline" | "probe" | "stretched" | "sheared";
}

/** Bounds the work on a page full of squares. */
const MOST_BOXES = 90;
/** In view pixels: boxes whose edges are this close give the same readings. */
const SAME_BOX = 1;
/** A box with this share of it inside a clear-cut piece is a part of that. */
const PART = 0.8;
/** Below these, a candidate is too unlike blocks for its copies to be worth a box of their own. */
const WORTH_GROWING = { solid: 0.85, alike: 0.6 };

/** Limits on `Evidence` within which a piece is so plainly counted that nothing inside it needs a look. */
const CLEAR_CUT: readonly (readonly [measure: Measure, above: number, below: number])[] = [
  ["repeats", 0.9, Infinity],
  ["outline", 0.3, Infinity],
  ["strength", 35, Infinity],
  ["oblong", 0.8, 1.15],
  ["clutter", -Infinity, 0.16],
  ["emptyContrast", -Infinity, 0.4],
  ["spill", -Infinity, 0.3],
  ["miscount", -Infinity, 0.02],
  ["gap", -Infinity, 0.21],
  ["colourSpread", -Infinity, 0.3],
];

type Measure = { [Name in keyof Evidence]: Evidence[Name] extends number ? Name : never }[keyof Evidence];

export const isClearCut = (piece: Candidate): boolean =>
  !piece.larger &&
  CLEAR_CUT.every(([measure, above, below]) => piece[measure] > above && piece[measure] < below) &&
  groupOf(piece.shape) !== undefined;

/** Adds what some boxes hold to the candidates that are `known`. Large boxes in likely places are read first. */
export function candidatesIn(scene: TrayScene, boxes: readonly Box[], known: readonly Candidate[] = []): Candidate[] {
  const queue = boxes
    .map((box) => ({ box, place: placeScore(scene, box) }))
    .filter(({ place }) => place > NOWHERE)
    .map(({ box, place }) => ({ box, rank: place + 2 * Math.log(Math.min(areaOf(box), scene.cell ** 2)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ box }) => box);
  const [candidates, clearCut] = [[...known], known.filter(isClearCut)];
  const tried: Box[] = [];
  for (let next = queue.pop(); next && tried.length < MOST_BOXES && !fillTray(scene, clearCut); next = queue.pop()) {
    const box = next;
    const isRead = tried.some((other) => edgeDistance(box, other) <= SAME_BOX);
    if (isRead || clearCut.some((whole) => shareIn(box, whole.box) > PART) || isOutdone(scene, box, clearCut)) continue;
    tried.push(box);
    for (const found of gridsIn(scene, box).flatMap((grid) => readingsOf(scene, grid, "outline"))) {
      const isBlocks = found.solid > WORTH_GROWING.solid && (isDot(found) || found.alike > WORTH_GROWING.alike);
      if (found.larger && isBlocks) queue.push(found.larger.box);
      if (found.place > NOWHERE) candidates.push(found);
      if (isClearCut(found)) clearCut.push(found);
    }
  }
  return candidates.filter((part) => !candidates.some((whole) => isFullerStretch(whole, part)));
}

/** Each line of a stretched piece finds the others. A reading in it with fewer blocks, that repeat no better, has missed some. */
const isFullerStretch = (whole: Candidate, part: Candidate): boolean =>
  whole.source === "stretched" &&
  whole.repeats >= part.repeats &&
  shareIn(part.box, whole.box) > PART &&
  cellsOf(whole.shape).length > cellsOf(part.shape).length;

export const isDot = ({ shape }: Candidate): boolean => cellsOf(shape).length === 1;

/** The grid itself, and the whole piece if it is only one line or some rows of it. */
export function readingsOf(scene: TrayScene, grid: PieceGrid, source: Candidate["source"]): Candidate[] {
  const evidence = evidenceFor(scene, grid, source === "probe");
  if (!evidence) return [];
  const placed = ({ shape, box }: Pick<Candidate, "shape" | "box">) => ({ shape, box, place: placeScore(scene, box) });
  const own = { ...evidence, ...placed({ shape: grid.shape, box: boxOf(grid) }), source };
  const { larger, repeats, edge } = evidence;
  const stretched = repeats > 0 && !larger && source === "outline" && stretchedFrom(scene, grid, evidence);
  // Each line of a stretched piece is as good a bar as any, so the whole takes its place and its evidence.
  if (stretched) return [{ ...own, ...placed(stretched), source: "stretched" }];
  if (!larger?.sheared) return [own];
  // No grid fits rows that are out of step, so the whole is judged by the part's blocks and its own surroundings.
  const surroundings = surroundingsOf(scene, evidence, edge, larger.spots, larger.neighbours);
  return [own, { ...own, ...surroundings, ...placed(larger), larger: null, source: "sheared" }];
}

/** In board cells: a preview of the next deal has a smaller pitch than `least`, and beyond `ample` size says nothing. */
const TRAY_PITCH = { least: 0.3, ample: 0.5 };
/** The place score of a tray under the board, or where it was last seen. */
const USUAL_PLACE = -1;

export const isWhereTraysAre = ({ cell, trayKnown }: TrayScene, { place, pitch }: Candidate): boolean =>
  trayKnown || (place > USUAL_PLACE && pitch > TRAY_PITCH.least * cell);

/** Whether clear-cut pieces fill every slot, in line with each other. */
export function fillTray(scene: TrayScene, clearCut: readonly Candidate[]): boolean {
  const apart = clearCut
    .filter((piece) => isWhereTraysAre(scene, piece))
    .filter(({ box }, index, all) => !all.slice(0, index).some((other) => overlaps(box, other.box)));
  return apart.some(
    (piece) => apart.filter(({ box }) => offLine(box, piece.box) < piece.pitch / 2).length >= TRAY_SLOTS,
  );
}

/** Log odds for each factor of e in pitch. */
const SIZE_WEIGHT = 5;

/** Of two rows of pieces, the tray is the larger and better placed. The other is the next deal or a logo. */
export const standingOf = ({ cell }: TrayScene, { place, pitch }: Pick<Candidate, "place" | "pitch">): number =>
  place + SIZE_WEIGHT * Math.log(Math.min(pitch / cell, TRAY_PITCH.ample));

/** A lead in standing that no look makes up for; and in a piece's cells, how far off and how thin its neighbour can be. */
const OUTDONE = { lead: 1.2, furthest: 4, thinnest: 0.5 };

/** A box that can neither rival the clear-cut pieces, nor share a tray with one, is not worth reading. */
function isOutdone(scene: TrayScene, box: Box, clearCut: readonly Candidate[]): boolean {
  const pitch = Math.min(box.width, box.height);
  const standing = standingOf(scene, { place: placeScore(scene, box), pitch });
  const mayJoin = (piece: Candidate) => {
    const gaps = gapsBetween(box, piece.box);
    const isNear = Math.min(...gaps) < 0 || Math.max(...gaps) < OUTDONE.furthest * piece.pitch;
    return isNear && pitch > OUTDONE.thinnest * Math.min(piece.pitch, TRAY_PITCH.ample * scene.cell);
  };
  return clearCut.some((piece) => standingOf(scene, piece) > standing + OUTDONE.lead) && !clearCut.some(mayJoin);
}
