import { contrastsOf } from "../../../src/reader/cells/contrast.ts";
import { findEmpties } from "../../../src/reader/cells/empty.ts";
import { featuresOf } from "../../../src/reader/cells/features.ts";
import type { Question } from "../network/fit.ts";
import type { Example } from "./examples.ts";

/** Blank cells, the cells of other games and those beside a dialog teach little, so only some are kept. */
const BLANK_STEP = 12;
const DULL_EVERY = 7;

/** The lessons in a board's cells. None where blocks were taken for the empty cells, as every feature is then upside down. */
export function lessonsIn({ patches, clues, answers }: Example): Question[] {
  const empties = findEmpties(patches, clues);
  const mistaken = empties.members.filter((patch) => answers[patches.indexOf(patch)]?.[0]);
  if (mistaken.length > empties.members.length / 2) return [];
  const contrasts = contrastsOf(patches, empties.members);
  return featuresOf(contrasts, empties, clues).flatMap((features, index) => {
    const [cell, truth] = [contrasts.cells[index], answers[index]];
    if (!cell || !truth) return [];
    const isDull =
      truth[2] ||
      (truth[0] === null && truth[3] === null) ||
      (!truth[1] && !truth[3] && Math.max(...cell.steps) < BLANK_STEP);
    return isDull && index % DULL_EVERY > 0 ? [] : { features: Float32Array.from(features), answers: truth };
  });
}
