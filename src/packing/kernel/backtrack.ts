// The complete search, which proves and counts.
import { chance } from "./chance";
import { uncleared, unset } from "./memory";
import {
  depth,
  key,
  lay,
  liftTo,
  mostDepth,
  mustSlideIn,
  obeysReach,
  piecesLeft,
  steps,
  stopped,
  tick,
} from "./position";
import { DEAD_END, gainOf, listBranch, survey } from "./survey";

/** Eight forms for each of 400 cells, and the gap. */
export const MOST_MOVES = 3201;
const MEMO_SIZE = 1 << 18;
/** Smaller subtrees would only push larger ones out of the memo. */
const LEAST_MEMO_STEPS = 8;
const ORDER_NOISE: f32 = 2;

let moves = unset<i32>();
let gains = unset<f32>();
/** The solution counts of finished subtrees. They outlive a restart, which so repeats little. */
let memoKeys = unset<u64>();
let memoCounts = unset<f64>();
let wantsOne = false;
let lastStep: f64 = 0;
let found: f64 = 0;

export function startBacktracking(): void {
  moves = uncleared<i32>(MOST_MOVES * mostDepth);
  gains = uncleared<f32>(MOST_MOVES * mostDepth);
  memoKeys = uncleared<u64>(MEMO_SIZE);
  memoCounts = uncleared<f64>(MEMO_SIZE);
}

function takeBest(next: i32, end: i32): i32 {
  let best = next;
  for (let index = next + 1; index < end; index++) if (gains[index] > gains[best]) best = index;
  const move = moves[best];
  moves[best] = moves[next];
  gains[best] = gains[next];
  return move;
}

/** Adds the solutions below this position to `found`. False when it ends early, with the position left as it is. */
function explore(start: i32): bool {
  if (piecesLeft === 0) {
    if (!obeysReach()) return true;
    found++;
    return !wantsOne;
  }
  const branch = survey(false);
  if (branch === DEAD_END) return true;
  const slot = <i32>key & (MEMO_SIZE - 1);
  if (memoKeys[slot] === key) {
    found += memoCounts[slot];
    return true;
  }

  const kept = depth;
  const stepsBefore = steps;
  const foundBefore = found;
  const end = listBranch(branch, moves, start);
  if (wantsOne)
    for (let index = start; index < end; index++) gains[index] = gainOf(moves[index]) + ORDER_NOISE * chance();
  for (let next = start; next < end; next++) {
    lay(wantsOne ? takeBest(next, end) : moves[next]);
    tick();
    if (stopped || steps > lastStep || !explore(end)) return false;
    liftTo(kept);
  }
  // Whether pieces can slide in depends on how the others lie, which the key leaves out.
  if (!mustSlideIn && steps - stepsBefore >= LEAST_MEMO_STEPS) {
    memoKeys[slot] = key;
    memoCounts[slot] = found - foundBefore;
  }
  return true;
}

/** True when the whole tree was searched. With `one`, it ends at the first solution and leaves it laid. */
export function backtrack(one: bool, mostSteps: f64): bool {
  wantsOne = one;
  lastStep = steps + mostSteps;
  found = 0;
  return explore(0);
}

export function solutionsFound(): f64 {
  return found;
}
