import { type ImageRect, overlapArea } from "../grid/rect.ts";
import { readGame } from "./game.ts";
import { confirmLattice, findLattices, isFirm, isPlain, latticeNear } from "./lattice/find.ts";
import { isGameLike } from "./lattice/game-like.ts";
import { latticeIn, overlapOf, rectOf, type Scene, sceneOf } from "./lattice/lattice.ts";
import type { Survey } from "./lattice/survey.ts";
import type { Picture } from "./picture.ts";
import { type GameReading, type Hints, hintedSide, type Reading } from "./reading.ts";

/** The fewest pixels a side in which eight cells can be told apart. */
const LEAST_SIDE = 32;

const couldHoldBoard = ({ width, height }: Picture, box: ImageRect): boolean =>
  Math.min(box.width, box.height) >= LEAST_SIDE &&
  overlapArea(box, { x: 0, y: 0, width, height }) > 0.5 * box.width * box.height;

function readWhereHinted(scene: Scene, hints: Hints): GameReading | null {
  if (!hints.board || !couldHoldBoard(scene.picture, hints.board)) return null;
  const hinted = latticeIn(hints.board, hintedSide(hints));
  if (hints.drawn) return readGame(scene, rectOf(latticeNear(scene, hinted)), hinted.side, hints);
  return confirmLattice(scene, hinted) ? readGame(scene, hints.board, hinted.side, hints) : null;
}

/** Null unless the lattice proves to be a board: by its lines alone if they are plain and firm, or else by its tray. */
function readFound(scene: Scene, found: Survey, hints: Hints): GameReading | null {
  if (!isPlain(found) && !isFirm(found)) return null;
  const reading = readGame(scene, rectOf(found.lattice), found.lattice.side, hints);
  if (!reading || (reading.pieces.length === 0 && !(isPlain(found) && isFirm(found)))) return null;
  // Stripes may as well be a list or a table.
  if (found.unruled && !reading.sure) return null;
  return isFirm(found) ? reading : { ...reading, sure: false };
}

/** A game with a tray is taken at once. Failing that, the likeliest lattice that could be a game says what is wrong. */
function search(scene: Scene, hints: Hints): Reading {
  const explained: Survey[] = [];
  let fallback: Reading | null = null;
  for (const surveys of findLattices(scene)) {
    for (const found of surveys) {
      // Part of a larger board, or every other line of it, can pass for a board of eight.
      if (explained.some(({ lattice }) => overlapOf(lattice, found.lattice) > 0.3)) continue;
      const reading = found.extent === "8x8" ? readFound(scene, found, hints) : null;
      if (reading && reading.pieces.length > 0 && (fallback === null || isPlain(found))) return reading;
      if (!isPlain(found)) continue;
      explained.push(found);
      if (!isGameLike(scene, found.lattice)) continue;
      fallback ??= found.extent === "8x8" ? reading : { kind: "failed", reason: found.extent };
    }
    if (fallback?.kind === "read") break;
  }
  return fallback ?? { kind: "failed", reason: "no-board" };
}

/** Finds a game of Block Blast in a picture, and reads its board and its tray. */
export function readPicture(picture: Picture, hints: Hints = {}): Reading {
  const scene = sceneOf(picture, hints.covered ?? []);
  return readWhereHinted(scene, hints) ?? search(scene, hints);
}
