import { keyOf } from "./bitboard";
import { NEXT_DEAL } from "./goal";
import { evaluate, risk } from "./network";
import { seedRandom } from "./random";
import { takeCheapest } from "./ranking";
import { deathChance } from "./sampled-risk";
import { CANDIDATE_BYTES, Candidate, listLength } from "./shortlist";

// The best plans of the shortlist, set aside so that sampled deals can correct their costs.

const MOST_CONTENDERS = 16;
/** A board whose next deal is worse than the network thought tends to be worse after it too. */
const CORRECTION_GAIN: f32 = 1.1;

@unmanaged
export class Contender {
  plan: Candidate;
  /** The sampled chance of a death, and then of a lost combo too, in the next deal. */
  soon: f32;
  /** The weighted sum of `laterRisk` over the deals played. */
  later: f32;
  cost: f32;
}

const plans = memory.data(MOST_CONTENDERS * CANDIDATE_BYTES, 16);
const contenders = memory.data(MOST_CONTENDERS * offsetof<Contender>(), 4);
const order = memory.data(MOST_CONTENDERS * 4, 4);

/** How many are still in. The leader is at rank 0. */
export let contenderCount = 0;

export function contenderAt(rank: i32): Contender {
  return load<Contender>(rank << 2, order);
}

function sortContenders(): void {
  for (let next = 1; next < contenderCount; next++) {
    const contender = contenderAt(next);
    let rank = next;
    for (; rank > 0 && contenderAt(rank - 1).cost > contender.cost; rank--) {
      store<Contender>(rank << 2, contenderAt(rank - 1), order);
    }
    store<Contender>(rank << 2, contender, order);
  }
}

/** Ranks them anew, and keeps up to `most` that cost no more than `margin` times the leader's risk above the leader. */
export function keepClose(most: i32, margin: f32): void {
  sortContenders();
  const limit = contenderAt(0).cost + margin * contenderAt(0).plan.risk;
  let close = 1;
  while (close < min(most, contenderCount) && contenderAt(close).cost <= limit) close++;
  contenderCount = close;
}

/** The shortlist must be costed and not empty. */
export function openContest(most: i32, margin: f32): void {
  contenderCount = min(listLength, min(most, MOST_CONTENDERS));
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = changetype<Contender>(contenders + rank * offsetof<Contender>());
    contender.plan = changetype<Candidate>(plans + rank * CANDIDATE_BYTES);
    takeCheapest(contender.plan);
    contender.cost = contender.plan.cost;
    contender.later = 0;
    store<Contender>(rank << 2, contender, order);
  }
  keepClose(most, margin);
}

/** Replaces the network's guess at the very next deal, which is its weakest, by a count over sampled deals. */
export function checkNextDeal(deals: i32): void {
  const seed = keyOf(contenderAt(0).plan.board);
  for (let rank = 0; rank < contenderCount; rank++) {
    const contender = contenderAt(rank);
    const plan = contender.plan;
    // One seed for all, so that their errors mostly cancel.
    seedRandom(seed);
    contender.soon = deathChance(plan.board, deals);
    evaluate(plan.board);
    const change = max(CORRECTION_GAIN * (contender.soon - risk(NEXT_DEAL)), -plan.risk / 2);
    plan.risk += change;
    plan.cost += change;
    contender.cost = plan.cost;
  }
  sortContenders();
}
