import { ANY_SLACK, Effort } from "./effort";
import { EVERY_PLACE } from "./plans";

// efforts.ts explains these. Here a node takes about twice as long, and the networks make no trials.

export const EVALUATION_WORK = 40;
export const NETWORK_DEALS: f32 = 16;

export const LATER_SHORTLIST = 8;
export const LATER_HASTE = 80;
export const LATER_SLACK = ANY_SLACK;
export const QUICK_SHORTLIST = 16;
export const QUICK_SLACK = ANY_SLACK;

export const INSTANT: Effort = {
  shortlist: 24,
  breadth: 16,
  haste: 25,
  slack: ANY_SLACK,
  checkedPlans: 4,
  checkedMargin: 0.15,
  checks: 160,
  playedPlans: 2,
  playedMargin: 0.08,
  budget: 10_000,
  leastDanger: 1.35,
  leastComboDanger: 1.3,
};

export const DEEP: Effort = {
  shortlist: 96,
  breadth: EVERY_PLACE,
  haste: 0,
  slack: ANY_SLACK,
  checkedPlans: 12,
  checkedMargin: 0.8,
  checks: 1024,
  playedPlans: 12,
  playedMargin: 0.44,
  budget: 160_000,
  leastDanger: 0,
  leastComboDanger: 1.15,
};
