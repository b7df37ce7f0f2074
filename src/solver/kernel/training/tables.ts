import { NONE } from "../bitboard";
import { drawDeal, favourFewPlaces, first, second, third } from "../deal-sampler";
import { GRACE, goal } from "../goal";
import { patternTables } from "../pattern-cost";
import { listEntries } from "../pattern-entries";
import { ENTRY_COUNT, entries, TABLE_BYTES, TABLES } from "../pattern-table";
import { EVERY_PLACE } from "../plans";
import { randomBelow } from "../random";
import { cheapest, costPlans } from "../ranking";
import { prepareLaterRisk } from "../sampled-risk";
import { candidateAt, listLength, patternTable, quickCostAt } from "../shortlist";
import { setPieces } from "../tray";

// Teaches the tables of the quick cost to favour the plans that the network does. Each side's costs for a shortlist
// are turned into shares, and AdaGrad lessens their cross-entropy.

const SHORTLIST = 48;
/** A plan's share falls by a factor of e with this much more quick cost, and with this much more log of its cost. */
const QUICK_SPREAD: f32 = 8;
const NETWORK_SPREAD: f32 = 0.05;
/** In steps of an entry. */
const RATE: f32 = 4;
/** Keeps the first steps of a rare entry small. */
const STARTING_SQUARES: f32 = 0.003;

const ENTRIES = TABLES * TABLE_BYTES;
/** What each entry's rounding has left over, and the sum of its squared slopes. Both are f32. */
const remainders = heap.alloc(4 * ENTRIES);
const squares = heap.alloc(4 * ENTRIES);
const shares = memory.data(8 * SHORTLIST, 4);

function descend(entry: usize, slope: f32): void {
  const at = (entry - patternTables) << 2;
  const square = load<f32>(squares + at) + slope * slope;
  const move = (RATE * slope) / sqrt(square + STARTING_SQUARES);
  const exact = min<f32>(127, max<f32>(-127, <f32>load<i8>(entry) + load<f32>(remainders + at) - move));
  store<f32>(squares + at, square);
  store<i8>(entry, <i32>nearest(exact));
  store<f32>(remainders + at, exact - nearest(exact));
}

/** Returns how much dearer than the network's choice the quick cost's own is, as a share of it. */
function learnShortlist(): f32 {
  const least = cheapest().cost;
  let quickest = 0;
  for (let index = 1; index < listLength; index++) if (quickCostAt(index) < quickCostAt(quickest)) quickest = index;
  let wanted: f32 = 0;
  let given: f32 = 0;
  for (let index = 0; index < listLength; index++) {
    store<f32>(8 * index, Mathf.pow(least / candidateAt(index).cost, 1 / NETWORK_SPREAD), shares);
    store<f32>(8 * index, Mathf.exp(<f32>(quickCostAt(quickest) - quickCostAt(index)) / QUICK_SPREAD), shares + 4);
    wanted += load<f32>(8 * index, shares);
    given += load<f32>(8 * index, shares + 4);
  }
  for (let index = 0; index < listLength; index++) {
    const slope = load<f32>(8 * index, shares) / wanted - load<f32>(8 * index, shares + 4) / given;
    listEntries(candidateAt(index).board);
    for (let entry = 0; entry < ENTRY_COUNT; entry++) descend(patternTable + load<u32>(entry << 2, entries), slope);
  }
  return 1 - least / candidateAt(quickest).cost;
}

/** Learns from one game, half of whose deals are hard ones as in look-ahead. Returns the sum of its losses. */
export function learnTables(deals: i32): f32 {
  let loss: f32 = 0;
  let board = NONE;
  let left = GRACE;
  for (let deal = 0; deal < deals; deal++) {
    goal.lookAhead(left);
    if (randomBelow(2) === 0) prepareLaterRisk(board);
    else favourFewPlaces(board, 0);
    drawDeal();
    setPieces(first, second, third);
    const survived = costPlans(board, SHORTLIST, EVERY_PLACE) === 3;
    if (survived) loss += learnShortlist();
    board = survived ? cheapest().board : NONE;
    left = survived ? cheapest().left : GRACE;
  }
  return loss;
}
