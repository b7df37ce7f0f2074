import { groupOf } from "../../blast/pieces.ts";
import { TRAY_SLOTS } from "../../blast/position.ts";
import { ramp } from "../../grid/numbers.ts";
import { cellsOf, heightOf, type Shape, sameRows, widthOf } from "../../grid/shape.ts";
import { boxOf } from "./align.ts";
import { areaOf, gapsBetween, lengthOf, shareIn } from "./box.ts";
import { type Evidence, evidenceFor } from "./evidence.ts";
import { latticesIn } from "./lattice.ts";
import { NOWHERE, placeScore } from "./place.ts";
import type { TrayScene } from "./scene.ts";
import { type Verdict, verdictOn } from "./score.ts";
import { mismatch } from "./sizes.ts";
import { stretchedFrom } from "./stretched.ts";
import { surroundingsOf } from "./surroundings.ts";
import type { Box } from "./view.ts";

/** Something that may be a piece. */
export interface Candidate extends Evidence, Verdict {
  readonly shape: Shape;
  readonly box: Box;
  /** Log-odds for where it lies. */
  readonly place: number;
}

/** Candidates below this score are not worth a place in any tray. */
const HOPELESS = -6;

/** Bounds the work on a page full of squares. Large boxes in likely places come first. */
const MOST_BOXES = 400;

