import { ALL_CELLS, BOARD_SIZE } from "../blast/board.ts";
import type { ImageRect } from "../grid/rect.ts";
import { cellsOf, heightOf, sameRows, widthOf } from "../grid/shape.ts";
import { swatchOf } from "./cells/empty.ts";
import { DOUBT, judgeCells } from "./cells/judge.ts";
import { patchOf } from "./cells/patch.ts";
import { type Colour, colourAt, medianColour } from "./colour.ts";
import { type Lattice, latticeIn, lineAt, type Scene } from "./lattice/lattice.ts";
import { median, range } from "./numbers.ts";
import type { Picture } from "./picture.ts";
import type { GameReading, Hints, TrayPiece, Trouble } from "./reading.ts";
import { readTray } from "./tray/tray.ts";

function surroundOf(picture: Picture, { x, y }: Lattice): Colour {
  const around = range(0, BOARD_SIZE).flatMap((lane) =>
    [-0.6, BOARD_SIZE + 0.6].flatMap((line) => [
      colourAt(picture, lineAt(x, line), lineAt(y, lane + 0.5), 1),
      colourAt(picture, lineAt(x, lane + 0.5), lineAt(y, line), 1),
    ]),
  );
  return medianColour(around);
}

function colourOfPiece(picture: Picture, { shape, rect }: TrayPiece): Colour {
  const [width, height] = [rect.width / widthOf(shape), rect.height / heightOf(shape)];
  return medianColour(
    cellsOf(shape).map(({ row, col }) =>
      colourAt(picture, rect.x + (col + 0.5) * width, rect.y + (row + 0.5) * height, width / 8),
    ),
  );
}

/** Reads the game whose board fills a rectangle. Null if the cells are another game's, unless the player drew it. */
export function readGame(scene: Scene, boardRect: ImageRect, hints: Hints): GameReading | null {
  const { picture } = scene;
  const lattice = latticeIn(boardRect);
  const patches = ALL_CELLS.map((cell) => patchOf(scene, lattice, cell));
  const clues = { surround: surroundOf(picture, lattice), look: hints.look, ghosts: hints.ghosts ?? false };

  // The board helps to find the tray, whose colours in turn show which cells are blocks.
  const first = judgeCells(patches, { ...clues, tray: [] });
  if (!first.plausible && !hints.drawn) return null;
  const firstTray = readTray(picture, { boardRect, board: first.board, hints });
  const inTray = firstTray.pieces
    .filter(({ confidence }) => confidence > DOUBT)
    .map((piece) => ({ shape: piece.shape, dim: piece.dim, colour: colourOfPiece(picture, piece) }));
  const { board, confidence, unsettled } = inTray.length > 0 ? judgeCells(patches, { ...clues, tray: inTray }) : first;
  const tray = sameRows(board, first.board) ? firstTray : readTray(picture, { boardRect, board, hints });

  const doubtfulCells = ALL_CELLS.filter((_, index) => (confidence[index] ?? 0) < DOUBT);
  const moving: Trouble | null = unsettled ? "unsettled" : tray.trouble;
  const trouble = patches.includes(null) ? "covered" : moving;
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
      cells: patches.map((patch) => patch && swatchOf(patch)),
      trayScale: tray.sure && scales.length > 0 ? median(scales) : null,
    },
  };
}
