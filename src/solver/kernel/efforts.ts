import { LARGEST_SIDE } from "./bitboard";
import { EVERY_PLACE } from "./plans";
import { LONGEST_SHORTLIST } from "./shortlist";

/** How much each step of a search may do. A margin is how far a plan may trail the leader, as a share of its risk. */
@unmanaged
export class Effort {
  /** The plans that the network costs. */
  shortlist: i32;
  /** A piece with more places than this is tried only in corners and where it clears. */
  breadth: i32;
  /** The best plans, which are tested against sampled next deals. */
  checkedPlans: i32;
  checkedMargin: f32;
  /** The deals of that test, for each unit of danger. */
  checks: f32;
  /** The best of those, which play sampled deals. */
  playedPlans: i32;
  playedMargin: f32;
  /** The nodes that they may search, for each unit of danger above `leastDanger`. */
  budget: f32;
  leastDanger: f32;
}

export const INSTANT: Effort = {
  shortlist: LARGEST_SIDE > 8 ? 128 : 64,
  breadth: LARGEST_SIDE > 8 ? 24 : EVERY_PLACE,
  checkedPlans: 6,
  checkedMargin: 0.35,
  checks: 256,
  playedPlans: 3,
  playedMargin: 0.1,
  budget: 20_000,
  leastDanger: 1.3,
};

export const DEEP: Effort = {
  shortlist: LONGEST_SHORTLIST,
  breadth: EVERY_PLACE,
  checkedPlans: 12,
  checkedMargin: 0.8,
  checks: 1024,
  playedPlans: 12,
  playedMargin: 0.44,
  budget: 350_000,
  leastDanger: 0,
};
