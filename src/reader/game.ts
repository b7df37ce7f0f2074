import { cellsIn } from "../blast/board.ts";
import { variantFor } from "../blast/variant.ts";
import type { ImageRect } from "../grid/rect.ts";
import { sameRows } from "../grid/shape.ts";
import { showsBoxes } from "./cells/boxes.ts";
import { surroundOf, trayBlockOf } from "./cells/clues.ts";
import { swatchOf } from "./cells/empty.ts";
import { classifyCells, DOUBT, isClearCut, judgeCells } from "./cells/judge.ts";
import { patchesOf } from "./cells/patch.ts";
import { latticeIn, type MaskedPicture } from "./lattice/lattice.ts";
import type { GameReading, Hints, Trouble } from "./reading.ts";
import { readTray } from "./tray/tray.ts";

/** From these log odds of being another game's, cells need a sure tray to vouch for them. */
const MAYBE_OTHER_GAME = -2.5;

/**
 * Reads the game whose board fills a rectangle. Null if the cells are another game's, unless the player drew it.
 * A cell under the overlay's panel counts as empty, with no confidence.
 */
export function readGame(source: MaskedPicture, boardRect: ImageRect, side: number, hints: Hints): GameReading | null {
  const { picture } = source;
  const lattice = latticeIn(boardRect, side);
  const patches = patchesOf(source, lattice);
  const seen = patches.filter((patch) => patch !== null);
  const clues = { side, surround: surroundOf(picture, lattice), look: hints.look, ghosts: hints.ghosts ?? false };

  // The board helps to find the tray, whose colours in turn show which cells are blocks.
  const first = classifyCells(seen, { ...clues, tray: [] });
  if (first.otherGame > 0 && !hints.drawn) return null;
  const firstTray = readTray(picture, { boardRect, board: first.board, hints });
  if (first.otherGame > MAYBE_OTHER_GAME && !firstTray.sure && !hints.drawn) return null;
  const inTray = firstTray.pieces
    .filter(({ confidence }) => confidence > DOUBT)
    .map((piece) => trayBlockOf(picture, piece));
  const verdicts = inTray.length === 0 || isClearCut(first) ? first : classifyCells(seen, { ...clues, tray: inTray });
  const { board } = verdicts;
  const tray = sameRows(board, first.board) ? firstTray : readTray(picture, { boardRect, board, hints });

  const { confidence, unsettled } = judgeCells(verdicts, inTray);
  const cellConfidence = patches.map((patch) => (patch && confidence.get(patch)) ?? 0);
  const doubtfulCells = cellsIn(board).filter((_, index) => (cellConfidence[index] ?? 0) < DOUBT);
  const moving: Trouble | null = unsettled ? "unsettled" : tray.trouble;
  const trouble = seen.length < patches.length || verdicts.hidden.length > 0 ? "covered" : moving;
  return {
    kind: "read",
    board,
    ...(variantFor(side, true) && {
      boxes: showsBoxes(verdicts.cells.flatMap(({ patch, filled }) => (filled < 0 ? patch : []))),
    }),
    boardRect,
    cellConfidence,
    doubtfulCells,
    pieces: tray.pieces,
    doubtfulPieces: tray.doubtfulPieces,
    trouble,
    sure: tray.sure && trouble === null && doubtfulCells.length === 0,
    samples: { cells: patches.map((patch) => patch && swatchOf(patch)) },
  };
}
