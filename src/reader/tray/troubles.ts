import { TRAY_SLOTS } from "../../blast/position.ts";
import { around, grown, overlapArea } from "../../grid/rect.ts";
import { chromaOf, distance } from "../colour.ts";
import { mean, quantile } from "../numbers.ts";
import type { Trouble } from "../reading.ts";
import { gapBetween, middleX, middleY, offLevel, shareIn, transposed } from "./box.ts";
import { type Candidate, isPlain, overlaps, standingOf } from "./candidates.ts";
import { isPanel } from "./covers.ts";
import { isUpright } from "./order.ts";
import { distancesFrom, likeness, meanColour } from "./patch.ts";
import { patchAt } from "./sample.ts";
import type { Scene } from "./scene.ts";
import { sideOf } from "./side.ts";
import { mismatch } from "./sizes.ts";
import type { Box } from "./view.ts";

/** One search of one part of the picture. */
export interface Search {
  readonly scene: Scene;
  readonly outlines: readonly Box[];
  readonly candidates: readonly Candidate[];
  /** The likeliest tray, with any used pieces that still show. */
  readonly tray: readonly Candidate[];
}

export function troubleWith(search: Search, live: readonly Candidate[]): Trouble | null {
  const { scene, tray } = search;
  const panels = scene.covered.filter(isPanel);
  if (live.length === 0) {
    const { board, cell, lastTray } = scene;
    const usual = lastTray ?? { x: board.x, y: board.y + board.height + cell, width: board.width, height: 1.5 * cell };
    if (panels.some((panel) => shareIn(usual, panel) > 0.1)) return "covered";
    return shareIn(usual, scene.frame) < 0.9 ? "tray-cut-off" : "no-tray";
  }
  const reaches = live.map(({ box, pitch }) => grown(box, 1 + 0.1 * pitch));
  const open = tray.length < TRAY_SLOTS ? lanesOf(scene, tray).slice(0, 1) : [];
  const hides = (panel: Box) =>
    reaches.some((box) => overlapArea(box, panel) > 0) || open.some((lane) => shareIn(lane, panel) > 0.05);
  if (panels.some(hides)) return "covered";
  const parts = [...reaches, ...strangersIn(search).map((box) => grown(box, 2))];
  if (parts.some((box) => shareIn(box, scene.frame) < 0.999)) return "tray-cut-off";
  return isInHand(search) ? "unsettled" : null;
}

/** Whether there may be a piece that the tray leaves out. */
export function mayMissPiece(search: Search): boolean {
  const { scene, tray, candidates } = search;
  const standing = Math.max(...tray.map((piece) => standingOf(scene, piece)));
  const rivals = candidates.filter((other) => isPlain(other) && !tray.some(({ box }) => overlaps(box, other.box)));
  const threats = rivals.filter((other) => standingOf(scene, other) > standing - 0.8);
  // Alone, a piece at the board's own scale may as well be in the player's hand.
  const mayBeHeld =
    tray.length === 1 && !scene.lastPitch && tray.every(({ pitch }) => mismatch(pitch, scene.cell) < 0.06);
  // One stray thing cannot be the tray instead of three that agree.
  return mayBeHeld || threats.length > (tray.length === TRAY_SLOTS ? 1 : 0) || strangersIn(search).length > 0;
}

/** Whether a mark hides a cell of the piece, or the place of a further one. Its own mark lies beyond its corners. */
export function isMarkedOver({ covered }: Scene, { box, pitch }: Candidate): boolean {
  const wider = { ...box, x: box.x - pitch, width: box.width + 2 * pitch };
  const taller = { ...box, y: box.y - pitch, height: box.height + 2 * pitch };
  return covered.some(
    (mark) =>
      Math.min(mark.width, mark.height) > 0.6 * pitch &&
      Math.max(overlapArea(mark, wider), overlapArea(mark, taller)) > 0.4 * pitch * pitch,
  );
}

/** The strips along which the tray's other slots may lie, likeliest first. */
function lanesOf({ board, cell }: Scene, tray: readonly Candidate[]): Box[] {
  const all = around(tray.map(({ box }) => box));
  const pitch = Math.min(cell, ...tray.map((piece) => piece.pitch));
  const lane = (pieces: Box, span: Box): Box => {
    const reach = Math.max(
      span.width / 2,
      Math.abs(middleX(pieces) - middleX(span)) + pieces.width / 2 + pitch,
      6.5 * pitch,
    );
    return { x: middleX(span) - reach, y: pieces.y, width: 2 * reach, height: pieces.height };
  };
  const side = sideOf(board, all);
  if (side === "below" || side === "above") return [lane(all, board)];
  const column = transposed(lane(transposed(all), transposed(board)));
  const row = { ...all, x: side === "right" ? board.x + board.width : board.x - 18 * pitch, width: 18 * pitch };
  return tray.length === 1 ? [column, row] : [isUpright(tray) ? column : row];
}

const offLine = (a: Box, b: Box): number => Math.min(offLevel([a, b]), offLevel([a, b].map(transposed)));

/** Things in the tray's free slots that were not read as pieces, yet are as large, solid and colourful. */
export function strangersIn({ scene, tray, outlines }: Search): Box[] {
  const [first] = tray;
  if (!first || tray.length === TRAY_SLOTS) return [];
  const lanes = lanesOf(scene, tray);
  const pitch = Math.min(...tray.map((piece) => piece.pitch));
  const strength = Math.min(120, Math.max(...tray.map((piece) => piece.strength)));
  const colourful = tray.every(({ colour }) => chromaOf(colour) > 50);
  return outlines.filter((box) => {
    const [short, long] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
    const atBorder = shareIn(grown(box, 2), scene.frame) < 1;
    if (
      short < (atBorder ? 0.3 : 0.75) * Math.min(pitch, 0.4 * scene.cell) ||
      long < 0.75 * pitch ||
      long > 5.6 * pitch ||
      long > 6 * short
    )
      return false;
    if (!lanes.some((lane) => shareIn(box, lane) > 0.3) || shareIn(box, scene.board) > 0.2) return false;
    if (tray.some((piece) => gapBetween(piece.box, box) < 0.1 * pitch)) return false;
    const isInLine = tray.some((piece) => offLine(box, piece.box) < 0.6 * pitch);
    if (!isInLine && !lanes.some((lane) => shareIn(box, lane) > 0.6)) return false;
    const patch = patchAt(scene.view, middleX(box), middleY(box), 0.85 * short, 5);
    const own = meanColour(patch);
    const stands = quantile(distancesFrom(patch, first.ground), 0.6) > 0.45 * strength;
    const isCard = long > 3 * pitch && short > 3.4 * pitch;
    return stands && !isCard && (!colourful || chromaOf(own) > 25) && distance(own, first.ground) > 0.2 * strength;
  });
}

/** A piece at the board's own scale, out of line with a smaller tray, is being dragged. */
function isInHand({ scene, tray, candidates }: Search): boolean {
  const { cell, lastPitch, board } = scene;
  return candidates.some((held) => {
    if (!isPlain(held) || mismatch(held.pitch, cell) > 0.12 || gapBetween(held.box, board) > 4 * cell) return false;
    const rest = tray.filter(({ box }) => !overlaps(box, held.box));
    if (rest.length === 0) return lastPitch !== null && lastPitch < 0.8 * cell;
    return (
      rest.length < TRAY_SLOTS &&
      rest.every((piece) => piece.pitch < 0.8 * cell && offLine(piece.box, held.box) > 0.1 * cell) &&
      mean(rest.map((piece) => likeness(piece.relief, held.relief, held.contrast))) > 0.4
    );
  });
}
