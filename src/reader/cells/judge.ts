import { ALL_CELLS, type Board } from "../../blast/board.ts";
import { median, quantile, ramp } from "../numbers.ts";
import { boardOf, type Clues, emptiness, familiesOf } from "./empty.ts";
import { distance, type Patch } from "./patch.ts";

export interface Judgement {
  readonly board: Board;
  readonly confidence: readonly number[];
  readonly emptyTexture: number;
}

export function judgeCells(all: readonly (Patch | null)[], clues: Clues): Judgement {
  const patches = all.filter((patch) => patch !== null);
  const score = emptiness(patches, clues);
  const ranked = familiesOf(patches)
    .map((family) => ({ ...family, score: score(family) }))
    .sort((a, b) => b.score - a.score);
  const empty = ranked[0];
  if (!empty) return { board: boardOf([]), confidence: ALL_CELLS.map(() => 0), emptyTexture: 0 };
  const away = (patch: Patch) =>
    empty.patches.includes(patch)
      ? 0
      : quantile(
          patch.middle.map((spot) => distance(spot, empty.colour)),
          0.25,
        );
  const usual = median(patches.map(away).filter((step) => step > 30)) || 80;
  const border = Math.min(40, 0.45 * usual);
  return {
    board: boardOf(patches.filter((patch) => away(patch) > border)),
    confidence: all.map((patch) => (patch ? ramp(Math.abs(away(patch) / border - 1), 0, 0.6) : 0)),
    emptyTexture: median(empty.patches.map(({ texture }) => texture)),
  };
}
