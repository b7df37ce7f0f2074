import type { ImageRect } from "../../grid/rect.ts";
import { latticeIn, type MaskedPicture } from "../lattice/lattice.ts";
import type { Hints } from "../reading.ts";
import { surroundOf } from "./clues.ts";
import { classifyCells } from "./judge.ts";
import { patchesOf } from "./patch.ts";

/** The cells of the board in a rectangle, judged with no help from the tray. A covered cell has no patch. */
export function seeCells(source: MaskedPicture, boardRect: ImageRect, side: number, hints: Hints) {
  const lattice = latticeIn(boardRect, side);
  const patches = patchesOf(source, lattice);
  const shown = patches.filter((patch) => patch !== null);
  const surround = surroundOf(source.picture, lattice);
  const clues = { side, surround, look: hints.look, ghosts: hints.ghosts ?? false };
  return {
    lattice,
    patches,
    shown,
    clues,
    verdicts: classifyCells({ source, lattice, shown }, { ...clues, tray: [] }),
  };
}

export type SeenCells = ReturnType<typeof seeCells>;
