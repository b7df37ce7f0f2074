import { drawDeal, setDeal } from "../deal-sampler";
import { LATER_HASTE, LATER_SHORTLIST, LATER_SLACK } from "../efforts";
import { GRACE, goal } from "../goal";
import { deathChance, laterRisk, prepareLaterRisk, survived } from "../sampled-risk";
import { board } from "../solve";

// For the benchmark. A deal's loss is 1 if it cannot be placed, and else the risk that it leaves when played quickly.

const DEATH_CHECKS_PER_DEAL = 32;

function quickRisk(): f32 {
  return laterRisk(board, LATER_SHORTLIST, LATER_HASTE, LATER_SLACK);
}

/** The three are indexes of the catalog. */
export function lossToShapes(a: i32, b: i32, c: i32): f32 {
  goal.lookAhead(GRACE);
  setDeal(a, b, c);
  const risk = quickRisk();
  return survived ? risk : 1;
}

/** An estimate without bias of the mean of `lossToShapes` over the dealer's deals. */
export function expectedLoss(deals: i32): f32 {
  goal.lookAhead(GRACE);
  const soon = deathChance(board, DEATH_CHECKS_PER_DEAL * deals);
  let later: f32 = 0;
  prepareLaterRisk(board);
  for (let deal = 0; deal < deals; deal++) later += drawDeal() * quickRisk();
  return soon + later / <f32>deals;
}
