import { TRAY_SLOTS } from "../../blast/position.ts";
import { mean, ramp, sum } from "../../grid/numbers.ts";
import { around } from "../../grid/rect.ts";
import { cellsOf } from "../../grid/shape.ts";
import { distance } from "../colour.ts";
import { gapBetween, gapsBetween, lengthOf, middleX, offLevel, sideOf, transposed } from "./box.ts";
import { type Candidate, isPlain, overlaps, standingOf } from "./candidates.ts";
import { likeness } from "./patch.ts";
import type { TrayScene } from "./scene.ts";
import { mismatch } from "./sizes.ts";
import type { Box } from "./view.ts";

/** Candidates taken together as the tray. */
export interface Arrangement {
  readonly pieces: readonly Candidate[];
  /** Log-odds against there being no tray. */
  readonly score: number;
}

const MOST_CANDIDATES = 14;

/** Every tray that the best candidates can form, the empty one too, likeliest first. */
export function arrangementsOf(scene: TrayScene, candidates: readonly Candidate[]): Arrangement[] {
  const ranked = candidates.toSorted((a, b) => b.score + b.place - a.score - a.place).slice(0, MOST_CANDIDATES);
  const arrangements: Arrangement[] = [];
  const extend = (pieces: readonly Candidate[], from: number) => {
    arrangements.push({ pieces, score: pieces.length && trayScore(scene, pieces, ranked) });
    if (pieces.length === TRAY_SLOTS) return;
    ranked.slice(from).forEach((next, index) => {
      if (!pieces.some(({ box }) => overlaps(box, next.box))) extend([...pieces, next], from + index + 1);
    });
  };
  extend([], 0);
  return arrangements.sort((a, b) => b.score - a.score);
}

/** A logo or a preview is drawn with real blocks, so looks alone say no more than this for a place in the tray. */
const MOST_BY_LOOKS = 6.5;

/** Rival readings of one thing keep their distance from each other. */
function looksOf(piece: Candidate, all: readonly Candidate[]): number {
  const bestHere = Math.max(...all.filter(({ box }) => overlaps(box, piece.box)).map(({ score }) => score));
  return piece.score - 0.8 * Math.max(0, bestHere - MOST_BY_LOOKS);
}

/** Log-odds for three pieces over fewer, where none has been played. */
const WHOLE_DEAL = 3;

function trayScore(scene: TrayScene, pieces: readonly Candidate[], all: readonly Candidate[]): number {
  const bestPlace = Math.max(...pieces.map(({ place }) => place));
  // The far end of a tray is no less likely than its near end.
  const placeOf = ({ score, place }: Candidate) => place + 0.6 * ramp(score, 2, 6) * (bestPlace - place);
  const own = sum(pieces.map((piece) => looksOf(piece, all) + placeOf(piece)));
  const standing = Math.max(...pieces.map((piece) => standingOf(scene, piece)));
  const lead = Math.max(
    0,
    ...all
      .filter((other) => isPlain(other) && !pieces.some(({ box }) => overlaps(box, other.box)))
      .map((other) => standingOf(scene, other) - standing),
  );
  const expected = scene.freshDeal && pieces.length === TRAY_SLOTS ? WHOLE_DEAL : 0;
  const total = own + expected + companyScore(scene, pieces);
  return total - Math.max(0, total) * ramp(lead, 0.3, 1.5);
}

/** The pieces of one tray line up, and share a scale and a style. */
function companyScore(scene: TrayScene, pieces: readonly Candidate[]): number {
  if (pieces.length < 2) return 0;
  const pairs = pieces.flatMap((a, index) => pieces.slice(index + 1).map((b) => pairScore(scene, a, b)));
  const boxes = pieces.map(({ box }) => box);
  const isBeside = ["left", "right"].includes(sideOf(scene.board, around(boxes)));
  const line = Math.max(
    lineScore(scene, boxes),
    lineScore(scene, boxes.map(transposed)) - (isBeside ? 0 : 4),
    wrapScore(scene, pieces),
    sharesRow(pieces) ? 0 : -Infinity,
  );
  // A row of buttons agrees with itself as well as any tray does, so dots cannot vouch for each other.
  // Nor can one of them, by being read as a square of tiny cells with no seams.
  const dots = pieces.filter(isDot);
  const mayBeDot = ({ repeats, box }: Candidate) =>
    repeats < 0.1 && dots.some((dot) => mismatch(lengthOf(dot.box), lengthOf(box)) < 0.15);
  const vouched = pieces.every((piece) => isDot(piece) || mayBeDot(piece)) ? 4 * (pieces.length - 1) : 0;
  return (pieces.length - 1) * mean(pairs) + line - vouched - spreadCost(scene, pieces);
}

