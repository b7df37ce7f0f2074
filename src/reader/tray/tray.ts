import { keyOf } from "../../grid/shape.ts";
import type { Picture } from "../picture.ts";
import type { TrayReading } from "../reading.ts";
import { arrangementsOf, overlaps, strengthOf } from "./arrangement.ts";
import { around, middleX, middleY } from "./box.ts";
import { candidatesIn } from "./candidates.ts";
import { type Known, sceneOf } from "./scene.ts";
import { toImage } from "./view.ts";

export function readTray(picture: Picture, known: Known): TrayReading {
  const scene = sceneOf(picture, known);
  const arrangements = arrangementsOf(scene, candidatesIn(scene));
  const [best] = arrangements;
  if (!best?.pieces.length) return { pieces: [], doubtfulPieces: [], trouble: "no-tray", sure: false };
  const brightest = Math.max(...best.pieces.map(strengthOf));
  const live = best.pieces.filter((piece) => strengthOf(piece) > 0.25 * brightest);
  const { width, height } = around(live.map(({ box }) => box));
  const along = width > height ? middleX : middleY;
  const pieces = live
    .sort((a, b) => along(a.box) - along(b.box))
    .map((piece) => {
      const rival = arrangements.find(
        ({ pieces }) => !pieces.some((other) => overlaps(other, piece) && keyOf(other.shape) === keyOf(piece.shape)),
      );
      const confidence = 1 / (1 + Math.exp((rival?.score ?? 0) - best.score));
      const dim = strengthOf(piece) < 0.45 * brightest;
      return { shape: piece.shape, rect: toImage(scene.view, piece.box), confidence, alternatives: [], dim };
    });
  const doubtfulPieces = pieces.flatMap(({ confidence }, index) => (confidence < 0.85 ? [index] : []));
  return { pieces, doubtfulPieces, trouble: null, sure: doubtfulPieces.length === 0 };
}
