// Beam search: of all positions at one depth, only the most promising go on. It proves nothing, but on boards with
// many pieces it finds in a moment what backtracking, stuck under an early mistake, never reaches.
import { chance, freshKey } from "./chance";
import { isWanted } from "./host";
import { uncleared, unset } from "./memory";
import { listed } from "./places";
import { areaLeft, depth, key, lay, liftTo, mostDepth, obeysReach, stopped, tick } from "./position";
import { DEAD_END, gainOf, listBranch, room, survey } from "./survey";

const MOST_NODES = 1 << 20;
const SEEN_SIZE = 1 << 18;
/** Breaks ties, so that each restart takes another way. */
const NOISE: f32 = 0.3;

// The tree, depth after depth. Within a depth nodes stay in their parents' order, so neighbours share most moves.
let parents = unset<i32>();
let nodeMoves = unset<i32>();
let branches = unset<i32>();
/** The summed gains of a node's moves. */
let totals = unset<f32>();
/** Its total and its room. */
let scores = unset<f32>();
let nodeCount = 0;

let laidNodes = unset<i32>();
let seen = unset<u64>();
/** The score that a node of the depth being built must beat. */
let bar: f32 = 0;

export function startBeam(): void {
  parents = uncleared<i32>(MOST_NODES);
  nodeMoves = uncleared<i32>(MOST_NODES);
  branches = uncleared<i32>(MOST_NODES);
  totals = uncleared<f32>(MOST_NODES);
  scores = uncleared<f32>(MOST_NODES);
  laidNodes = uncleared<i32>(mostDepth + 1);
  seen = uncleared<u64>(SEEN_SIZE);
}

function addNode(parent: i32, move: i32, branch: i32, total: f32, score: f32): void {
  parents[nodeCount] = parent;
  nodeMoves[nodeCount] = move;
  branches[nodeCount] = branch;
  totals[nodeCount] = total;
  scores[nodeCount++] = score;
}

function goTo(node: i32, nodeDepth: i32): void {
  if (nodeDepth === 0 || (nodeDepth <= depth && laidNodes[nodeDepth] === node)) {
    liftTo(nodeDepth);
    return;
  }
  goTo(parents[node], nodeDepth - 1);
  lay(nodeMoves[node]);
  laidNodes[nodeDepth] = node;
}

/** Keeps the best `width` of the nodes from `first` on, in their order. */
function thin(first: i32, width: i32): void {
  const end = nodeCount;
  if (end - first <= width) return;
  let low = f32.MAX_VALUE;
  let high = -f32.MAX_VALUE;
  for (let node = first; node < end; node++) {
    low = min(low, scores[node]);
    high = max(high, scores[node]);
  }
  for (let halving = 0; halving < 14; halving++) {
    const middle = (low + high) / 2;
    let above = 0;
    for (let node = first; node < end; node++) above += <i32>(scores[node] >= middle);
    if (above >= width) low = middle;
    else high = middle;
  }
  bar = low;
  nodeCount = first;
  for (let node = first; node < end && nodeCount - first < width; node++) {
    if (scores[node] >= bar) addNode(parents[node], nodeMoves[node], branches[node], totals[node], scores[node]);
  }
}

/** Adds the node's children that are worth keeping. True when one is a solution, which stays laid. */
function expand(node: i32, first: i32, width: i32, salt: u64): bool {
  const kept = depth;
  const end = listBranch(branches[node], 0);
  for (let index = 0; index < end && !stopped; index++) {
    const gain = gainOf(listed[index]) + NOISE * chance();
    lay(listed[index]);
    tick();
    if (areaLeft === 0 && obeysReach() && isWanted()) return true;
    const branch = areaLeft === 0 ? DEAD_END : survey(true);
    const total = totals[node] + gain;
    const slot = <i32>key & (SEEN_SIZE - 1);
    if (branch !== DEAD_END && total + room > bar && seen[slot] !== key + salt) {
      seen[slot] = key + salt;
      addNode(node, listed[index], branch, total, total + room);
      if (nodeCount - first >= width + (width >> 1) + 1) thin(first, width);
    }
    liftTo(kept);
  }
  return false;
}

/** True when it has laid a solution. Otherwise one of the deepest positions is left laid. */
export function beam(wantedWidth: i32): bool {
  const width = min(wantedWidth, MOST_NODES / (mostDepth + 3));
  const salt = freshKey();
  liftTo(0);
  const root = survey(true);
  if (root === DEAD_END) return false;
  nodeCount = 0;
  addNode(0, 0, root, 0, room);
  for (let first = 0, nodeDepth = 0; first < nodeCount; nodeDepth++) {
    const end = nodeCount;
    bar = -f32.MAX_VALUE;
    for (let node = first; node < end && !stopped; node++) {
      goTo(node, nodeDepth);
      if (expand(node, end, width, salt)) return true;
    }
    thin(end, width);
    first = end;
  }
  return false;
}
