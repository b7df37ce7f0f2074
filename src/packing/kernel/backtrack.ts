// The complete search, which proves and counts.
import { chance } from "./chance";
import { isWanted } from "./host";
import { uncleared, unset } from "./memory";
import { listed, mostMoves } from "./places";
import { areaLeft, depth, key, lay, liftTo, mustSlideIn, obeysReach, steps, stopped, tick } from "./position";
import { DEAD_END, gainOf, listBranch, survey } from "./survey";

const MEMO_SIZE = 1 << 18;
/** Smaller subtrees would only push larger ones out of the memo. */
const LEAST_MEMO_STEPS = 8;
const ORDER_NOISE: f32 = 2;

let gains = unset<f32>();
/** The solution counts of finished subtrees. They outlive a restart, so that it repeats little work. */
let memoKeys = unset<u64>();
let memoCounts = unset<f64>();
let wantsOne = false;
let lastStep: f64 = 0;
let found: f64 = 0;
/** The solutions that the host turned down. A subtree that holds one has no true count to remember. */
let unwanted = 0;

export function startBacktracking(): void {
  gains = uncleared<f32>(mostMoves());
  memoKeys = uncleared<u64>(MEMO_SIZE);
  memoCounts = uncleared<f64>(MEMO_SIZE);
}

function takeBest(next: i32, end: i32): i32 {
  let best = next;
  for (let index = next + 1; index < end; index++) if (gains[index] > gains[best]) best = index;
  const move = listed[best];
  listed[best] = listed[next];
  gains[best] = gains[next];
  return move;
}

/** Adds the solutions below this position to `found`. False when it ends early, with the position left as it is. */
function explore(start: i32): bool {
  if (areaLeft === 0) {
    if (!obeysReach()) return true;
    if (wantsOne && !isWanted()) {
      unwanted++;
      return true;
    }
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
  const unwantedBefore = unwanted;
  const end = listBranch(branch, start);
  if (wantsOne)
    for (let index = start; index < end; index++) gains[index] = gainOf(listed[index]) + ORDER_NOISE * chance();
  for (let next = start; next < end; next++) {
    lay(wantsOne ? takeBest(next, end) : listed[next]);
    tick();
    if (stopped || steps > lastStep || !explore(end)) return false;
    liftTo(kept);
  }
  // Whether pieces can slide in depends on how the others lie, which the key leaves out.
  if (!mustSlideIn && unwanted === unwantedBefore && steps - stepsBefore >= LEAST_MEMO_STEPS) {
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