/** Slots keep close together, unless they share out the width of a window that the board is in the middle of. */
function spreadCost({ board, cell }: TrayScene, pieces: readonly Candidate[]): number {
  const spread = lengthOf(around(pieces.map(({ box }) => box)));
  const cost = 6 * ramp(spread / Math.max(cell, 2 * mean(pieces.map(({ pitch }) => pitch))), 10, 15);
  const offsets = pieces.map(({ box }) => (middleX(box) - middleX(board)) / cell);
  const isCentred = offsets.every((one) => Math.abs(one) < 0.3 || offsets.some((other) => Math.abs(one + other) < 0.3));
  return isCentred ? Math.min(1, cost) : cost;
}

/** In tray cells: how far apart the pitches and the rows of pieces may be that were drawn on one grid. */
const ON_GRID = 0.05;

/** Whether the pieces lie on one grid with a row in common, as when a game lines up a cell of each and not their boxes. */
function sharesRow(pieces: readonly Candidate[]): boolean {
  return pieces.every((a) =>
    pieces.every((b) => {
      const rows = (a.box.y - b.box.y) / a.pitch;
      const isInStep = mismatch(a.pitch, b.pitch) < ON_GRID && Math.abs(rows - Math.round(rows)) < ON_GRID;
      return isInStep && gapsBetween(a.box, b.box)[1] < -a.pitch / 2;
    }),
  );
}

/** Three pieces that did not fit in one row: two side by side, and one close below them. */
function wrapScore(scene: TrayScene, pieces: readonly Candidate[]): number {
  const scores = pieces.map(({ box, pitch }) => {
    const row = pieces.map((other) => other.box).filter((other) => other !== box);
    const gap = gapBetween(box, around(row));
    const isClose =
      gap > 0 && gap < 4 * pitch && Math.abs(middleX(box) - middleX(around(row))) < lengthOf(around(row)) / 2;
    return row.length > 1 && isClose && row.every(({ y }) => y < box.y) ? lineScore(scene, row) - 3 : -Infinity;
  });
  return Math.max(...scores);
}

const isDot = ({ shape }: Candidate): boolean => cellsOf(shape).length === 1;
const isSeamless = (piece: Candidate): boolean => piece.pattern > 0 && piece.repeats < 0.1 && piece.seams < 0.3;

/** Some games fit each piece to its slot: then two are about as long, or the one with larger cells is shorter. */
function scaleCost(a: Candidate, b: Candidate): number {
  const [longA, longB] = [lengthOf(a.box), lengthOf(b.box)];
  // A dot has no neighbour, so its pitch is only the side of its block.
  const apart = Math.min(mismatch(a.pitch, b.pitch), isDot(a) || isDot(b) ? mismatch(a.side, b.side) : Infinity);
  const fitted = mismatch(longA, longB) < 0.15 ? 1.5 : a.pitch > b.pitch === longA < longB ? 3 : 8;
  return fitted * ramp(apart, 0.09, 0.25);
}

function pairScore({ cell }: TrayScene, a: Candidate, b: Candidate): number {
  const scale = 2 - scaleCost(a, b);
  const alike = likeness(a.relief, b.relief, Math.max(a.contrast, b.contrast));
  const style = 1 - 3 * ramp(alike, 0.6, 0);
  const seams = (isSeamless(a) && b.seams > 1.2) || (isSeamless(b) && a.seams > 1.2) ? -4 : 0;
  const faded = -2 * ramp(mismatch(a.strength, b.strength), 1.1, 1.8);
  const crowded = -4 * ramp(gapBetween(a.box, b.box) / Math.min(a.pitch, b.pitch, cell), 0.4, 0.1);
  const apart = -4 * ramp(distance(a.ground, b.ground), 25, 80);
  return scale + style + seams + faded + crowded + apart;
}

function lineScore({ cell }: TrayScene, boxes: readonly Box[]): number {
  const off = offLevel(boxes) / cell;
  return (boxes.length - 1) * (1 - 2.5 * ramp(off, 0.1, 0.5)) - 6 * ramp(off, 0.5, 2);
}
