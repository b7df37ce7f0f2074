import { TRAY_SLOTS } from "../../blast/position.ts";
import { mean } from "../../grid/numbers.ts";
import { grown, overlapArea } from "../../grid/rect.ts";
import { cellsOf, heightOf, widthOf } from "../../grid/shape.ts";
import type { Trouble } from "../reading.ts";
import { stumpPlace } from "./border.ts";
import { gapBetween, middleY, offLine, shareIn } from "./box.ts";
import { type Candidate, isPlain, overlaps } from "./candidates.ts";
import { isPanel } from "./covers.ts";
import { likeness } from "./patch.ts";
import type { TrayScene } from "./scene.ts";
import { mismatch } from "./sizes.ts";
import { lanesOf, type Search, strangersIn } from "./slots.ts";
import type { Box } from "./view.ts";

/** What must be in view for a piece to be whole. A dot or a diagonal could go on from a corner, with no edge cut. */
function reachOf({ box, pitch, shape }: Candidate): Box {
  const count = cellsOf(shape).length;
  const isDiagonal = count === heightOf(shape) && count === widthOf(shape) && count < 3;
  return grown(box, 1 + (isDiagonal ? 0.6 * Math.min(pitch, DIAGONAL_REACH) : 0.1 * pitch));
}

/** In view pixels: about the pitch of a tray whose pieces are not blown up. */
const DIAGONAL_REACH = 30;

/** A cut would move a piece's middle off the tray's line, so one that is still on it only touches the frame's edge. */
function isCentred({ scene, tray }: Search, { box, pitch, shape }: Candidate): boolean {
  const { frame, lastTray, trayKnown } = scene;
  // Every tray has room for a piece two cells tall, so a short one at the edge is the top of a taller one.
  if (heightOf(shape) < 3) return false;
  const whole = tray.filter((other) => shareIn(reachOf(other), frame) > 0.999).map((other) => other.box);
  const lines = lastTray && trayKnown ? [lastTray, ...whole] : whole;
  const isClearOfSides = box.x - pitch > frame.x && box.x + box.width + pitch < frame.x + frame.width;
  return isClearOfSides && lines.some((line) => Math.abs(middleY(line) - middleY(box)) < 0.15 * pitch);
}

export function troubleWith(search: Search, live: readonly Candidate[]): Trouble | null {
  const { scene, tray } = search;
  const panels = scene.covered.filter(isPanel);
  // With the tray's pieces cut, whatever was found instead lies in a worse place.
  const toBeat = Math.max(-3, ...tray.map(({ place }) => place + 1));
  if (tray.filter(isPlain).length < 2 && stumpPlace(scene, search.outlines) > toBeat) return "tray-cut-off";
  if (live.length === 0) {
    const { board, cell, lastTray } = scene;
    const usual = lastTray ?? { x: board.x, y: board.y + board.height + cell, width: board.width, height: 1.5 * cell };
    if (panels.some((panel) => shareIn(usual, panel) > 0.1)) return "covered";
    return shareIn(usual, scene.frame) < 0.9 ? "tray-cut-off" : "no-tray";
  }
  const reaches = live.map(reachOf);
  const open = tray.length < TRAY_SLOTS ? lanesOf(scene, tray).slice(0, 1) : [];
  const hides = (panel: Box) =>
    reaches.some((box) => overlapArea(box, panel) > 0) || open.some((lane) => shareIn(lane, panel) > 0.05);
  if (panels.some(hides)) return "covered";
  const unproven = live.filter((piece) => !isCentred(search, piece)).map(reachOf);
  const parts = [...unproven, ...strangersIn(search).map((box) => grown(box, 2))];
  if (parts.some((box) => shareIn(box, scene.frame) < 0.999)) return "tray-cut-off";
  return isInHand(search) ? "unsettled" : null;
}

/** Alone, a piece at the board's own scale may as well be in the player's hand. */
export const mayBeHeld = ({ scene, tray }: Search): boolean =>
  tray.length === 1 && !scene.lastPitch && tray.every(({ pitch }) => mismatch(pitch, scene.cell) < 0.06);

/** Whether a mark hides a cell of the piece, or the place of a further one. Its own mark lies beyond its corners. */
export function isMarkedOver({ covered }: TrayScene, { box, pitch }: Candidate): boolean {
  const wider = { ...box, x: box.x - pitch, width: box.width + 2 * pitch };
  const taller = { ...box, y: box.y - pitch, height: box.height + 2 * pitch };
  return covered.some(
    (mark) =>
      Math.min(mark.width, mark.height) > 0.6 * pitch &&
      Math.max(overlapArea(mark, wider), overlapArea(mark, taller)) > 0.4 * pitch * pitch,
  );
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
