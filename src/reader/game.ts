import { cellsIn } from "../blast/board.ts";
import type { ImageRect } from "../grid/rect.ts";
import { sameRows } from "../grid/shape.ts";
import { surroundOf, trayBlockOf } from "./cells/clues.ts";
import { swatchOf } from "./cells/empty.ts";
import { DOUBT, isClearCut, judgeCells, weighCells } from "./cells/judge.ts";
import { patchesOf } from "./cells/patch.ts";
import { latticeIn, type Scene } from "./lattice/lattice.ts";
import type { GameReading, Hints, Trouble } from "./reading.ts";
import { readTray } from "./tray/tray.ts";

/** From these log odds of being foreign, cells need a sure tray to vouch for them. */
const STRANGE = -2.5;

/**
 * Reads the game whose board fills a rectangle. Null if the cells are another game's, unless the player drew it.
 * A covered cell counts as empty, with no confidence.
 */
export function readGame(scene: Scene, boardRect: ImageRect, side: number, hints: Hints): GameReading | null {
  const { picture } = scene;
  const lattice = latticeIn(boardRect, side);
  const patches = patchesOf(scene, lattice);
  const seen = patches.filter((patch) => patch !== null);
  const clues = { side, surround: surroundOf(picture, lattice), look: hints.look, ghosts: hints.ghosts ?? false };

  // The board helps to find the tray, whose colours in turn show which cells are blocks.
  const first = weighCells(seen, { ...clues, tray: [] });
  if (first.foreign > 0 && !hints.drawn) return null;
  const firstTray = readTray(picture, { boardRect, board: first.board, hints });
  if (first.foreign > STRANGE && !firstTray.sure && !hints.drawn) return null;
  const inTray = firstTray.pieces
    .filter(({ confidence }) => confidence > DOUBT)
    .map((piece) => trayBlockOf(picture, piece));
  const verdicts = inTray.length === 0 || isClearCut(first) ? first : weighCells(seen, { ...clues, tray: inTray });
  const { board } = verdicts;
  const tray = sameRows(board, first.board) ? firstTray : readTray(picture, { boardRect, board, hints });

  const { confidence, unsettled } = judgeCells(verdicts, inTray);
  const cellConfidence = patches.map((patch) => (patch && confidence.get(patch)) ?? 0);
  const doubtfulCells = cellsIn(board).filter((_, index) => (cellConfidence[index] ?? 0) < DOUBT);
  const moving: Trouble | null = unsettled ? "unsettled" : tray.trouble;
  const trouble = seen.length < patches.length ? "covered" : moving;
  return {
    kind: "read",
    board,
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
