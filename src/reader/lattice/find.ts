import { type Lattice, offsetBetween, overlapOf, type Scene } from "./lattice.ts";
import { type Proposal, proposeLattices } from "./propose.ts";
import { type Survey, settle, snap, squared, survey } from "./survey.ts";

const PROPOSALS = 6;
const STRONG_PROPOSAL = 0.6;
/** The first search reads a larger picture as if it had about this many pixels a side. */
const SEARCH_SIDE = 1100;

/** From 0 to 1. */
export const strengthOf = ({ clearer, fainter, outline, regularity }: Survey): number =>
  0.2 * clearer + 0.2 * fainter + 0.15 * outline + 0.45 * regularity;

/** Lines enough to be a lattice by themselves. A fainter one needs a tray to vouch for it. */
export const isPlain = ({ fainter, regularity, extent }: Survey): boolean =>
  fainter > (extent === "board-cut-off" ? 0.45 : 0.6) && regularity > 0.25;

/** Lying so surely in this place, and not a cell away, that advice may rest on it. */
export const isFirm = ({ lead, outline, regularity }: Survey): boolean =>
  lead > 4 && outline > 0.7 && regularity > 0.22;

const isCredible = (found: Survey): boolean => strengthOf(found) > 0.4 && found.regularity > 0.15;

/** The game is likelier to be the large lattice on a page than a thumbnail of another. */
const rank = (found: Survey): number => strengthOf(found) + 0.2 * Math.log2(found.lattice.x.pitch);

/** Whether a board that has been found beyond doubt leaves a proposal no chance: it is weak, an echo, or no larger. */
function explains(found: Survey, { lattice, score }: Proposal): boolean {
  if (strengthOf(found) < 0.7 || found.extent !== "8x8") return false;
  return (
    score < STRONG_PROPOSAL || lattice.x.pitch < 1.1 * found.lattice.x.pitch || overlapOf(found.lattice, lattice) > 0.4
  );
}

/** Lattices in the picture, likeliest first. Each search is finer than the last, and runs only if asked for. */
export function* findLattices(scene: Scene): Generator<Survey[]> {
  const { width, height } = scene.picture;
  for (let bin = Math.max(1, Math.round(Math.sqrt(width * height) / SEARCH_SIDE)); bin >= 1; bin >>= 1) {
    const found: Survey[] = [];
    for (const proposal of proposeLattices(scene, bin, PROPOSALS)) {
      if (found.some((other) => explains(other, proposal))) continue;
      const lattice = settle(scene, proposal.lattice);
      if (found.some((other) => offsetBetween(other.lattice, lattice) <= 0.1)) continue;
      const surveyed = survey(scene, lattice);
      found.push(surveyed.unruled ? survey(scene, squared(lattice, surveyed.unruled)) : surveyed);
    }
    yield found.filter(isCredible).sort((a, b) => rank(b) - rank(a));
  }
}

/** Whether a board still lies exactly where it was seen before. */
export function confirmLattice(scene: Scene, lattice: Lattice): boolean {
  const found = survey(scene, lattice);
  return (
    found.extent === "8x8" &&
    isFirm(found) &&
    isCredible(found) &&
    offsetBetween(lattice, snap(scene, lattice, 0.01)) < 0.1
  );
}

/** The lattice that a box drawn by eye was meant for, or the box itself where no lines show. */
export function latticeNear(scene: Scene, box: Lattice): Lattice {
  const found = survey(scene, snap(scene, snap(scene, box, 0.12), 0.02));
  return isCredible(found) && offsetBetween(box, found.lattice) < 0.75 ? found.lattice : box;
}

/** The lattice of a board that has stayed put or slipped a little; null if there is none. */
export function refitLattice(scene: Scene, lattice: Lattice): Lattice | null {
  const found = survey(scene, snap(scene, lattice, 0.02));
  return found.extent === "8x8" && isCredible(found) && found.lead > 0 ? found.lattice : null;
}
