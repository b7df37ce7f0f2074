import { TRAY_SLOTS } from "../../blast/position.ts";
import { best } from "../../grid/numbers.ts";
import type { Picture } from "../picture.ts";
import { type Arrangement, arrangementsOf } from "./arrangement.ts";
import { type Candidate, candidatesIn, isPlain } from "./candidates.ts";
import { isClear } from "./clear.ts";
import { outlinesOf } from "./outlines.ts";
import { probeRow, trimmed } from "./probe.ts";
import { type Known, scenesOf, type TrayScene } from "./scene.ts";
import { outlineOf, similarPiece } from "./similar.ts";
import { type Search, strangersIn } from "./slots.ts";

interface Found extends Search {
  readonly arrangements: readonly Arrangement[];
}

/** The score below which a candidate is too poor to find others by. */
const LEAST_MODEL = 2;

/** Looks on the likeliest side of the board first, and all around only if no plain piece is there. */
export function findTray(picture: Picture, known: Known): Found {
  const [first, ...wider] = scenesOf(picture, known);
  let found = search(first);
  for (const scene of wider) {
    const { cell } = found.scene;
    if (found.tray.some((piece) => isPlain(piece) && piece.place > -1 && piece.pitch > 0.3 * cell)) break;
    found = search(scene);
  }
  return found;
}

function search(makeScene: () => TrayScene): Found {
  const scene = makeScene();
  const outlines = outlinesOf(scene);
  const arrange = (candidates: readonly Candidate[]): Found => {
    const arrangements = arrangementsOf(scene, candidates);
    return { scene, outlines, candidates, arrangements, tray: arrangements[0]?.pieces ?? [] };
  };
  const found = arrange(candidatesIn(scene, outlines));
  const plain = found.tray.filter((piece) => isPlain(piece) && isClear(scene, piece));
  // One good piece shows what to look for in the other slots.
  const model = best(found.tray, ({ score }) => score);
  if (!model || model.score < LEAST_MODEL || plain.length === TRAY_SLOTS) return found;
  // A faint piece may match one model and not another. While following, a free slot is too usual to try them all.
  const models = scene.trayKnown && !scene.freshDeal ? [model] : [...new Set([model, ...plain])];
  const traced = models.flatMap((by) => probeRow(scene, by, [model, ...plain]).map((tracing) => ({ by, tracing })));
  const missed = [
    ...traced.map(({ tracing }) => outlineOf(tracing)),
    ...strangersIn({ ...found, tray: plain }).map((box) => trimmed(box, model.pitch)),
  ];
  if (missed.length === 0) return found;
  const similar = traced.flatMap(({ by, tracing }) => similarPiece(scene, by, tracing) ?? []);
  return arrange(candidatesIn(scene, missed, [...found.candidates, ...similar]));
}
