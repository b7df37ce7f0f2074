import { LARGEST_SIDE } from "./bitboard";
import { EVERY_PLACE } from "./plans";

/** How much each step of a search may do. A margin is how far a plan may trail the leader, as a share of its risk. */
@unmanaged
export class Effort {
  /** The plans that the network costs. */
  shortlist: i32;
  /** A piece with more places than this is tried only in corners and where it clears. */
  breadth: i32;
  /** See `shortlistPlans`. */
  haste: i32;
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
  /** The same where a combo is kept, whose plans take longer to list. */
  leastComboDanger: f32;
}

export const INSTANT: Effort = {
  shortlist: 24,
  breadth: LARGEST_SIDE > 8 ? 16 : EVERY_PLACE,
  haste: 25,
  checkedPlans: 4,
  checkedMargin: 0.15,
  checks: 160,
  playedPlans: LARGEST_SIDE > 8 ? 2 : 3,
  playedMargin: LARGEST_SIDE > 8 ? 0.08 : 0.1,
  budget: LARGEST_SIDE > 8 ? 10_000 : 18_000,
  leastDanger: LARGEST_SIDE > 8 ? 1.35 : 1,
  leastComboDanger: 1.3,
};

export const DEEP: Effort = {
  shortlist: 96,
  breadth: EVERY_PLACE,
  haste: 0,
  checkedPlans: 12,
  checkedMargin: 0.8,
  checks: 1024,
  playedPlans: 12,
  playedMargin: 0.44,
  // A node takes about twice as long on 128 bits.
  budget: LARGEST_SIDE > 8 ? 160_000 : 1_600_000,
  leastDanger: LARGEST_SIDE > 8 ? 0 : 0.6,
  leastComboDanger: 1.15,
};
