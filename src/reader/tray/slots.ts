import { TRAY_SLOTS } from "../../blast/position.ts";
import { quantile } from "../../grid/numbers.ts";
import { around, grown } from "../../grid/rect.ts";
import { chromaOf, distance } from "../colour.ts";
import { gapBetween, lengthOf, middleX, middleY, offLine, shareIn, sideOf, transposed } from "./box.ts";
import type { Candidate } from "./candidates.ts";
import { isUpright } from "./order.ts";
import { distancesFrom, meanColour } from "./patch.ts";
import { patchAt } from "./sample.ts";
import type { TrayScene } from "./scene.ts";
import type { Box } from "./view.ts";

/** In tray cells: how far a lane reaches each way from the middle, and the length of a row beside the board. */
const LANE = { leastReach: 6.5, beside: 18 };

/** The strips along which the tray's other slots may lie, likeliest first. */
export function lanesOf({ board, cell }: TrayScene, tray: readonly Candidate[]): Box[] {
  const all = around(tray.map(({ box }) => box));
  const pitch = Math.min(cell, ...tray.map((piece) => piece.pitch));
  const lane = (pieces: Box, span: Box): Box => {
    const reach = Math.max(
      span.width / 2,
      Math.abs(middleX(pieces) - middleX(span)) + pieces.width / 2 + pitch,
      LANE.leastReach * pitch,
    );
    return { x: middleX(span) - reach, y: pieces.y, width: 2 * reach, height: pieces.height };
  };
  const side = sideOf(board, all);
  if (side === "below" || side === "above") return [lane(all, board)];
  const column = transposed(lane(transposed(all), transposed(board)));
  const row = {
    ...all,
    x: side === "right" ? board.x + board.width : board.x - LANE.beside * pitch,
    width: LANE.beside * pitch,
  };
  return tray.length === 1 ? [column, row] : [isUpright(tray) ? column : row];
}

/** The sides of a piece's box in tray cells, where the picture cuts it or not, and its most length in thicknesses. */
const SIZE = { cut: 0.3, least: 0.75, widest: 3.4, longest: 5.6, slenderest: 6 };
/** In board cells: where pieces are fitted to their slots, a long bar is this thin whatever the others' cells are. */
const THIN_BAR = 0.4;
/** In a free slot: tray cells out of line and from the next piece, and the shares on the board and in a lane. */
const SLOT = { offLine: 0.6, gap: 0.1, onBoard: 0.2, inLane: 0.6 };
/** The middle of a box is sampled over this share of its side, at so many points each way, and this quantile is taken. */
const SAMPLE = { side: 0.85, points: 5, rank: 0.6 };
/**
 * The shares of the tray's strength that its points and its mean colour need; the strength beyond which no more is
 * asked; and the chroma of a tray so colourful that a grey thing is no piece of it.
 */
const BOLD = { points: 0.45, mean: 0.2, ample: 120, trayChroma: 50 };

/** Things in the tray's free slots that were not read as pieces, yet are as large, solid and colourful. */
export function unreadBoxesIn(scene: TrayScene, outlines: readonly Box[], tray: readonly Candidate[]): Box[] {
  const [first] = tray;
  if (!first || tray.length >= TRAY_SLOTS) return [];
  const lanes = lanesOf(scene, tray);
  const pitch = Math.min(...tray.map((piece) => piece.pitch));
  const strength = Math.min(BOLD.ample, Math.max(...tray.map((piece) => piece.strength)));
  const colourful = tray.every(({ colour }) => chromaOf(colour) > BOLD.trayChroma);

  const isPieceSized = (box: Box) => {
    const [short, long] = [Math.min(box.width, box.height), lengthOf(box)];
    const isCut = shareIn(grown(box, 2), scene.frame) < 1;
    const thinnest = (isCut ? SIZE.cut : SIZE.least) * Math.min(pitch, THIN_BAR * scene.cell);
    const isCard = short > SIZE.widest * pitch;
    return (
      short >= thinnest &&
      long >= SIZE.least * pitch &&
      long <= Math.min(SIZE.longest * pitch, SIZE.slenderest * short) &&
      !isCard
    );
  };
  const isInFreeSlot = (box: Box) => {
    const isInLine = tray.some((piece) => offLine(box, piece.box) < SLOT.offLine * pitch);
    const isApart =
      tray.every((piece) => gapBetween(piece.box, box) >= SLOT.gap * pitch) &&
      shareIn(box, scene.board) <= SLOT.onBoard;
    return isApart && lanes.some((lane) => shareIn(box, lane) > (isInLine ? SLOT.inLane / 2 : SLOT.inLane));
  };
  const isBold = (box: Box) => {
    const patch = patchAt(
      scene.view,
      middleX(box),
      middleY(box),
      SAMPLE.side * Math.min(box.width, box.height),
      SAMPLE.points,
    );
    const own = meanColour(patch);
    const isSolid = quantile(distancesFrom(patch, first.ground), SAMPLE.rank) > BOLD.points * strength;
    return (
      isSolid &&
      (!colourful || chromaOf(own) > BOLD.trayChroma / 2) &&
      distance(own, first.ground) > BOLD.mean * strength
    );
  };
  return outlines.filter((box) => isPieceSized(box) && isInFreeSlot(box) && isBold(box));
}