/** Adds what some boxes hold to the candidates that are `known`. Best first. */
export function candidatesIn(scene: TrayScene, boxes: readonly Box[], known: readonly Candidate[] = []): Candidate[] {
  const queue = boxes
    .map((box) => ({ box, place: placeScore(scene, box) }))
    .filter(({ place }) => place > NOWHERE)
    .map(({ box, place }) => ({ box, rank: place + 2 * Math.log(Math.min(areaOf(box), scene.cell ** 2)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ box }) => box);
  const candidates = [...known];
  const tried: Box[] = [];
  for (let next = queue.pop(); next && tried.length < MOST_BOXES; next = queue.pop()) {
    const box = next;
    if (tried.some((other) => isSameBox(box, other)) || candidates.some((whole) => settles(scene, whole, box)))
      continue;
    if (isOutdone(scene, box, candidates.filter(isPlain))) continue;
    if (scene.trayKnown && fillEverySlot(scene, candidates)) break;
    tried.push(box);
    for (const found of readingsOf(scene, box)) {
      if (found.larger && (found.repeats > 0.8 || found.score > HOPELESS)) queue.push(found.larger.box);
      if (found.score > HOPELESS && found.place > NOWHERE) candidates.push(found);
    }
  }
  const distinct: Candidate[] = [];
  for (const candidate of candidates.sort((a, b) => b.score - a.score)) {
    if (isSeveral(scene, candidate, candidates)) continue;
    if (!distinct.some((other) => isSameReading(candidate, other))) distinct.push(candidate);
  }
  return distinct.filter((part) => !distinct.some((whole) => isPartOf(part, whole)));
}

export const candidateOf = (scene: TrayScene, shape: Shape, box: Box, evidence: Evidence): Candidate => ({
  ...evidence,
  ...verdictOn(scene, shape, evidence),
  shape,
  box,
  place: placeScore(scene, box),
});

function readingsOf(scene: TrayScene, outline: Box): Candidate[] {
  return latticesIn(scene, outline).flatMap((lattice) => {
    const evidence = evidenceFor(scene, lattice);
    if (!evidence) return [];
    const { larger } = evidence;
    const own = candidateOf(scene, lattice.shape, boxOf(lattice), evidence);
    const stretched = own.score > 0 && !larger && stretchedFrom(scene, lattice, evidence);
    // Each line of a stretched piece is as good a bar as any, so the whole takes its place and its score.
    if (stretched) return [{ ...own, shape: stretched.shape, box: stretched.box }];
    if (!larger?.sheared) return [own];
    // No lattice fits rows that are out of step, so the part speaks for the whole.
    const surroundings = surroundingsOf(scene, evidence, evidence.edge, larger.spots, larger.neighbours);
    return [
      own,
      candidateOf(scene, larger.shape, larger.box, {
        ...evidence,
        ...surroundings,
        larger: groupOf(larger.shape) ? null : larger,
      }),
    ];
  });
}

/** Only large pieces crowd each other, and between small cells a few pixels are a wide gap. */
const isSpacedOut = ({ cell }: TrayScene, { gap, pitch }: Candidate): boolean => gap > 0.21 && pitch > 0.75 * cell;

/** Pieces of one colour side by side, such as two dots, unless another piece shows that this game's gaps are wide. */
function isSeveral(scene: TrayScene, bar: Candidate, all: readonly Candidate[]): boolean {
  const vouches = (other: Candidate) =>
    isPlain(other) &&
    cellsOf(other.shape).length > 2 &&
    !overlaps(other.box, bar.box) &&
    mismatch(other.pitch, bar.pitch) < 0.08;
  return isSpacedOut(scene, bar) && !all.some(vouches);
}

/** Beyond doubt a piece, at full strength; but it may be a preview, a logo or in the player's hand. */
export const isPlain = ({ score, strength, opacity, clutter }: Candidate): boolean =>
  score > 4.5 && clutter < 0.16 && (opacity ?? strength / 120) > 0.45;

/** Of two rows of pieces, the tray is the larger, bolder and better placed; the other is the next deal or a backdrop. */
export const standingOf = (
  { cell }: TrayScene,
  { place, pitch, strength }: Pick<Candidate, "place" | "pitch" | "strength">,
): number => place + 5 * Math.log(Math.min(pitch / cell, 0.5)) - 3 * ramp(strength, 45, 25);

/** A box that can neither rival the plain pieces found so far, nor share a tray with one, is not worth reading. */
function isOutdone(scene: TrayScene, box: Box, plain: readonly Candidate[]): boolean {
  const pitch = Math.min(box.width, box.height);
  const standing = standingOf(scene, { place: placeScore(scene, box), pitch, strength: Infinity });
  const mayJoin = (piece: Candidate) => {
    const gaps = gapsBetween(box, piece.box);
    const isNear = Math.min(...gaps) < 0 || Math.max(...gaps) < 4 * piece.pitch;
    return isNear && pitch > 0.55 * Math.min(piece.pitch, 0.45 * scene.cell);
  };
  return plain.some((piece) => standingOf(scene, piece) > standing + 1.2) && !plain.some(mayJoin);
}

/** A plain piece needs no second look at its parts, nor at all of it once its cells have been counted. */
const settles = (scene: TrayScene, whole: Candidate, box: Box): boolean =>
  whole.score > 6 &&
  !isSpacedOut(scene, whole) &&
  (whole.repeats > 0.9 || areaOf(box) < 0.6 * areaOf(whole.box)) &&
  shareIn(box, whole.box) > 0.8;

/** Whether as many pieces as a tray holds have been counted beyond doubt. */
function fillEverySlot(scene: TrayScene, candidates: readonly Candidate[]): boolean {
  const counted = candidates.filter((piece) => isPlain(piece) && settles(scene, piece, piece.box));
  const apart = counted.filter(({ box }, index) => !counted.slice(0, index).some((other) => overlaps(box, other.box)));
  return apart.length >= TRAY_SLOTS;
}

const isSameBox = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) <= 1 &&
  Math.abs(a.y - b.y) <= 1 &&
  Math.abs(a.x + a.width - b.x - b.width) <= 1 &&
  Math.abs(a.y + a.height - b.y - b.height) <= 1;

const isSameReading = (a: Candidate, b: Candidate): boolean =>
  Math.min(shareIn(a.box, b.box), shareIn(b.box, a.box)) > 0.7 && sameRows(a.shape, b.shape);

const isBar = ({ shape }: Candidate): boolean => Math.min(widthOf(shape), heightOf(shape)) === 1;

/** One cell of a piece looks just like a dot, and three of them like a tray. A card is fainter than its piece. */
function isPartOf(part: Candidate, whole: Candidate): boolean {
  if (whole.score < part.score - 1.5 || whole.contrast < 0.6 * part.contrast) return false;
  // Two counts of the same bar are rivals, and neither is part of the other.
  if (shareIn(part.box, whole.box) < 0.7 || (lengthOf(part.box) > 0.9 * lengthOf(whole.box) && isBar(whole)))
    return false;
  return cellsOf(whole.shape).length > cellsOf(part.shape).length
    ? mismatch(part.pitch, whole.pitch) < 0.2 || areaOf(part.box) < 0.6 * areaOf(whole.box)
    : lengthOf(part.box) < 0.78 * lengthOf(whole.box);
}

export const overlaps = (a: Box, b: Box): boolean => Math.max(shareIn(a, b), shareIn(b, a)) > 0.25;
