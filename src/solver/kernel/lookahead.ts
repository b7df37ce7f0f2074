import { NONE } from "./bitboard";
import { Contender, checkNextDeal, contenderAt, contenderCount, keepClose, openContest } from "./contest";
import { drawDeal } from "./deal-sampler";
import { Effort } from "./effort";
import { LATER_HASTE, LATER_SHORTLIST, LATER_SLACK, NETWORK_DEALS } from "./efforts";
import { DEATH, goal } from "./goal";
import { evaluate, risk } from "./network";
import { work } from "./ranking";
import { breakChance, laterRisk, prepareLaterRisk } from "./sampled-risk";
import { Candidate } from "./shortlist";

// Chooses among the costed shortlist by sampling deals. A wrong choice costs in proportion to the risk,
// so more danger earns more work.

/** What is left of the margin after each round. */
const NARROWING: f32 = 0.55;
const BREAK_CHECKS = 256;
const FIRST_DEALS = 12;
const MOST_DEALS = 1536;
const GREATEST_DANGER: f32 = 4;

/**
 * The root of the leader's risk over the empty board's, so that time is spent alike for every variant and dealer.
 * The empty board is the safest from death but not for a combo, so only its death counts, magnified as the combo is.
 */
function dangerOfLeader(): f32 {
  evaluate(NONE);
  const safest = risk(DEATH) * max<f32>(1, goal.comboShare);
  return min(sqrt(contenderAt(0).plan.risk / safest), GREATEST_DANGER);
}

function playDeal(): void {
  const weight = drawDeal();
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = contenderAt(rank);
    goal.lookAhead(contender.plan.left);
    contender.later += weight * laterRisk(contender.plan.board, LATER_SHORTLIST, LATER_HASTE, LATER_SLACK);
  }
}

function updateCost(contender: Contender, deals: f32): void {
  const sampled = contender.soon + contender.later / deals;
  contender.cost = contender.plan.cost + ((sampled - contender.plan.risk) * deals) / (deals + NETWORK_DEALS);
}

/**
 * Monte Carlo search: the close plans all play the same sampled deals. After each round the worse ones
 * drop out, and the next round is as long as all before it. The next deal must have been checked.
 */
function playRounds(firstMargin: f32, budget: f32): void {
  const end = work + <i64>budget;
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = contenderAt(rank);
    goal.lookAhead(contender.plan.left);
    contender.soon += goal.breakCost * breakChance(contender.plan.board, BREAK_CHECKS);
  }
  prepareLaterRisk(contenderAt(0).plan.board);
  for (let deals = 0, margin = firstMargin; contenderCount > 1 && work < end && deals < MOST_DEALS; ) {
    for (const last = max(FIRST_DEALS, 2 * deals); deals < last && work < end; deals++) playDeal();
    for (let rank = 0; rank < contenderCount; rank++) updateCost(contenderAt(rank), <f32>deals);
    margin *= NARROWING;
    keepClose(max(2, (2 * contenderCount + 1) / 3), margin);
  }
}

/** The best plan of the shortlist, which must not be empty. It may change the goal and the tray. */
export function lookAhead(effort: Effort): Candidate {
  openContest(effort.checkedPlans, effort.checkedMargin);
  if (contenderCount === 1) return contenderAt(0).plan;
  const danger = dangerOfLeader();
  checkNextDeal(<i32>(effort.checks * max<f32>(1, danger)));
  keepClose(effort.playedPlans, effort.playedMargin);
  const budget = effort.budget * (danger - (goal.comboShare > 0 ? effort.leastComboDanger : effort.leastDanger));
  if (contenderCount > 1 && budget > 0) playRounds(effort.playedMargin, budget);
  return contenderAt(0).plan;
}
