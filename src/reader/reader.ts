import { ALL_CELLS, BOARD_SIZE, countLines, fullLines } from "../blast/board.ts";
import type { ImageRect } from "../grid/rect.ts";
import { widthOf } from "../grid/shape.ts";
import { judgeCells } from "./cells/judge.ts";
import { colourAt, medianColour, patchOf } from "./cells/patch.ts";
import { confirmLattice, findLattices, isPlain, latticeNear } from "./lattice/find.ts";
import { latticeIn, lineAt, rectOf, type Scene } from "./lattice/lattice.ts";
import { median, range } from "./numbers.ts";
import type { Picture } from "./picture.ts";
import type { GameReading, Hints, ReadFailure, Reading } from "./reading.ts";
import { readTray } from "./tray/tray.ts";

/** Cells below this confidence are shown to the player. */
const DOUBT = 0.5;

function readGame(scene: Scene, boardRect: ImageRect, hints: Hints): GameReading {
  const lattice = latticeIn(boardRect);
  const patches = ALL_CELLS.map((cell) => patchOf(scene, lattice, cell));
  const surround = medianColour(
    range(0, BOARD_SIZE).flatMap((lane) =>
      [-0.6, BOARD_SIZE + 0.6].flatMap((line) => [
        colourAt(scene.picture, lineAt(lattice.x, line), lineAt(lattice.y, lane + 0.5), 1),
        colourAt(scene.picture, lineAt(lattice.x, lane + 0.5), lineAt(lattice.y, line), 1),
      ]),
    ),
  );
  const { board, confidence } = judgeCells(patches, { surround, blocks: [] });
  const tray = readTray(scene.picture, { boardRect, board, hints });
  const doubtfulCells = ALL_CELLS.filter((_, index) => (confidence[index] ?? 0) < DOUBT);
  const unsettled = countLines(fullLines(board)) > 0;
  const trouble = patches.includes(null) ? "covered" : unsettled ? "unsettled" : tray.trouble;
  const scales = tray.pieces.map(({ rect, shape }) => rect.width / widthOf(shape) / lattice.x.pitch);
  return {
    kind: "read",
    board,
    boardRect,
    cellConfidence: confidence,
    doubtfulCells,
    pieces: tray.pieces,
    doubtfulPieces: tray.doubtfulPieces,
    trouble,
    sure: tray.sure && trouble === null && doubtfulCells.length === 0,
    samples: {
      cells: patches.map((patch) => patch && [...patch.colour, patch.texture].map(Math.round)),
      trayScale: tray.sure && scales.length > 0 ? median(scales) : null,
    },
  };
}

/** Finds a game of Block Blast in a picture, and reads its board and its tray. */
export function readPicture(picture: Picture, hints: Hints = {}): Reading {
  const scene = { picture, covered: hints.covered ?? [] };
  if (hints.board) {
    const hinted = latticeIn(hints.board);
    if (hints.drawn) return readGame(scene, rectOf(latticeNear(scene, hinted)), hints);
    if (confirmLattice(scene, hinted)) return readGame(scene, hints.board, hints);
  }
  let reason: ReadFailure = "no-board";
  for (const surveys of findLattices(scene)) {
    for (const found of surveys) {
      if (found.extent === "8x8") {
        const reading = readGame(scene, rectOf(found.lattice), hints);
        if (isPlain(found) || reading.pieces.length > 0) return reading;
      } else if (isPlain(found)) {
        reason = found.extent === "cut-off" ? "board-cut-off" : "not-8x8";
        break;
      }
    }
  }
  return { kind: "failed", reason };
}
