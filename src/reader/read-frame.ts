import type { FrameReading, FrameReply, FrameRequest, SeenPiece } from "../follow/frame.ts";
import {
  type BoardRect,
  type CssRect,
  fromBoardUnits,
  grown,
  type ImageRect,
  overlapArea,
  toBoardUnits,
} from "../grid/rect.ts";
import type { SeenCells } from "./cells/seen.ts";
import { readInPlace, relocate, seeInPlace, viewCells, viewPiece, viewTray } from "./located.ts";
import type { Picture } from "./picture.ts";
import { readPicture } from "./reader.ts";
import type { GameReading, Hints, Reading, TrayPiece } from "./reading.ts";

/** Where most games have their tray, and how far beyond the pieces seen so far a larger one can reach. */
const USUAL_TRAY: BoardRect = { x: 0, y: 1.05, width: 1, height: 0.35 };
const PIECE_ROOM = 0.05;

interface Units {
  toImage(rect: CssRect): ImageRect;
  toCss(rect: ImageRect): CssRect;
}

/** Boxes are drawn once a site, and a site can have many games: a game that is read without them comes first. */
function readWithBoxes(read: (hints: Hints) => Reading, hints: Hints): Reading {
  const found = read({ ...hints, drawn: false });
  if (!hints.drawn) return found;
  const elsewhere = found.kind === "read" && hints.board && overlapArea(found.boardRect, hints.board) === 0;
  return found.kind === "read" && (found.sure || (elsewhere && found.pieces.length > 0)) ? found : read(hints);
}

function inBoardUnits(picture: Picture, reading: GameReading): FrameReading {
  const { board, boxes, doubtfulCells, doubtfulPieces, trouble, sure, samples, boardRect } = reading;
  const asSeen = ({ shape, alternatives, dim, rect }: TrayPiece): SeenPiece => ({
    ...{ shape, alternatives, dim },
    rect: toBoardUnits(rect, boardRect),
    signature: viewPiece(picture, rect),
  });
  const [pieces, usedPieces] = [reading.pieces.map(asSeen), reading.usedPieces?.map(asSeen)];
  return { board, boxes, doubtfulCells, doubtfulPieces, trouble, sure, samples, pieces, usedPieces };
}

/** Makes as much of a picture as the request asks for. */
export function readFrame(picture: Picture, request: FrameRequest, { toImage, toCss }: Units): FrameReply {
  const { depth, side, drawn, ghosts, look, trayKnown, freshDeal, slots } = request;
  const expected = request.board && toImage(request.board);
  const tray = expected && request.tray && fromBoardUnits(request.tray, expected);
  const hints: Hints = {
    sizes: "any",
    side,
    board: expected,
    tray,
    trayKnown,
    freshDeal,
    covered: request.covered.map(toImage),
    drawn,
    ghosts,
    look,
  };

  const frameAt = (
    board: ImageRect,
    found: ImageRect | null,
    reading: Reading | null,
    seen?: SeenCells,
  ): FrameReply => ({
    kind: "frame",
    frame: {
      expected: request.board ?? null,
      found: found && toCss(found),
      // A search can find a board of another side than the one that was asked about.
      cells: viewCells(
        picture,
        board,
        { ...hints, side: reading?.kind === "read" ? reading.board.length : side },
        seen,
      ),
      slots: slots.map((slot) => slot && viewPiece(picture, fromBoardUnits(slot, board))),
      tray: viewTray(picture, fromBoardUnits(grown(request.tray ?? USUAL_TRAY, PIECE_ROOM), board)),
      reading: reading?.kind === "read" ? inBoardUnits(picture, reading) : null,
    },
  });

  if (depth === "search") {
    const reading = readWithBoxes((given) => readPicture(picture, given), hints);
    if (reading.kind !== "read") return { kind: "no-frame", cause: reading.reason, size: reading.size };
    return frameAt(reading.boardRect, reading.boardRect, reading);
  }
  if (!expected) return { kind: "no-frame", cause: "no-board" };
  if (depth === "compare") return frameAt(expected, null, null);
  const seen = seeInPlace(picture, expected, hints);
  const reading = readWithBoxes((given) => readInPlace(picture, expected, given, seen), hints);
  return frameAt(expected, relocate(picture, expected, hints) ?? (drawn ? expected : null), reading, seen);
}
