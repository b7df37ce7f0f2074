import { type Board, cellsIn } from "../blast/board.ts";
import { isFilled } from "../grid/shape.ts";
import type { Look, Samples, Swatch } from "./reading.ts";

/** Swatches kept of each kind. The stored schema allows as many. */
const MAX_SWATCHES = 24;

/** Swatches closer than this show the same thing. */
const ALIKE = 8;

/** The largest difference in any one measure. */
const swatchDistance = (a: Swatch, b: Swatch): number =>
  a.reduce((most, value, index) => Math.max(most, Math.abs(value - (b[index] ?? 0))), 0);

const resembles = (swatches: readonly Swatch[], swatch: Swatch): boolean =>
  swatches.some((other) => swatchDistance(other, swatch) < ALIKE);

/** 1 for a swatch known as a block, -1 for one known as an empty cell, and 0 for any other. */
export const recall = (look: Look | undefined, swatch: Swatch): number =>
  look ? Number(resembles(look.filled, swatch)) - Number(resembles(look.empty, swatch)) : 0;

/** Adds what a picture showed, given what its board truly held. New knowledge replaces any that it contradicts. */
export function learnLook(look: Look | null, samples: Samples, trueBoard: Board): Look {
  const seen = (filled: boolean) =>
    cellsIn(trueBoard).flatMap((cell, index) => {
      const swatch = samples.cells[index];
      return swatch && isFilled(trueBoard, cell) === filled ? [swatch] : [];
    });
  const merge = (fresh: Swatch[], old: readonly Swatch[], opposite: Swatch[]) => {
    const kept: Swatch[] = [];
    for (const swatch of [...fresh, ...old]) {
      if (!resembles(kept, swatch) && !resembles(opposite, swatch)) kept.push(swatch);
    }
    return kept.slice(0, MAX_SWATCHES);
  };
  const [empty, filled] = [seen(false), seen(true)];
  return {
    ...look,
    empty: merge(empty, look?.empty ?? [], filled),
    filled: merge(filled, look?.filled ?? [], empty),
    trayScale: look?.trayScale ?? null,
  };
}
