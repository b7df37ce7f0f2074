import { readGame } from "./game.ts";
import { confirmLattice, findLattices, isPlain, latticeNear } from "./lattice/find.ts";
import { latticeIn, rectOf, type Scene, sceneOf } from "./lattice/lattice.ts";
import type { Picture } from "./picture.ts";
import type { GameReading, Hints, ReadFailure, Reading } from "./reading.ts";

function readWhereHinted(scene: Scene, hints: Hints): GameReading | null {
  if (!hints.board) return null;
  const hinted = latticeIn(hints.board);
  if (hints.drawn) return readGame(scene, rectOf(latticeNear(scene, hinted)), hints);
  return confirmLattice(scene, hinted) ? readGame(scene, hints.board, hints) : null;
}

function search(scene: Scene, hints: Hints): Reading {
  let reason: ReadFailure = "no-board";
  for (const surveys of findLattices(scene)) {
    for (const found of surveys) {
      if (found.extent === "8x8") {
        const reading = readGame(scene, rectOf(found.lattice), hints);
        if (reading && (isPlain(found) || reading.pieces.length > 0)) return reading;
      } else if (isPlain(found)) {
        reason = found.extent === "cut-off" ? "board-cut-off" : "not-8x8";
        break;
      }
    }
  }
  return { kind: "failed", reason };
}

/** Finds a game of Block Blast in a picture, and reads its board and its tray. */
export function readPicture(picture: Picture, hints: Hints = {}): Reading {
  const scene = sceneOf(picture, hints.covered ?? []);
  return readWhereHinted(scene, hints) ?? search(scene, hints);
}
