import { goal } from "./goal";
import { breakChance, deathChance, favourTelling, laterRisk } from "./outlook";
import { seedRandom } from "./random";
import { takeCheapest, work } from "./ranking";
import { CANDIDATE_BYTES, Candidate, listLength } from "./shortlist";
import { drawDeal } from "./urn";

// Monte Carlo search. The plans that the network finds close all play the same sampled deals.
// After each round the worse ones drop out, and the next round is twice as long.

const MOST_CONTENDERS = 10;
const NETWORK_DEALS = 12;
const FIRST_MARGIN: f32 = 1;
const WORK_BUDGET: f32 = 100000;
const FIRST_DEALS = 16;
const DEATH_CHECKS = 768;
const BREAK_CHECKS = 256;

const contenders = memory.data(MOST_CONTENDERS * CANDIDATE_BYTES, 16);
const trials = memory.data(MOST_CONTENDERS * offsetof<Trial>(), 4);
/** The trials still running, cheapest first. */
const order = memory.data(MOST_CONTENDERS * 4, 4);

@unmanaged
class Trial {
  plan: Candidate;
  /** The chances of a death or a lost combo in the next deal. */
  soon: f32;
  /** The weighted sum of `laterRisk`. */
  later: f32;
  cost: f32;

  /** The network's own view counts as a number of deals. */
  settle(deals: i32): void {
    const seen = this.soon + this.later / <f32>deals;
    this.cost = this.plan.cost + ((seen - this.plan.risk) * <f32>deals) / <f32>(deals + NETWORK_DEALS);
  }
}

function trialAt(rank: i32): Trial {
  return load<Trial>(rank << 2, order);
}

/** How many of the first `count` cost at most `margin` times the leader's risk more than the leader. */
function countClose(count: i32, margin: f32): i32 {
  const limit = trialAt(0).cost + margin * trialAt(0).plan.risk;
  let close = 1;
  while (close < count && trialAt(close).cost <= limit) close++;
  return close;
}

function sortTrials(count: i32): void {
  for (let next = 1; next < count; next++) {
    const trial = trialAt(next);
    let rank = next;
    for (; rank > 0 && trialAt(rank - 1).cost > trial.cost; rank--) store<Trial>(rank << 2, trialAt(rank - 1), order);
    store<Trial>(rank << 2, trial, order);
  }
}

function enterTrials(): i32 {
  const count = min(listLength, MOST_CONTENDERS);
  for (let rank = 0; rank < count; rank++) {
    const trial = changetype<Trial>(trials + rank * offsetof<Trial>());
    trial.plan = changetype<Candidate>(contenders + rank * CANDIDATE_BYTES);
    takeCheapest(trial.plan);
    trial.cost = trial.plan.cost;
    trial.later = 0;
    store<Trial>(rank << 2, trial, order);
  }
  return countClose(count, FIRST_MARGIN);
}

function playDeal(count: i32): void {
  const weight = drawDeal();
  for (let rank = 0; rank < count; rank++) {
    const trial = trialAt(rank);
    goal.lookAhead(trial.plan.left);
    trial.later += weight * laterRisk(trial.plan.board);
  }
}

/** The best plan of the costed shortlist. It changes the goal and the tray. */
export function lookAhead(): Candidate {
  let count = enterTrials();
  const leader = trialAt(0).plan;
  if (count === 1) return leader;

  seedRandom(leader.board);
  for (let rank = 0; rank < count; rank++) {
    const trial = trialAt(rank);
    goal.lookAhead(trial.plan.left);
    const board = trial.plan.board;
    trial.soon = deathChance(board, DEATH_CHECKS) + goal.breakCost * breakChance(board, BREAK_CHECKS);
  }

  // A wrong choice costs in proportion to the risk, so more danger earns more work.
  const end = work + <i64>(WORK_BUDGET * sqrt(min<f32>(leader.risk * 100, 16)));
  favourTelling(leader.board);
  let deals = 0;
  let margin = FIRST_MARGIN;
  for (let goalDeals = FIRST_DEALS; count > 1 && work < end && goalDeals <= 1024; goalDeals *= 2) {
    for (; deals < goalDeals && work < end; deals++) playDeal(count);
    for (let rank = 0; rank < count; rank++) trialAt(rank).settle(deals);
    sortTrials(count);
    margin /= 2;
    count = countClose(max(2, (count * 2 + 1) / 3), margin);
  }
  return trialAt(0).plan;
}
