import { DEFAULT_VARIANT, sideOf } from "../blast/variant.ts";
import { type ImageRect, overlapArea } from "../grid/rect.ts";
import { readGame } from "./game.ts";
import { sizeOf } from "./lattice/extent.ts";
import { confirmLattice, findLattices, isFirm, isPlain, latticeNear, leads } from "./lattice/find.ts";
import type { Fit } from "./lattice/fit.ts";
import { isGameLike } from "./lattice/game-like.ts";
import { areaOf } from "./lattice/lanes.ts";
import { latticeIn, type MaskedPicture, masked, overlapOf, rectOf } from "./lattice/lattice.ts";
import type { Picture } from "./picture.ts";
import {
  type FailedReading,
  type GameReading,
  type GridSize,
  type Hints,
  hintedSide,
  type Reading,
} from "./reading.ts";

/** The fewest pixels a side in which a board's cells can be told apart. */
const LEAST_PIXELS = 32;
/** A grid that goes on this many cells beyond a lattice is a page's, such as a spreadsheet. */
const ENDLESS = 3;

const NO_BOARD: FailedReading = { kind: "failed", reason: "no-board" };
const otherSize = (size: GridSize): FailedReading => ({ kind: "failed", reason: "not-8x8", size });

const couldHoldBoard = ({ width, height }: Picture, box: ImageRect): boolean =>
  Math.min(box.width, box.height) >= LEAST_PIXELS &&
  overlapArea(box, { x: 0, y: 0, width, height }) > 0.5 * box.width * box.height;

function readWhereHinted(source: MaskedPicture, hints: Hints): GameReading | null {
  if (!hints.board || !couldHoldBoard(source.picture, hints.board)) return null;
  const hinted = latticeIn(hints.board, hintedSide(hints));
  if (!hints.drawn) return confirmLattice(source, hinted) ? readGame(source, hints.board, hinted.side, hints) : null;
  const lattice = latticeNear(source, hinted);
  return readGame(source, rectOf(lattice), lattice.side, hints);
}

/** Whether a reading proves its lattice to be a board. The less the lines show, the more the tray must. */
function isProved(found: Fit, { pieces, doubtfulPieces, sure }: GameReading): boolean {
  // Stripes may as well be a list or a table.
  if (found.unruled && !sure) return false;
  if (isPlain(found)) return isFirm(found) || pieces.length > 0;
  return pieces.length > doubtfulPieces.length && (isFirm(found) || sure);
}

function readFound(source: MaskedPicture, found: Fit, hints: Hints): GameReading | null {
  if (found.extent !== "whole" || (!isPlain(found) && !leads(found))) return null;
  const reading = readGame(source, rectOf(found.lattice), found.lattice.side, hints);
  if (!reading || !isProved(found, reading)) return null;
  return isFirm(found) ? reading : { ...reading, sure: false };
}

/** What is said of a lattice that has no tray to vouch for it. Null if it could not be a game. */
function describe(source: MaskedPicture, { lattice, extent }: Fit, reading: GameReading | null): Reading | null {
  const area = areaOf(source, lattice, ENDLESS);
  if (!isGameLike(source, area)) return null;
  if (extent === "whole") return reading;
  const size = sizeOf(area);
  // Boards are square, so a small oblong is part of one.
  const isCut = extent === "cut-off" || (extent === "smaller" && size.rows !== size.cols);
  return isCut ? { kind: "failed", reason: "board-cut-off" } : otherSize(size);
}

/** A game with a tray is taken at once. Failing that, the likeliest lattice that could be a game says what is wrong. */
function readLikeliest(source: MaskedPicture, fits: readonly Fit[], hints: Hints): Reading | null {
  const explained: Fit[] = [];
  let fallback: Reading | null = null;
  for (const found of fits) {
    // Part of a larger grid, or every other line of it, can pass for a board.
    if (explained.some(({ lattice }) => overlapOf(lattice, found.lattice) > 0.3)) continue;
    const reading = readFound(source, found, hints);
    if (reading && reading.pieces.length > 0 && (fallback === null || isPlain(found))) return reading;
    if (!isPlain(found)) continue;
    explained.push(found);
    fallback ??= describe(source, found, reading);
  }
  return fallback;
}

/** A coarse search can miss small cells, or see every other line of them, so its failure gives way to a finer one's. */
function search(source: MaskedPicture, hints: Hints): Reading {
  let reading: Reading = NO_BOARD;
  for (const fits of findLattices(source)) {
    reading = readLikeliest(source, fits, hints) ?? reading;
    if (reading.kind === "read") break;
  }
  return reading;
}

/** Finds a block game in a picture, and reads its board and its tray. */
export function readPicture(picture: Picture, hints: Hints = {}): Reading {
  const source = masked(picture, hints.covered ?? []);
  const reading = readWhereHinted(source, hints) ?? search(source, hints);
  if (reading.kind === "failed" || hints.sizes === "any") return reading;
  const side = reading.board.length;
  return side === sideOf(DEFAULT_VARIANT) ? reading : otherSize({ rows: side, cols: side });
}
