import { ALL, cleared, count, fullColumns, fullRows, lineCounts } from "./bitboard";
import { Piece } from "./piece";
import { distinctAmong, filledSlots, firstTwin, pieceAt } from "./tray";

// Lists the plans for the tray. It knows no strategy: plans go in batches to a judge.
//
// A plan is the board it leaves and two words with one byte for each move, the first move lowest:
// `moves` holds 64 × slot + cell, and `clears` holds the lines cleared, plus EMPTIED.
// A move that clears nothing is quiet.

export const EMPTIED: u32 = 0x80;
const BATCH = 32;
/** A batch is handed over between pieces, so it can run over by one piece's places. */
const ROOM = BATCH + 64;

/** Reads this many plans with `boardOf`, `movesOf` and `clearsOf`. */
type Judge = (plans: i32) => void;
/** Whether the judge wants the plans that end with a quiet move of this piece on this board. */
type Screen = (board: u64, piece: Piece, clears: u32) => bool;

const boards = memory.data(ROOM * 8, 16);
const words = memory.data(ROOM * 8, 16);

/** Boards that the last `listPlans` tried a piece on. */
export let nodesVisited = 0;
/** Plans that it handed to the judge. */
export let listed = 0;
let lastShift = 0;
let waiting = 0;
let startsFull = false;
let judge: Judge = (_plans: i32): void => {};
let screen: Screen = (_board: u64, _piece: Piece, _clears: u32): bool => true;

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

/** How many moves the plans now being listed have. */
export function planLength(): i32 {
  return (lastShift >> 3) + 1;
}

function queue(plan: i32, board: u64, moves: u32, clears: u32): void {
  store<u64>(plan << 3, board, boards);
  store<u32>(plan << 3, moves, words);
  store<u32>(plan << 3, clears, words + 4);
}

function handOver(): void {
  judge(waiting);
  listed += waiting;
  waiting = 0;
}

/** Two quiet moves in a row commute, so they are tried in one order: by piece, then by cell. */
function inOrderAfter(previous: i32, twin: i32): u64 {
  return twin === previous >> 6 ? ALL << previous : twin > previous >> 6 ? ALL : 0;
}

/** `shift` is 8 × the moves made. `previous` is 64 × first twin + cell of the last move if quiet, or else -1. */
function extend(board: u64, slotsLeft: i32, shift: i32, moves: u32, clears: u32, previous: i32): void {
  const counts = lineCounts(board);
  nodesVisited++;
  for (let slots = distinctAmong(slotsLeft); slots; slots &= slots - 1) {
    const slot = ctz(slots);
    const piece = pieceAt(slot);
    const places = piece.placesOn(board);
    if (!places) continue;
    const cells = piece.cells;
    const twin = firstTwin(slot);
    const withSlot = moves | (slot << (6 + shift));
    let clearing = startsFull && shift === 0 ? places : piece.clearingAmong(places, counts);
    let quiet = places & ~clearing & inOrderAfter(previous, twin);

    // Clearing moves go first: they tend to be better, which makes the screen strict sooner.
    for (; clearing; clearing &= clearing - 1) {
      const cell = <i32>ctz(clearing);
      const filled = board | (cells << cell);
      const after = cleared(filled);
      const lines = (count(fullRows(filled)) + count(fullColumns(filled))) | (after ? 0 : EMPTIED);
      if (shift === lastShift) queue(waiting++, after, withSlot | (cell << shift), clears | (lines << shift));
      else extend(after, slotsLeft ^ (1 << slot), shift + 8, withSlot | (cell << shift), clears | (lines << shift), -1);
    }
    if (shift < lastShift) {
      for (; quiet; quiet &= quiet - 1) {
        const cell = <i32>ctz(quiet);
        const after = board | (cells << cell);
        extend(after, slotsLeft ^ (1 << slot), shift + 8, withSlot | (cell << shift), clears, (twin << 6) | cell);
      }
    } else if (quiet && (listed === 0 || screen(board, piece, clears))) {
      let plan = waiting;
      for (; quiet; quiet &= quiet - 1) {
        const cell = <i32>ctz(quiet);
        queue(plan++, board | (cells << cell), withSlot | (cell << shift), clears);
      }
      waiting = plan;
    }
    if (waiting >= BATCH) handOver();
  }
}

/** Shows the judge the plans of the greatest length that exists, and returns that length. No screen can hide them all. */
export function listPlans(board: u64, withJudge: Judge, withScreen: Screen): i32 {
  judge = withJudge;
  screen = withScreen;
  startsFull = cleared(board) !== board;
  listed = 0;
  nodesVisited = 0;
  for (let length = popcnt(filledSlots); length > 0; length--) {
    lastShift = 8 * (length - 1);
    extend(board, filledSlots, 0, 0, 0, -1);
    handOver();
    if (listed > 0) return length;
  }
  return 0;
}

/** How many plans there are, with each run of quiet moves counted in one order. */
export function countPlans(board: u64): i32 {
  listPlans(
    board,
    (_plans: i32): void => {},
    (_board: u64, _piece: Piece, _clears: u32): bool => true,
  );
  return listed;
}

/** A plan as it leaves the kernel: its moves, with their number in the top byte. */
export function packed(moves: u32, moveCount: i32): u32 {
  return moves | (moveCount << 24);
}
