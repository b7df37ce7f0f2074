import { sameRows } from "../../../src/grid/shape.ts";
import type { Network } from "../../../src/reader/network.ts";
import { sameness } from "../../../src/reader/tray/box.ts";
import { type Candidate, candidatesIn } from "../../../src/reader/tray/candidates.ts";
import { propose } from "../../../src/reader/tray/finder.ts";
import { readingsOf } from "../../../src/reader/tray/judge.ts";
import type { TrayScene } from "../../../src/reader/tray/scene.ts";
import type { Question } from "../network/fit.ts";
import type { TrayExample, TruePiece } from "./examples.ts";
import { pieceUnder } from "./piece-lessons.ts";

/** The `sameness` that a reading's box needs with its piece's. A small block in a wide gap has no more. */
const RIGHT_BOX = 0.4;

const questionsOf = (scene: TrayScene, candidates: readonly Candidate[], pieces: readonly TruePiece[]): Question[] =>
  readingsOf(scene, candidates).map(({ box, shape, features }) => {
    const piece = pieceUnder(pieces, box);
    const ofTray =
      piece?.place === "tray"
        ? [
            !piece.cut && sameRows(shape, piece.shape) && sameness(box, piece.rect) > RIGHT_BOX,
            piece.look !== "plain",
            piece.look === "used",
            piece.cut,
          ]
        : [null, null, null, null];
    return {
      features: Float32Array.from(features),
      answers: [piece?.place === "tray", ...ofTray, piece?.place === "hand"],
    };
  });

/** The picture is searched once, and judged both with no hints and with the follower's. */
export function questionsIn({ scene, pieces, hints }: TrayExample, finder: Network, reader: Network): Question[] {
  const candidates = candidatesIn(scene, propose(scene, finder), reader);
  return [scene.hints, hints()].flatMap((given) => questionsOf({ ...scene, hints: given }, candidates, pieces));
}
