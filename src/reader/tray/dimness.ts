import { placesFor } from "../../blast/board.ts";
import { TRAY_SLOTS } from "../../blast/position.ts";
import { best, median, sum } from "../../grid/numbers.ts";
import { cellsOf } from "../../grid/shape.ts";
import { type Colour, chromaOf, distance, shifted } from "../colour.ts";
import type { Candidate } from "./candidates.ts";
import { depthOf, LEAST_DEPTH, reliefOf } from "./patch.ts";
import type { TrayScene } from "./scene.ts";
import { cellPatch } from "./trace.ts";

/** What a piece's strength says about whether it can still be played. */
export interface Presence {
  readonly live: boolean;
  readonly dim: boolean;
  readonly certain: boolean;
}

/** Below `trace` a piece is a leftover or a decoration, and above `full` it is merely of a quiet colour. */
const OPACITY = { trace: 0.17, full: 0.5 };

/**
 * Games fade a used piece further than one that is held or does not fit. Below `surely` it is used, and below `likely`
 * that is the better guess. A rough opacity tends to be too low, so it must be lower to say as much.
 */
const USED = { exact: { surely: 0.29, likely: 0.33 }, rough: { surely: 0.22, likely: 0.3 } };

/** Above this, a dim piece that does not fit is dim for that reason. */
const UNFIT = 0.33;

/** A chroma below this is no hue at all. */
const GREY = 16;

/** With no block to compare it with, a piece is held against one of this strength. */
const MODEST_STRENGTH = 110;

export function presenceOf(scene: TrayScene, piece: Candidate, tray: readonly Candidate[]): Presence {
  const others = tray.filter((other) => other !== piece);
  const exact = exactOpacity(piece, [...others, ...scene.blocks]);
  const opacity = looksWhole(scene, piece, others)
    ? 1
    : Math.max(piece.leastOpacity, exact ?? roughOpacity(piece, others));
  const used = USED[exact === null ? "rough" : "exact"];
  if (scene.freshDeal && tray.length === TRAY_SLOTS && opacity >= OPACITY.trace)
    return { live: true, dim: opacity <= OPACITY.full, certain: true };
  if (opacity < OPACITY.trace) return { live: false, dim: true, certain: !mayBeGreyedOut(scene, piece) };
  const isGrey =
    !piece.onBoard && isGreyed(piece) && [...others, ...scene.blocks].some(({ colour }) => chromaOf(colour) > 70);
  if (opacity > OPACITY.full && !isGrey) return { live: true, dim: false, certain: true };
  if (scene.dimMeans === "used") return { live: false, dim: true, certain: true };
  if (!fits(scene, piece)) {
    // A used piece need not fit either.
    const isLive = scene.dimMeans === "live" || opacity > used.surely;
    return { live: isLive, dim: true, certain: scene.dimMeans === "live" || opacity > UNFIT };
  }
  if (scene.dimMeans === "live") return { live: opacity > USED.rough.surely, dim: true, certain: true };
  return { live: opacity > used.likely, dim: true, certain: opacity < used.surely || opacity > 0.8 };
}

const fits = ({ filled }: TrayScene, { shape }: Candidate): boolean => placesFor(filled, shape).length > 0;

/** A piece that is greyed because it does not fit can all but vanish on a grey ground, whatever its opacity. */
export const mayBeGreyedOut = (scene: TrayScene, piece: Candidate): boolean =>
  scene.dimMeans !== "used" && chromaOf(piece.colour) < Math.max(GREY, chromaOf(piece.ground)) && !fits(scene, piece);

/** Fading flattens a block's light and shade. A colour that is close to the ground's does not. */
function looksWhole({ view }: TrayScene, piece: Candidate, others: readonly Candidate[]): boolean {
  const stronger = others.filter(({ strength }) => strength > piece.strength);
  const deepest = best(stronger, ({ relief }) => depthOf(relief));
  if (piece.onBoard || !deepest || depthOf(deepest.relief) <= LEAST_DEPTH) return piece.onBoard;
  // One piece may have been traced inside its bevels and the other around them.
  const { box, shape, pitch } = piece;
  const side = (pitch * deepest.side) / deepest.pitch;
  const depths = cellsOf(shape).map(({ row, col }) =>
    depthOf(reliefOf(cellPatch(view, box.x + (col + 0.5) * pitch, box.y + (row + 0.5) * pitch, side))),
  );
  return Math.max(depthOf(piece.relief), median(depths)) > 0.7 * depthOf(deepest.relief);
}

/** A faded colour lies on the line from the ground to the full one. Null if no block or piece has that colour. */
function exactOpacity({ colour, ground }: Candidate, known: readonly { readonly colour: Colour }[]): number | null {
  const product = (a: Colour, b: Colour) =>
    sum(ground.map((level, at) => ((a[at] ?? 0) - level) * ((b[at] ?? 0) - level)));
  const shares = known.flatMap(({ colour: full }) => {
    const share = product(colour, full) / Math.max(1, product(full, full));
    const isOnLine = distance(shifted(ground, ground, full, share), colour) < 2 + 0.05 * distance(colour, ground);
    // Two pieces that are faded alike say nothing of each other.
    return isOnLine && share > 0 && share < 0.75 ? [share] : [];
  });
  return shares.length > 0 ? median(shares) : null;
}

function roughOpacity(piece: Candidate, others: readonly Candidate[]): number {
  const strongest = Math.max(0, ...others.map(({ strength }) => strength));
  const byTray = piece.strength / Math.max(strongest, piece.opacity === null ? MODEST_STRENGTH : 1);
  return Math.min(byTray, piece.opacity ?? 1);
}

/** A grey piece that is also see-through takes on some of the ground's hue, and no other. */
function isGreyed({ colour, ground }: Candidate): boolean {
  const share = chromaOf(colour) / Math.max(1, chromaOf(ground));
  const tint = (one: Colour, by: number): Colour => [0, by * (one[1] - one[0]), by * (one[2] - one[0])];
  return chromaOf(colour) < GREY || (share < 0.7 && distance(tint(colour, 1), tint(ground, share)) < 8);
}
