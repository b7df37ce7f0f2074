/** As a slack: the network costs the whole shortlist. */
export const ANY_SLACK = 1 << 20;

/** How much each step of a search may do. A margin is how far a plan may trail the leader, as a share of its risk. */
@unmanaged
export class Effort {
  /** The plans that the network costs. */
  shortlist: i32;
  /** A piece with more places than this is tried only in corners and where it clears. */
  breadth: i32;
  /** See `shortlistPlans`. */
  haste: i32;
  /** See `costPlans`. */
  slack: i32;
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
