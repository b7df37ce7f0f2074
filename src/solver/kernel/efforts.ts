import { ANY_SLACK, Effort } from "./effort";
import { EVERY_PLACE } from "./plans";

// The limits on 8×8. efforts.wide.ts has those of the larger boards.

/** An evaluation takes about as long as this many nodes of the search. */
export const EVALUATION_WORK = 300;
/** The network's own view of a board counts as this many sampled deals. */
export const NETWORK_DEALS: f32 = 40;

// How look-ahead solves a sampled deal, as `costPlans` takes it. More deals are worth more than more plans.
export const LATER_SHORTLIST = 4;
export const LATER_HASTE = 40;
export const LATER_SLACK = 8;
// The same for a refilled tray.
export const QUICK_SHORTLIST = 12;
export const QUICK_SLACK = 16;

export const INSTANT: Effort = {
  shortlist: 24,
  breadth: EVERY_PLACE,
  haste: 25,
  slack: 48,
  checkedPlans: 4,
  checkedMargin: 0.2,
  checks: 240,
  playedPlans: 3,
  playedMargin: 0.15,
  budget: 70_000,
  leastDanger: 1.6,
  leastComboDanger: 2.2,
};

export const DEEP: Effort = {
  shortlist: 96,
  breadth: EVERY_PLACE,
  haste: 0,
  slack: ANY_SLACK,
  checkedPlans: 12,
  checkedMargin: 0.5,
  checks: 1024,
  playedPlans: 12,
  playedMargin: 0.3,
  budget: 2_200_000,
  leastDanger: 0.6,
  leastComboDanger: 1.15,
};
