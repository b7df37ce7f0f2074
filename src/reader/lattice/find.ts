import { LARGEST_SIDE, SIDES } from "../../blast/variant.ts";
import { best } from "../../grid/numbers.ts";
import type { Picture } from "../picture.ts";
import { type Fit, fitOf } from "./fit.ts";
import { type Lattice, latticeIn, type MaskedPicture, offsetBetween, overlapOf, rectOf } from "./lattice.ts";
import { enlarged, settle, snapAnew, squared } from "./place.ts";
import { type Proposal, proposeLattices } from "./propose.ts";

const PROPOSALS = 6;
const STRONG_PROPOSAL = 0.6;
/** The first search reads a larger picture as if it had about this many pixels a side: 1280×800 at half size. */
const SEARCH_SIDE = 550;

/** In seams: by this much a lattice must fit better than it would a cell away. */
const FIRM_LEAD = 4;

/** From 0 to 1. */
export const strengthOf = ({ clearer, fainter, outline, regularity }: Fit): number =>
  0.2 * clearer + 0.2 * fainter + 0.15 * outline + 0.45 * regularity;

/** Lines enough to be a lattice by themselves. A fainter one needs a tray to vouch for it. */
export const isPlain = ({ fainter, regularity, extent }: Fit): boolean =>
  fainter > (extent === "cut-off" ? 0.45 : 0.6) && regularity > 0.25;

/** Fitting clearly better than it would a cell away. */
export const leads = ({ lead }: Fit): boolean => lead > FIRM_LEAD;

/** Lying so surely in this place that advice may rest on it. */
export const isFirm = (fit: Fit): boolean => leads(fit) && fit.outline > 0.7 && fit.regularity > 0.22;

const isCredible = (found: Fit): boolean => strengthOf(found) > 0.4 && found.regularity > 0.15;

/** The game is likelier to be the large lattice on a page than a thumbnail of another. */
const rank = (found: Fit): number => strengthOf(found) + 0.2 * Math.log2(found.lattice.x.pitch);

/**
 * Whether a board that has been found beyond doubt leaves a proposal no chance. To be the game instead, the proposal
 * must be strong and larger, lie elsewhere, and have room in the picture.
 */
function rulesOut(found: Fit, { lattice, score }: Proposal, { width, height }: Picture): boolean {
  if (strengthOf(found) < 0.7 || found.extent !== "whole") return false;
  return (
    score < STRONG_PROPOSAL ||
    lattice.x.pitch < 1.1 * found.lattice.x.pitch ||
    Math.max(overlapOf(found.lattice, lattice), overlapOf(lattice, found.lattice)) > 0.4 ||
    rectOf(lattice).width > Math.min(width, height)
  );
}

/** Grows a lattice that lies inside a larger board until it has that board's side. */
function fitWholeBoard(source: MaskedPicture, lattice: Lattice): Fit {
  const fit = fitOf(source, lattice);
  // A lattice that fits as well a cell away may have room to move inside a larger board.
  const mayGrow = fit.extent === "larger" || fit.extent === "longer" || (isCredible(fit) && fit.lead < FIRM_LEAD);
  if (mayGrow && lattice.side < LARGEST_SIDE) {
    const grown = fitWholeBoard(source, enlarged(source, lattice));
    const fitsBetter = grown.extent === "whole" && (isFirm(grown) || grown.lead > fit.lead + FIRM_LEAD);
    return fit.extent === "larger" || fitsBetter ? grown : fit;
  }
  return fit.unruled ? fitOf(source, squared(lattice, fit.unruled)) : fit;
}

/** Lattices in the picture, likeliest first. Each search is finer than the last, and runs only if asked for. */
export function* findLattices(source: MaskedPicture): Generator<Fit[]> {
  const { width, height } = source.picture;
  for (let bin = Math.max(1, Math.round(Math.sqrt(width * height) / SEARCH_SIDE)); bin >= 1; bin >>= 1) {
    const found: Fit[] = [];
    for (const proposal of proposeLattices(source, bin, PROPOSALS)) {
      if (found.some((other) => rulesOut(other, proposal, source.picture))) continue;
      const lattice = settle(source, proposal.lattice);
      if (found.some((other) => offsetBetween(other.lattice, lattice) <= 0.1)) continue;
      found.push(fitWholeBoard(source, lattice));
    }
    yield found.filter(isCredible).sort((a, b) => rank(b) - rank(a));
  }
}

/** Whether a board still lies exactly where it was seen before. */
export function confirmLattice(source: MaskedPicture, lattice: Lattice): boolean {
  const found = fitOf(source, lattice);
  return (
    found.extent === "whole" &&
    isFirm(found) &&
    isCredible(found) &&
    offsetBetween(lattice, snapAnew(source, lattice)) < 0.1
  );
}

/** The lattice that a box drawn by eye was meant for, of whichever side fits best, or the box itself where no lines show. */
export function latticeNear(source: MaskedPicture, box: Lattice): Lattice {
  const fits = SIDES.map((side) => fitOf(source, snapAnew(source, latticeIn(rectOf(box), side), 0.12)));
  const near = fits.filter((fit) => isCredible(fit) && offsetBetween(box, fit.lattice) < 0.75);
  // A loose box can also snap to all but one row and column of the board.
  return best(near, (fit) => strengthOf(fit) + Number(fit.extent === "whole"))?.lattice ?? box;
}

/** The lattice of a board that has stayed put or slipped a little; null if there is none. */
export function refitLattice(source: MaskedPicture, lattice: Lattice): Lattice | null {
  const found = fitOf(source, snapAnew(source, lattice));
  return found.extent === "whole" && isCredible(found) && found.lead > 0 ? found.lattice : null;
}
