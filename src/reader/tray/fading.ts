// Measures of how far a piece is faded. None is reliable alone, so the network weighs them all.
import { median, sum } from "../../grid/numbers.ts";
import { type Colour, distance, shifted } from "../colour.ts";
import type { Candidate } from "./candidates.ts";

/** How far a faded colour can be from its line: in colour levels, and as a share of its contrast. */
const OFF_LINE = { levels: 2, share: 0.05 };
/** Two pieces that are faded alike say nothing of each other. */
const MOST_SHARE = 0.75;

/** A faded colour lies on the line from the ground to the full one. Null if nothing `known` has that full colour. */
export function opacityAmong(
  { colour, ground }: Candidate,
  known: readonly { readonly colour: Colour }[],
): number | null {
  const product = (a: Colour, b: Colour) =>
    sum(ground.map((level, at) => ((a[at] ?? 0) - level) * ((b[at] ?? 0) - level)));
  const shares = known.flatMap(({ colour: full }) => {
    const share = product(colour, full) / Math.max(1, product(full, full));
    const off = distance(shifted(ground, ground, full, share), colour);
    return off < OFF_LINE.levels + OFF_LINE.share * distance(colour, ground) && share > 0 && share < MOST_SHARE
      ? share
      : [];
  });
  return shares.length > 0 ? median(shares) : null;
}
