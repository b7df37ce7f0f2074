import { TRAY_SLOTS } from "../../blast/position.ts";
import { quantile } from "../../grid/numbers.ts";
import { around, grown } from "../../grid/rect.ts";
import { cellsOf } from "../../grid/shape.ts";
import { chromaOf, distance } from "../colour.ts";
import { hasSlotOutOfView } from "./border.ts";
import { gapBetween, lengthOf, middleX, middleY, offLine, shareIn, sideOf, transposed } from "./box.ts";
import { type Candidate, isPlain, overlaps, standingOf } from "./candidates.ts";
import { mayBeGreyedOut } from "./dimness.ts";
import { isUpright } from "./order.ts";
import { distancesFrom, meanColour } from "./patch.ts";
import { patchAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import { mismatch } from "./sizes.ts";
import type { Box } from "./view.ts";

/** One search of one part of the picture. */
export interface Search {
  readonly scene: TrayScene;
  readonly outlines: readonly Box[];
  readonly candidates: readonly Candidate[];
  /** The likeliest tray, with any used pieces that still show. */
  readonly tray: readonly Candidate[];
}

/** Whether there may be a piece that the tray leaves out. */
export function mayMissPiece(search: Search): boolean {
  const { scene, tray, candidates } = search;
  const others = candidates.filter((other) => !tray.some(({ box }) => overlaps(box, other.box)));
  const standing = Math.max(...tray.map((piece) => standingOf(scene, piece)));
  const rivals = others.filter((other) => isPlain(other) && standingOf(scene, other) > standing - 0.8);
  // One stray thing cannot be the tray instead of three that agree.
  if (tray.length === TRAY_SLOTS) return rivals.length > 1;
  const weakest = Math.min(...tray.filter(isPlain).map(({ strength }) => strength));
  const isBlurred = (other: Candidate) =>
    cellsOf(other.shape).length > 2 &&
    (other.onBoard || mayBeGreyedOut(scene, other) || other.strength > Math.min(BLURRED_STRENGTH, 0.7 * weakest)) &&
    tray.some(({ box, pitch }) => mismatch(pitch, other.pitch) < 0.15 && offLine(box, other.box) < 0.3 * pitch);
  return rivals.length > 0 || others.some(isBlurred) || hasSlotOutOfView(scene, tray) || strangersIn(search).length > 0;
}

/** In colour levels: a poor reading that is any fainter is a used piece or a backdrop, unless the tray is as faint. */
const BLURRED_STRENGTH = 30;

/** The strips along which the tray's other slots may lie, likeliest first. */
export function lanesOf({ board, cell }: TrayScene, tray: readonly Candidate[]): Box[] {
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

/** Things in the tray's free slots that were not read as pieces, yet are as large, solid and colourful. */
export function strangersIn({ scene, tray, outlines }: Search): Box[] {
  const [first] = tray;
  if (!first || tray.length === TRAY_SLOTS) return [];
  const lanes = lanesOf(scene, tray);
  const pitch = Math.min(...tray.map((piece) => piece.pitch));
  const strength = Math.min(120, Math.max(...tray.map((piece) => piece.strength)));
  const colourful = tray.every(({ colour }) => chromaOf(colour) > 50);

  const isPieceSized = (box: Box) => {
    const [short, long] = [Math.min(box.width, box.height), lengthOf(box)];
    const isCut = shareIn(grown(box, 2), scene.frame) < 1;
    // Where pieces are fitted to their slots, a long bar is thinner than the others' cells.
    const thinnest = (isCut ? 0.3 : 0.75) * Math.min(pitch, 0.4 * scene.cell);
    const isCard = short > 3.4 * pitch;
    return short >= thinnest && long >= 0.75 * pitch && long <= Math.min(5.6 * pitch, 6 * short) && !isCard;
  };
  const isInFreeSlot = (box: Box) => {
    const isInLine = tray.some((piece) => offLine(box, piece.box) < 0.6 * pitch);
    const isApart =
      tray.every((piece) => gapBetween(piece.box, box) >= 0.1 * pitch) && shareIn(box, scene.board) <= 0.2;
    return isApart && lanes.some((lane) => shareIn(box, lane) > (isInLine ? 0.3 : 0.6));
  };
  const isBold = (box: Box) => {
    const patch = patchAt(scene.view, middleX(box), middleY(box), 0.85 * Math.min(box.width, box.height), 5);
    const own = meanColour(patch);
    const isSolid = quantile(distancesFrom(patch, first.ground), 0.6) > 0.45 * strength;
    return isSolid && (!colourful || chromaOf(own) > 25) && distance(own, first.ground) > 0.2 * strength;
  };
  return outlines.filter((box) => isPieceSized(box) && isInFreeSlot(box) && isBold(box));
}
