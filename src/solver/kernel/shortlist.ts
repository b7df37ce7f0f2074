import { Board, keyOf } from "./bitboard";
import { GRACE, goal, Outcome } from "./goal";
import { patternCost, patternTables } from "./pattern-cost";
import { TABLE_BYTES } from "./pattern-table";
import { Piece } from "./piece";
import { boardOf, clearsOf, listPlans, movesOf, planLength } from "./plans";
import { bulkCost, crampCost, FILLED_CELL } from "./quick-cost";

// Keeps the plans with the tidiest boards, by a cost that is far quicker than the network.

const LONGEST_SHORTLIST = 256;

// What a combo adds to the quick cost, and a filled cell's cost under the rule `three-moves`.
const THREE_MOVES_CELL = 3;
const DEAL_BREAK = 100;
const THREE_MOVES_BREAK = 60;
const QUIET_MOVE = 25;

/** A plan on the shortlist. No two leave the same board. */
@unmanaged
export class Candidate {
  board: Board;
  moves: u32;
  left: i32;
  broke: bool;
  /** The part of the cost that the moves decide. */
  moveCost: f32;
  /** The network's view of the board. */
  risk: f32;
  cost: f32;
}

export const CANDIDATE_BYTES = 48;

const candidates = memory.data(LONGEST_SHORTLIST * CANDIDATE_BYTES, 16);
/** The keys of their boards, side by side for SIMD. */
const keys = memory.data(LONGEST_SHORTLIST * 8, 16);
/** 256 × quick cost + index, so that the greatest names the candidate to drop. */
const ranks = memory.data(LONGEST_SHORTLIST * 4, 16);
const outcome = changetype<Outcome>(memory.data(offsetof<Outcome>(), 4));

const NO_CUTOFF = 1 << 20;

export let listLength = 0;
/** The plans of the last search that got the whole quick cost. */
export let patternsCosted = 0;
let capacity = 0;
/** Once the list is full, the quick cost of its worst plan. */
let cutoff = 0;
let outcomeOf: u32 = 0;
let comboCost = 0;
let cellCost = 0;
let leastRest = 0;
export let patternTable: usize = 0;

export function candidateAt(index: i32): Candidate {
  return changetype<Candidate>(candidates + index * CANDIDATE_BYTES);
}

export function quickCostAt(index: i32): i32 {
  return load<i32>(index << 2, ranks) >> 8;
}

function followMoves(clears: u32): void {
  outcomeOf = clears;
  outcome.follow(clears, planLength());
  if (goal.comboShare === 0) comboCost = 0;
  else if (!goal.threeMoves) comboCost = outcome.left > 0 && !outcome.broke ? 0 : DEAL_BREAK;
  else comboCost = (outcome.broke ? THREE_MOVES_BREAK : 0) + QUIET_MOVE * (GRACE - outcome.left);
}

function indexOf(board: Board): i32 {
  const wanted = i64x2.splat(keyOf(board));
  for (let index = 0; index < listLength; index += 2) {
    const equal = i64x2.bitmask(i64x2.eq(v128.load(index << 3, keys), wanted));
    if (equal) return index + ctz(equal);
  }
  return listLength;
}

function worstRank(): i32 {
  let worst = v128.load(ranks);
  for (let index = 4; index < capacity; index += 4) worst = i32x4.max_s(worst, v128.load(index << 2, ranks));
  worst = i32x4.max_s(worst, i32x4.shuffle(worst, worst, 2, 3, 0, 1));
  return max(i32x4.extract_lane(worst, 0), i32x4.extract_lane(worst, 1));
}

let worst = 0;

function admit(board: Board, moves: u32, quickCost: i32): void {
  let index = indexOf(board);
  if (index < listLength) {
    const held = quickCostAt(index);
    if (quickCost > held || (quickCost === held && outcome.cost >= candidateAt(index).moveCost)) return;
  } else if (listLength < capacity) index = listLength++;
  else if (quickCost < cutoff) index = worst & 0xff;
  else return;
  const candidate = candidateAt(index);
  candidate.board = board;
  candidate.moves = moves;
  candidate.left = outcome.left;
  candidate.broke = outcome.broke;
  candidate.moveCost = outcome.cost;
  store<u64>(index << 3, keyOf(board), keys);
  store<i32>(index << 2, (quickCost << 8) | index, ranks);
  if (listLength < capacity) return;
  worst = worstRank();
  cutoff = worst >> 8;
}

function considerPlans(plans: i32): void {
  for (let plan = 0; plan < plans; plan++) {
    if (clearsOf(plan) !== outcomeOf) followMoves(clearsOf(plan));
    const board = boardOf(plan);
    let quickCost = comboCost + bulkCost(board, cellCost);
    if (quickCost + leastRest > cutoff) continue;
    patternsCosted++;
    quickCost += crampCost(board) + patternCost(patternTable, board);
    if (quickCost <= cutoff) admit(board, movesOf(plan), quickCost);
  }
}

/** An estimate, which can drop a good plan. It leaves out the move's change of perimeter. */
function mayReachCutoff(board: Board, piece: Piece, clears: u32): bool {
  if (clears !== outcomeOf) followMoves(clears);
  return comboCost + bulkCost(board, cellCost) + cellCost * piece.size + leastRest <= cutoff;
}

/**
 * Fills the shortlist with up to `most` plans, a multiple of 4, and returns how many moves each has. The cost beyond
 * `bulkCost` is taken to be at least `haste`: more rules out more plans unseen, and now and then a good one.
 */
export function shortlistPlans(board: Board, most: i32, breadth: i32, haste: i32): i32 {
  leastRest = haste;
  capacity = most;
  listLength = 0;
  patternsCosted = 0;
  cutoff = NO_CUTOFF;
  outcomeOf = <u32>-1;
  cellCost = goal.comboShare !== 0 && goal.threeMoves ? THREE_MOVES_CELL : FILLED_CELL;
  patternTable = patternTables + (goal.comboShare === 0 ? 0 : TABLE_BYTES);
  return listPlans(board, breadth, considerPlans, mayReachCutoff);
}
