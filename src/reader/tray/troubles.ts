// What the networks cannot see: that part of the tray is out of the picture, under the panel, or in the player's hand.
import { TRAY_SLOTS } from "../../blast/position.ts";
import { mean } from "../../grid/numbers.ts";
import { grown, overlapArea } from "../../grid/rect.ts";
import { cellsOf, heightOf, widthOf } from "../../grid/shape.ts";
import type { Trouble } from "../reading.ts";
import { cutPartPlace, hasSlotOutOfView } from "./border.ts";
import { gapBetween, isWithin, middleY, mismatch, offLine, overlaps, shareIn } from "./box.ts";
import { isPanel } from "./covers.ts";
import type { Judged } from "./judge.ts";
import { likeness } from "./patch.ts";
import type { Search } from "./search.ts";
import { lanesOf, unreadBoxesIn } from "./slots.ts";
import type { Box } from "./view.ts";

export interface FoundTray extends Search {
  readonly judged: readonly Judged[];
  /** The pieces that are still to be played, in reading order. */
  readonly tray: readonly Judged[];
  readonly used: readonly Judged[];
  /** What was judged and lies apart from both. */
  readonly leftOut: readonly Judged[];
}

/** Log odds from which a candidate is plainly some piece, though it may be a used one, a preview or in the hand. */
const PLAIN_ODDS = 1;
const isPlain = ({ odds }: Judged): boolean => odds > PLAIN_ODDS;

/** In cells: the ground that must show beyond a side, and beyond a corner from which a diagonal could go on. */
const ROOM = { side: 0.1, corner: 0.6 };
/** In view pixels: about the pitch of a tray whose pieces are not blown up. */
const USUAL_PITCH = 30;

/** What must be in view for a piece to be whole. */
function reachOf({ box, pitch, shape }: Judged): Box {
  const count = cellsOf(shape).length;
  const isDiagonal = count === heightOf(shape) && count === widthOf(shape) && count < 3;
  return grown(box, 1 + (isDiagonal ? ROOM.corner * Math.min(pitch, USUAL_PITCH) : ROOM.side * pitch));
}

/** In cells: how far a whole piece's middle can be from the tray's line. */
const CENTRED = 0.15;

/** A cut would move a piece's middle off the tray's line, so one that is still on it only touches the frame's edge. */
function isCentred({ scene, tray }: FoundTray, { box, pitch, shape }: Judged): boolean {
  const { frame, lastTray, trayKnown } = scene;
  // Every tray has room for a piece two cells tall, so a short one at the edge is the top of a taller one.
  if (heightOf(shape) < 3) return false;
  const whole = tray.filter((other) => isWithin(reachOf(other), frame)).map((other) => other.box);
  const lines = lastTray && trayKnown ? [lastTray, ...whole] : whole;
  const isClearOfSides = box.x - pitch > frame.x && box.x + box.width + pitch < frame.x + frame.width;
  return isClearOfSides && lines.some((line) => Math.abs(middleY(line) - middleY(box)) < CENTRED * pitch);
}

/** The chance of a piece in some place below which the network has ruled one out. */
const RULED_OUT = 0.03;

/** Bold things in free slots that no piece accounts for, and that the network has not ruled out. */
function unreadIn({ scene, outlines, tray, used, leftOut }: FoundTray): Box[] {
  const isRuledOut = (box: Box) => leftOut.some((other) => other.inTray < RULED_OUT && overlaps(box, other.box));
  return tray.length === 0 ? [] : unreadBoxesIn(scene, outlines, [...tray, ...used]).filter((box) => !isRuledOut(box));
}

/** The share of an empty tray's usual place, and of a tray's free slots, that counts as hidden when it is out of sight. */
const HIDDEN = { usualPlace: 0.1, freeSlots: 0.05 };
/** In place scores: the least at which something cut off can be the tray, and its lead over whatever else was found. */
const CUT_OFF = { least: -3, lead: 1 };

/** In board cells: of a tray that has not been seen, which is taken to start a cell below the board. */
const USUAL_HEIGHT = 1.5;

export function troubleWith(found: FoundTray): Trouble | null {
  const { scene, tray, outlines } = found;
  const { board, cell, lastTray, frame } = scene;
  const panels = scene.covered.filter(isPanel);
  const toBeat = Math.max(CUT_OFF.least, ...tray.map(({ place }) => place + CUT_OFF.lead));
  if (tray.filter(isPlain).length < 2 && cutPartPlace(scene, outlines) > toBeat) return "tray-cut-off";
  if (tray.length === 0) {
    const usual = lastTray ?? {
      x: board.x,
      y: board.y + board.height + cell,
      width: board.width,
      height: USUAL_HEIGHT * cell,
    };
    if (panels.some((panel) => shareIn(usual, panel) > HIDDEN.usualPlace)) return "covered";
    if (shareIn(usual, frame) < 1 - HIDDEN.usualPlace) return "tray-cut-off";
    return isInHand(found) ? "unsettled" : "no-tray";
  }
  const open = tray.length + found.used.length < TRAY_SLOTS ? lanesOf(scene, tray).slice(0, 1) : [];
  const hides = (panel: Box) =>
    tray.some((piece) => overlapArea(reachOf(piece), panel) > 0) ||
    open.some((lane) => shareIn(lane, panel) > HIDDEN.freeSlots);
  if (panels.some(hides)) return "covered";
  const unproven = tray.filter((piece) => !isCentred(found, piece)).map(reachOf);
  if (![...unproven, ...unreadIn(found).map((box) => grown(box, 2))].every((box) => isWithin(box, frame)))
    return "tray-cut-off";
  return isInHand(found) ? "unsettled" : null;
}

/**
 * In board cells: how near a held piece's pitch is to the board's, the largest pitch that is plainly smaller, how far
 * from the board it is looked for, and how far it is out of line. And its least likeness to the tray's blocks.
 */
const HELD = { pitch: 0.12, smaller: 0.8, furthest: 4, offLine: 0.1, likeness: 0.4 };

/** A piece at the board's own scale, out of line with a smaller tray, is being dragged. */
function isInHand({ scene: { cell, lastPitch, board }, tray, judged }: FoundTray): boolean {
  return judged.some((held) => {
    if (!isPlain(held) || mismatch(held.pitch, cell) > HELD.pitch || gapBetween(held.box, board) > HELD.furthest * cell)
      return false;
    const rest = tray.filter(({ box }) => !overlaps(box, held.box));
    if (rest.length === 0) return lastPitch !== null && lastPitch < HELD.smaller * cell;
    return (
      rest.length < TRAY_SLOTS &&
      rest.every((piece) => piece.pitch < HELD.smaller * cell && offLine(piece.box, held.box) > HELD.offLine * cell) &&
      mean(rest.map((piece) => likeness(piece.relief, held.relief, held.contrast))) > HELD.likeness
    );
  });
}

/** Whether a tray with a free slot may have a piece there that was not read. */
export function mayBeIncomplete(found: FoundTray): boolean {
  const { scene, tray } = found;
  if (tray.length === TRAY_SLOTS) return false;
  // Alone, a piece at the board's own scale may as well be in the player's hand.
  const mayBeHeld =
    tray.length === 1 && !scene.lastPitch && tray.every(({ pitch }) => mismatch(pitch, scene.cell) < HELD.pitch / 2);
  return scene.freshDeal || mayBeHeld || hasSlotOutOfView(scene, tray) || unreadIn(found).length > 0;
}
