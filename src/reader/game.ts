import { cellsIn } from "../blast/board.ts";
import { variantFor } from "../blast/variant.ts";
import type { ImageRect } from "../grid/rect.ts";
import { sameRows } from "../grid/shape.ts";
import { showsBoxes } from "./cells/boxes.ts";
import { trayBlockOf } from "./cells/clues.ts";
import { swatchOf } from "./cells/empty.ts";
import { classifyCells, DOUBT, isClearCut, judgeCells, MAYBE_OTHER_GAME } from "./cells/judge.ts";
import { seeCells } from "./cells/seen.ts";
import type { MaskedPicture } from "./lattice/lattice.ts";
import type { GameReading, Hints, Trouble } from "./reading.ts";
import { sceneOf } from "./tray/scene.ts";
import { findPieces, readTrayOf } from "./tray/tray.ts";

/**
 * Reads the game whose board fills a rectangle. Null if the cells are another game's, unless the player drew it.
 * A cell under the overlay's panel counts as empty, with no confidence.
 */
export function readGame(
  source: MaskedPicture,
  boardRect: ImageRect,
  side: number,
  hints: Hints,
  { lattice, patches, shown, clues, verdicts: first } = seeCells(source, boardRect, side, hints),
): GameReading | null {
  const { picture } = source;
  // The board helps to find the tray, whose colours in turn show which cells are blocks.
  if (first.otherGame > 0 && !hints.drawn) return null;
  const scene = sceneOf(picture, { boardRect, board: first.board, hints });
  const candidates = findPieces(scene);
  const firstTray = readTrayOf(scene, candidates);
  if (first.otherGame > MAYBE_OTHER_GAME && !firstTray.sure && !hints.drawn) return null;
  const inTray = firstTray.pieces
    .filter(({ confidence }) => confidence > DOUBT)
    .map((piece) => trayBlockOf(picture, piece));
  const verdicts =
    inTray.length === 0 || isClearCut(first)
      ? first
      : classifyCells({ source, lattice, shown }, { ...clues, tray: inTray });
  const { board } = verdicts;
  const tray = sameRows(board, first.board) ? firstTray : readTrayOf({ ...scene, board }, candidates);

  const { confidence, unsettled } = judgeCells(verdicts, inTray);
  const cellConfidence = patches.map((patch) => (patch && confidence.get(patch)) ?? 0);
  const doubtfulCells = cellsIn(board).filter((_, index) => (cellConfidence[index] ?? 0) < DOUBT);
  const moving: Trouble | null = unsettled ? "unsettled" : tray.trouble;
  const trouble = shown.length < patches.length || verdicts.hidden.length > 0 ? "covered" : moving;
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
    usedPieces: tray.usedPieces,
    trouble,
    sure: tray.sure && trouble === null && doubtfulCells.length === 0,
    samples: { cells: patches.map((patch) => patch && swatchOf(patch)) },
  };
}
