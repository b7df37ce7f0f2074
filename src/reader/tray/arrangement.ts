import { TRAY_SLOTS } from "../../blast/position.ts";
import { around, gapBetween, grown, middleX, middleY, shareIn } from "./box.ts";
import { type Candidate, ramp } from "./candidates.ts";
import { likeness, mean } from "./colour.ts";
import type { Scene } from "./scene.ts";
import type { Box } from "./view.ts";

/** Candidates taken together as the tray. */
export interface Arrangement {
  readonly pieces: readonly Candidate[];
  /** Log-odds against there being no tray. */
  readonly score: number;
}

const MOST_CANDIDATES = 24;

/** Every tray that the best candidates can form, the empty one too, likeliest first. */
export function arrangementsOf(scene: Scene, candidates: readonly Candidate[]): Arrangement[] {
  const ranked = candidates
    .map((piece) => ({ piece, worth: piece.score + placeScore(scene, piece.box) + scaleScore(scene, piece) }))
    .sort((a, b) => b.worth - a.worth)
    .slice(0, MOST_CANDIDATES);
  const arrangements: Arrangement[] = [];
  const extend = (pieces: readonly Candidate[], worth: number, from: number) => {
    arrangements.push({ pieces, score: worth + companyScore(scene, pieces) });
    if (pieces.length === TRAY_SLOTS) return;
    ranked.slice(from).forEach((next, index) => {
      if (pieces.some((piece) => overlaps(piece, next.piece))) return;
      extend([...pieces, next.piece], worth + next.worth, from + index + 1);
    });
  };
  extend([], 0, 0);
  return arrangements.sort((a, b) => b.score - a.score);
}

export const overlaps = (a: { box: Box }, b: { box: Box }): boolean =>
  Math.max(shareIn(a.box, b.box), shareIn(b.box, a.box)) > 0.25;

/** How a piece stands out from the ground, in colour levels. */
export const strengthOf = ({ contrast, edge }: Candidate): number => Math.max(contrast, edge);

/** Most trays lie just below the board, some beside it, and few above. */
export function placeScore({ board, cell, lastTray, drawn }: Scene, box: Box): number {
  if (lastTray && drawn) return shareIn(box, grown(lastTray, 0.3 * cell)) > 0.6 ? 2 : -20;
  const gap = gapBetween(box, board) / cell;
  const outX = (Math.abs(middleX(box) - middleX(board)) - board.width / 2) / cell;
  const outY = (Math.abs(middleY(box) - middleY(board)) - board.height / 2) / cell;
  const below = middleY(box) > middleY(board);
  const overOrUnder = outY > 0 ? (below ? 0 : -3.5) - 4 * ramp(outX, 0, 3) - 5 * ramp(gap, 3, 7) : -20;
  const beside = outX > 0 ? -1.5 - 4 * ramp(outY, 0, 2) - 3 * ramp(gap, 4, 10) : -20;
  const seenHere = lastTray && gapBetween(box, lastTray) < 0;
  return seenHere ? 1 : Math.max(overOrUnder, beside);
}

const ratio = (a: number, b: number): number => Math.abs(Math.log(a / b));

function scaleScore({ lastPitch }: Scene, { pitch }: Candidate): number {
  return lastPitch ? 1.5 - 3.5 * ramp(ratio(pitch, lastPitch), 0.1, 0.3) : 0;
}

/** The pieces of one tray line up, and share a scale and a style. */
function companyScore(scene: Scene, pieces: readonly Candidate[]): number {
  if (pieces.length < 2) return 0;
  const pairs = pieces.flatMap((a, index) => pieces.slice(index + 1).map((b) => pairScore(scene, a, b)));
  const boxes = pieces.map(({ box }) => box);
  const { width, height } = around(boxes);
  const line = Math.max(lineScore(scene, boxes), lineScore(scene, boxes.map(transposed)));
  return (pieces.length - 1) * mean(pairs) + line - 6 * ramp(Math.max(width, height) / scene.cell, 11, 16);
}

function pairScore({ cell }: Scene, a: Candidate, b: Candidate): number {
  const [longA, longB] = [Math.max(a.box.width, a.box.height), Math.max(b.box.width, b.box.height)];
  // Some games fit each piece to its slot: then the piece with the larger cells is never the longer one.
  const fitted = a.pitch > b.pitch ? longA < 1.15 * longB : longB < 1.15 * longA;
  const scale = 2 - (fitted ? 3 : 7) * ramp(ratio(a.pitch, b.pitch), 0.07, 0.25);
  const style = 1 - 4 * ramp(likeness(a.relief, b.relief), 0.7, 0.1);
  const faded = -3 * ramp(ratio(strengthOf(a), strengthOf(b)), 1.1, 1.8);
  const crowded = -4 * ramp(gapBetween(a.box, b.box) / Math.min(a.pitch, b.pitch, cell), 0.4, 0.1);
  return scale + style + faded + crowded;
}

export const transposed = ({ x, y, width, height }: Box): Box => ({ x: y, y: x, width: height, height: width });

/** For a row of pieces: their middles, tops or bottoms are level. */
function lineScore({ cell }: Scene, boxes: readonly Box[]): number {
  const spread = (share: number) => {
    const levels = boxes.map(({ y, height }) => y + share * height);
    return (Math.max(...levels) - Math.min(...levels)) / cell;
  };
  const off = Math.min(spread(0.5), spread(0), spread(1));
  return (boxes.length - 1) * (1 - 2.5 * ramp(off, 0.1, 0.5)) - 6 * ramp(off, 0.5, 2);
}
