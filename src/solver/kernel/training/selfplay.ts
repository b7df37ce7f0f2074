import { Board, NONE } from "../bitboard";
import { shareBands } from "../catalog";
import { drawDeal } from "../deal-sampler";
import { DEATH, GRACE, goal } from "../goal";
import { randomBelow, randomUnit } from "../random";
import { cheapest } from "../ranking";
import { breakChance, deathChance, laterRisk, prepareLaterRisk, survived } from "../sampled-risk";
import { Candidate, candidateAt, listLength } from "../shortlist";

// Plays on from board to board, and works out the target of each. The next board is one that
// the target's own searches reached, so playing costs nothing more.

const DEATH_CHECKS = 64;
const BREAK_CHECKS = 32;
const DEALS_PLAYED = 2;
const DANGER_PERCENT = 50;
const EXPLORING_PERCENT = 35;
const EXPLORING_RIVALS = 2;

/** A board with what the network should say of it. */
@unmanaged
export class Example {
  board: Board;
  shareBands: u64;
  output: i32;
  target: f32;
  nextDeal: f32;
}

let board = NONE;
let left = GRACE;

let shortlist = 0;
let haste = 0;
let slack = 0;

/** How a label's deals are solved: see `costPlans`. */
export function setLabelSearch(withShortlist: i32, withHaste: i32, withSlack: i32): void {
  shortlist = withShortlist;
  haste = withHaste;
  slack = withSlack;
}

export function startGame(keepsCombo: bool, threeMoves: bool): void {
  goal.threeMoves = threeMoves;
  goal.comboShare = keepsCombo ? 1 : 0;
  board = NONE;
  left = GRACE;
}

/**
 * The plan to play on from. Some are worse than the best, or the network would never learn the boards that it must
 * reject.
 */
function explored(): Candidate {
  if (randomBelow(100) >= EXPLORING_PERCENT) return cheapest();
  let best = candidateAt(randomBelow(listLength));
  for (let round = 1; round < EXPLORING_RIVALS; round++) {
    const rival = candidateAt(randomBelow(listLength));
    if (rival.cost < best.cost) best = rival;
  }
  return best;
}

/** Labels the current board, and moves on to a board that one of its sampled deals leaves. */
export function labelAndMoveOn(example: Example): void {
  const here = board;
  goal.lookAhead(left);
  example.board = here;
  example.shareBands = shareBands;
  example.output = goal.comboShare > 0 ? goal.comboOutput(left) : DEATH;
  example.nextDeal = deathChance(here, DEATH_CHECKS);
  const soon = example.nextDeal + goal.breakCost * breakChance(here, BREAK_CHECKS);

  // Following a deal whatever its weight leads to harder boards than real play would.
  const seeksDanger = randomBelow(100) < DANGER_PERCENT;
  let later: f32 = 0;
  let followed: f32 = 0;
  board = NONE;
  left = GRACE;
  prepareLaterRisk(here);
  for (let deal = 0; deal < DEALS_PLAYED; deal++) {
    const weight = drawDeal();
    later += weight * laterRisk(here, shortlist, haste, slack);
    const odds: f32 = !survived ? 0 : seeksDanger ? <f32>1 : weight;
    followed += odds;
    if (randomUnit() * followed >= odds) continue;
    const next = explored();
    board = next.board;
    left = next.left;
  }
  example.target = soon + later / <f32>DEALS_PLAYED;
}
