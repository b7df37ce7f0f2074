// Looking at a game whose board is already located, as is done many times a second while following.
import type { ImageRect } from "../grid/rect.ts";
import { type SeenCells, seeCells } from "./cells/seen.ts";
import { readGame } from "./game.ts";
import { refitLattice } from "./lattice/find.ts";
import { latticeIn, masked, rectOf, rectOfCell } from "./lattice/lattice.ts";
import type { Picture } from "./picture.ts";
import { type CellView, type Hints, hintedSide, type Reading, type Signature } from "./reading.ts";
import { gridOf, type Part, signatureOf } from "./signature.ts";

const MIDDLE = gridOf(2, 2, [0.3, 0.7]);
const RIM: readonly Part[] = [
  [0.3, 0.06, 0.7, 0.15],
  [0.85, 0.3, 0.94, 0.7],
  [0.3, 0.85, 0.7, 0.94],
  [0.06, 0.3, 0.15, 0.7],
];
const PIECE = gridOf(3, 3);
const TRAY = { across: gridOf(24, 3), upright: gridOf(3, 24) };

/** What `viewCells` and `readInPlace` both start from. A caller that needs both can pass it to each. */
export const seeInPlace = (picture: Picture, board: ImageRect, hints: Hints): SeenCells =>
  seeCells(masked(picture, hints.covered ?? []), board, hintedSide(hints), hints);

/** In reading order; null for a cell that is covered. */
export function viewCells(
  picture: Picture,
  board: ImageRect,
  hints: Hints,
  { lattice, patches, verdicts } = seeInPlace(picture, board, hints),
): (CellView | null)[] {
  const odds = new Map(verdicts.cells.map(({ patch, filled }) => [patch, filled]));
  return patches.map((patch) => {
    if (!patch) return null;
    const area = rectOfCell(lattice, patch.cell);
    return {
      middle: signatureOf(picture, area, MIDDLE),
      rim: signatureOf(picture, area, RIM),
      odds: Math.round(10 * (odds.get(patch) ?? 0)) / 10,
    };
  });
}

export const viewPiece = (picture: Picture, piece: ImageRect): Signature => signatureOf(picture, piece, PIECE);

/** Fine enough to change when a piece comes or goes anywhere in the tray. */
export const viewTray = (picture: Picture, tray: ImageRect): Signature =>
  signatureOf(picture, tray, tray.width > tray.height ? TRAY.across : TRAY.upright);

/** Reads the game where it was, with no search, whether or not its lines can be made out. */
export const readInPlace = (picture: Picture, board: ImageRect, hints: Hints, seen?: SeenCells): Reading =>
  readGame(masked(picture, hints.covered ?? []), board, hintedSide(hints), hints, seen) ?? {
    kind: "failed",
    reason: "no-board",
  };

/** Where exactly the board's lines lie, within half a cell of where they were. Null if they do not show. */
export function relocate(picture: Picture, board: ImageRect, hints: Hints): ImageRect | null {
  const lattice = refitLattice(masked(picture, hints.covered ?? []), latticeIn(board, hintedSide(hints)));
  return lattice && rectOf(lattice);
}
