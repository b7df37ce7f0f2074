import { chance } from "./chance";
import { cellCount, formOf, GAP, kinds } from "./model";
import { countCovering, forbid, listCovering, listed } from "./places";
import { depth, free, lay, liftTo, obeysReach } from "./position";
import { gainOf } from "./survey";

const NOISE: f32 = 3;
const NONE = -1;

function tightestCell(): i32 {
  const gapMoves = <i32>(kinds[GAP].copies > 0);
  let tightest = NONE;
  let fewest = i32.MAX_VALUE;
  for (let cell = 0; cell < cellCount; cell++) {
    const places = free[cell] ? countCovering(cell, fewest) : 0;
    if (places <= gapMoves || places >= fewest) continue;
    fewest = places;
    tightest = cell;
  }
  return tightest;
}

function bestMove(cell: i32): i32 {
  let best = NONE;
  let bestGain = -f32.MAX_VALUE;
  for (let index = listCovering(cell, 0) - 1; index >= 0; index--) {
    const gain = gainOf(listed[index]) + NOISE * chance();
    if (formOf(listed[index]).kind === kinds[GAP] || gain <= bestGain) continue;
    bestGain = gain;
    best = listed[index];
  }
  return best;
}

/** Lays pieces until none fits, tightest cell first, and passes over the cells that nothing covers. */
export function fillGreedily(): void {
  for (let cell = tightestCell(); cell !== NONE; cell = tightestCell()) {
    const move = bestMove(cell);
    lay(move);
    if (obeysReach()) continue;
    liftTo(depth - 1);
    forbid(move);
  }
}
