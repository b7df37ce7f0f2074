import { groupOf } from "../../blast/pieces.ts";
import { best } from "../../grid/numbers.ts";
import { grown } from "../../grid/rect.ts";
import { align } from "./align.ts";
import { overlaps } from "./box.ts";
import { type Candidate, candidatesIn, fillTray, isClearCut, isDot, readingsOf, standingOf } from "./candidates.ts";
import { outlinesOf } from "./outlines.ts";
import { probeRow, trimmed } from "./probe.ts";
import type { TrayScene } from "./scene.ts";
import { unreadBoxesIn } from "./slots.ts";
import type { Box } from "./view.ts";

/** All that may be a piece in one part of the picture. */
export interface Search {
  readonly scene: TrayScene;
  readonly outlines: readonly Box[];
  readonly candidates: readonly Candidate[];
}

/** Limits on `Evidence` for a candidate by whose shading others are looked for. */
const MODEL = { outline: 0.2, solid: 0.75, clutter: 0.35, emptyContrast: 0.6, alike: 0.7 };
/** In standing: what repeating cells add to a model's, and what clutter takes. */
const MODEL_WEIGHT = { repeats: 5, clutter: 8 };
/** As shares of a traced pitch: the room around the tracing, and how far the true pitch can be from it. */
const TRACED = { room: 0.06, error: 0.03 };

const mayBeModel = (piece: Candidate): boolean =>
  !piece.larger &&
  piece.outline > MODEL.outline &&
  piece.solid > MODEL.solid &&
  piece.clutter < MODEL.clutter &&
  piece.emptyContrast < MODEL.emptyContrast &&
  (isDot(piece) || piece.alike > MODEL.alike) &&
  groupOf(piece.shape) !== undefined;

/** Reads the outlines. Unless they fill the tray, the best piece then shows what to look for in the other slots. */
export function search(scene: TrayScene): Search {
  const outlines = outlinesOf(scene);
  const candidates = candidatesIn(scene, outlines);
  const clearCut = candidates.filter(isClearCut);
  const model = best(
    candidates.filter(mayBeModel),
    (piece) => standingOf(scene, piece) + MODEL_WEIGHT.repeats * piece.repeats - MODEL_WEIGHT.clutter * piece.clutter,
  );
  if (!model || fillTray(scene, clearCut)) return { scene, outlines, candidates };
  const known = [model, ...clearCut].filter(
    ({ box }, index, all) => !all.slice(0, index).some((other) => overlaps(box, other.box)),
  );
  // A faint piece may match one model and not another. While following, a free slot is too usual to try them all.
  const models = scene.trayKnown && !scene.freshDeal ? [model] : known.slice(0, 2);
  const traced = models
    .flatMap((by) => probeRow(scene, by, known))
    .map(({ box, shape, pitch }) => ({ box: grown(box, TRACED.room * pitch), shape, pitch }));
  const probed = traced
    .filter(({ shape }) => groupOf(shape))
    .map(({ box, shape, pitch }) =>
      align(scene.view, box, shape, (1 - TRACED.error) * pitch, (1 + TRACED.error) * pitch),
    )
    .flatMap((grid) => readingsOf(scene, grid, "probe"));
  const missed = [
    ...traced.map(({ box }) => box),
    ...unreadBoxesIn(scene, outlines, known).map((box) => trimmed(box, model.pitch)),
  ];
  return { scene, outlines, candidates: candidatesIn(scene, missed, [...candidates, ...probed]) };
}
