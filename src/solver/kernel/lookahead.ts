import { Contender, checkNextDeal, contenderAt, contenderCount, keepClose, openContest } from "./contest";
import { goal } from "./goal";
import { breakChance, favourTelling, laterRisk } from "./outlook";
import { work } from "./ranking";
import { Candidate } from "./shortlist";
import { drawDeal } from "./urn";

// The two ways to choose among the costed shortlist. A wrong choice costs in proportion to the risk,
// so in both more danger earns more work.

const GLANCE_CONTENDERS = 6;
const GLANCE_MARGIN: f32 = 0.35;
/** On safer boards the network's guess is better than a small sample. */
const GLANCE_FROM_RISK: f32 = 0.015;
const GLANCE_CHECKS: f32 = 128;

const CONTENDERS = 12;
const FIRST_MARGIN: f32 = 0.8;
/** What is left of the margin after each round. */
const NARROWING: f32 = 0.55;
const DEATH_CHECKS: f32 = 512;
const BREAK_CHECKS = 256;
const FIRST_DEALS = 12;
const MOST_DEALS = 1536;
/** The network's own view counts as this many deals. */
const NETWORK_DEALS: f32 = 16;
/** In nodes of the search, at a danger of 1. */
const WORK_BUDGET: f32 = 250_000;

const USUAL_RISK: f32 = 0.02;
const GREATEST_DANGER: f32 = 4;

function danger(): f32 {
  return min(sqrt(contenderAt(0).plan.risk / USUAL_RISK), GREATEST_DANGER);
}

/** Only asks whether the next deal fits, which takes microseconds. */
export function glanceAhead(): Candidate {
  openContest(GLANCE_CONTENDERS, GLANCE_MARGIN);
  if (contenderCount > 1 && contenderAt(0).plan.risk > GLANCE_FROM_RISK) checkNextDeal(<i32>(GLANCE_CHECKS * danger()));
  return contenderAt(0).plan;
}

function playDeal(): void {
  const weight = drawDeal();
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = contenderAt(rank);
    goal.lookAhead(contender.plan.left);
    contender.later += weight * laterRisk(contender.plan.board);
  }
}

function settle(contender: Contender, deals: f32): void {
  const seen = contender.soon + contender.later / deals;
  contender.cost = contender.plan.cost + ((seen - contender.plan.risk) * deals) / (deals + NETWORK_DEALS);
}

/**
 * Monte Carlo search: the close plans all play the same sampled deals. After each round the worse ones
 * drop out, and the next round is as long as all before it. It changes the goal and the tray.
 */
export function lookAhead(): Candidate {
  openContest(CONTENDERS, FIRST_MARGIN);
  if (contenderCount === 1) return contenderAt(0).plan;
  const end = work + <i64>(WORK_BUDGET * danger());
  checkNextDeal(<i32>(DEATH_CHECKS * max<f32>(1, danger())));
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = contenderAt(rank);
    goal.lookAhead(contender.plan.left);
    contender.soon += goal.breakCost * breakChance(contender.plan.board, BREAK_CHECKS);
  }

  favourTelling(contenderAt(0).plan.board);
  let margin = FIRST_MARGIN * NARROWING;
  keepClose(CONTENDERS, margin);
  for (let deals = 0; contenderCount > 1 && work < end && deals < MOST_DEALS; ) {
    for (const last = max(FIRST_DEALS, 2 * deals); deals < last && work < end; deals++) playDeal();
    for (let rank = 0; rank < contenderCount; rank++) settle(contenderAt(rank), <f32>deals);
    margin *= NARROWING;
    keepClose(max(2, (2 * contenderCount + 1) / 3), margin);
  }
  return contenderAt(0).plan;
}
