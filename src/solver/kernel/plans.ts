import { count, fullColumns, fullRows, lineCells } from "./bitboard";
import { anchorsOf, placesFor } from "./shapes";

// Lists every plan for a tray. It knows no strategy: plans go in batches to a judge.
//
// A plan is the board it leaves and two words with one byte for each move, the first move lowest:
// `moves` holds 64 × slot + cell, and `clears` holds the lines cleared, plus EMPTIED.

export const EMPTIED: u32 = 0x80;
const SLOTS = 3;
const BATCH = 512;
/** A batch is handed over between pieces, so it can run over by one piece's places. */
const ROOM = BATCH + 64;

const shapes = memory.data(SLOTS * 8, 8);
const anchors = memory.data(SLOTS * 8, 8);
const boards = memory.data(ROOM * 8, 16);
const words = memory.data(ROOM * 8, 16);

let length = 0;
let waiting = 0;
let listed = 0;
let judge: (plans: i32) => void = (_plans: i32): void => {};

export function boardOf(plan: i32): u64 {
  return load<u64>(plan << 3, boards);
}

export function movesOf(plan: i32): u32 {
  return load<u32>(plan << 3, words);
}

export function clearsOf(plan: i32): u32 {
  return load<u32>(plan << 3, words + 4);
}

export function linesIn(clears: u32): i32 {
  return (((clears & 0x1f1f1f) * 0x010101) >> 16) & 0xff;
}

function shapeIn(slot: i32): u64 {
  return load<u64>(slot << 3, shapes);
}

function setSlot(slot: i32, shape: u64): void {
  store<u64>(slot << 3, shape, shapes);
  store<u64>(slot << 3, shape ? anchorsOf(shape) : 0, anchors);
}

/** An empty slot is 0. */
export function setTray(first: u64, second: u64, third: u64): void {
  setSlot(0, first);
  setSlot(1, second);
  setSlot(2, third);
}

/** Of equal pieces, only the first that is left is ever played. */
function hasEarlierTwin(slot: i32, slotsLeft: i32): bool {
  for (let other = 0; other < slot; other++) {
    if (slotsLeft & (1 << other) && shapeIn(other) === shapeIn(slot)) return true;
  }
  return false;
}

function handOver(): void {
  judge(waiting);
  listed += waiting;
  waiting = 0;
}

/** Two moves in a row that clear nothing commute, so such a move must rank above `floor`, the one before it. */
function extend(board: u64, slotsLeft: i32, depth: i32, moves: u32, clears: u32, floor: i32): void {
  const shift = depth << 3;
  const isLast = depth + 1 === length;
  for (let slots = slotsLeft; slots; slots &= slots - 1) {
    const slot = ctz(slots);
    if (hasEarlierTwin(slot, slotsLeft)) continue;
    const shape = shapeIn(slot);
    const firstTwin = shape === shapeIn(0) ? 0 : shape === shapeIn(1) ? 1 : 2;
    for (let places = placesFor(board, shape, load<u64>(slot << 3, anchors)); places; places &= places - 1) {
      const cell = <i32>ctz(places);
      let after = board | (shape << cell);
      const rows = fullRows(after);
      const columns = fullColumns(after);
      let rank = (firstTwin << 6) | cell;
      let cleared: u32 = 0;
      if (rows | columns) {
        after &= ~lineCells(rows, columns);
        cleared = (count(rows) + count(columns)) | (after ? 0 : EMPTIED);
        rank = -1;
      } else if (rank < floor) continue;
      const nextMoves = moves | (((slot << 6) | cell) << shift);
      const nextClears = clears | (cleared << shift);
      if (isLast) {
        store<u64>(waiting << 3, after, boards);
        store<u32>(waiting << 3, nextMoves, words);
        store<u32>(waiting << 3, nextClears, words + 4);
        waiting++;
      } else extend(after, slotsLeft ^ (1 << slot), depth + 1, nextMoves, nextClears, rank);
    }
    if (waiting >= BATCH) handOver();
  }
}

/** Shows the judge all plans of the greatest length that exists, and returns that length. */
export function listPlans(board: u64, batchJudge: (plans: i32) => void): i32 {
  const slots = <i32>(shapeIn(0) !== 0) | ((<i32>(shapeIn(1) !== 0)) << 1) | ((<i32>(shapeIn(2) !== 0)) << 2);
  judge = batchJudge;
  listed = 0;
  for (length = popcnt(slots); length > 0; length--) {
    extend(board, slots, 0, 0, 0, -1);
    handOver();
    if (listed > 0) break;
  }
  return length;
}

/** How many plans the last `listPlans` showed. */
export function plansListed(): i32 {
  return listed;
}

/** A plan as it leaves the kernel: its moves, with their number in the top byte. */
export function packed(moves: u32, moveCount: i32): u32 {
  return moves | (moveCount << 24);
}
