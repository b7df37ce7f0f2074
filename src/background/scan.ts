import { type CssRect, overlapArea, scaleRect } from "../grid/rect.ts";
import { captureTab } from "../platform/capture.ts";
import type { ScanReply, ScanRequest } from "../protocol/scan.ts";
import type { Picture } from "../reader/picture.ts";
import { readPicture } from "../reader/reader.ts";
import type { Hints, Reading } from "../reader/reading.ts";
import { bytesOf, decode } from "./decode.ts";

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** Boxes are drawn once a site, and a site can have many games: a board that is found by itself comes first. */
function readWithBoxes(picture: Picture, hints: Hints): Reading {
  const found = readPicture(picture, { ...hints, drawn: false });
  const elsewhere = found.kind === "read" && hints.board && overlapArea(found.boardRect, hints.board) === 0;
  return found.kind === "read" && (found.sure || (elsewhere && found.pieces.length > 0))
    ? found
    : readPicture(picture, hints);
}

/** Captures and reads a tab. The pixels end here. */
export async function scanTab(request: ScanRequest, tab: { id: number; windowId: number }): Promise<ScanReply> {
  const capture = await captureTab(tab);
  if (capture.kind !== "captured") return capture;
  const frame = hashOf(capture.dataUrl);
  if (frame === request.lastFrame) return { kind: "unchanged" };

  const picture = await decode(bytesOf(capture.dataUrl.slice(capture.dataUrl.indexOf(",") + 1)));
  // One factor covers zoom and dense screens alike.
  const scale = picture.width / request.viewportWidth;
  const toImage = (rect: CssRect) => scaleRect<"image">(rect, scale);
  const { board, tray, covered, drawn, ghosts, look } = request;
  const hints = {
    board: board && toImage(board),
    tray: tray && toImage(tray),
    covered: covered.map(toImage),
    drawn,
    ghosts,
    look,
  };
  const reading = (drawn ? readWithBoxes : readPicture)(picture, hints);
  if (reading.kind === "failed") return { kind: "seen", frame, reading };

  const pieces = reading.pieces.map((piece) => ({ ...piece, rect: scaleRect<"css">(piece.rect, 1 / scale) }));
  return {
    kind: "seen",
    frame,
    reading: { ...reading, pieces, boardRect: scaleRect<"css">(reading.boardRect, 1 / scale) },
  };
}
