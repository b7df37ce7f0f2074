import {
  ALL,
  any,
  BOARD_BYTES,
  Board,
  both,
  cleared,
  colOfCell,
  count,
  countFullLines,
  differing,
  either,
  firstCell,
  fromCell,
  LARGEST_SIDE,
  LEFT_COLUMN,
  lineCounts,
  movedDown,
  movedLeft,
  movedRight,
  movedUp,
  NONE,
  RIGHT_COLUMN,
  rowOfCell,
  without,
  withoutFirst,
} from "./bitboard";
import { Piece } from "./piece";
import { distinctAmong, filledSlots, firstTwin, pieceAt } from "./tray";

// Lists the plans for the tray. It knows no strategy: plans go in batches to a callback.
//
// A plan is the board it leaves and two words with nine bits for each move, the first move lowest:
// `moves` holds 128 × slot + cell, and `clears` holds the lines cleared, plus EMPTIED.
// A move that clears nothing is quiet.

export const MOVE_BITS = 9;
export const EMPTIED: u32 = 0x80;
/** As a breadth: every place is tried. */
export const EVERY_PLACE = LARGEST_SIDE * LARGEST_SIDE;
const BATCH = 32;
/** A batch is passed on between pieces, so it can run over by one piece's places. */
const ROOM = BATCH + EVERY_PLACE;

/** Reads this many plans with `boardOf`, `movesOf` and `clearsOf`. */
type OnPlans = (plans: i32) => void;
/** Whether to list the plans that end with a quiet move of this piece on this board. */
type Filter = (board: Board, piece: Piece, clears: u32) => bool;

const boards = memory.data(ROOM * BOARD_BYTES, 16);
const words = memory.data(ROOM * 8, 16);
/** For the first two moves and each slot, the places that a thinned search tries. */
const tried = memory.data(2 * 4 * BOARD_BYTES, 16);

/** Boards that the last `listPlans` tried a piece on. */
export let nodesVisited = 0;
/** Plans that it passed to the callback. */
export let listed = 0;
let lastShift = 0;
let breadth = EVERY_PLACE;
let waiting = 0;
let startsFull = false;
let onPlans: OnPlans = (_plans: i32): void => {};
let filter: Filter = (_board: Board, _piece: Piece, _clears: u32): bool => true;

export function boardOf(plan: i32): Board {
  return load<Board>(plan * BOARD_BYTES, boards);
}

export function movesOf(plan: i32): u32 {
  return load<u32>(plan << 3, words);
}

export function clearsOf(plan: i32): u32 {
  return load<u32>(plan << 3, words + 4);
}

export function linesIn(clears: u32): i32 {
  return (((clears & 0o037037037) * 0o001001001) >> (2 * MOVE_BITS)) & 0xff;
}

/** How many moves the plans now being listed have. */
export function planLength(): i32 {
  return lastShift / MOVE_BITS + 1;
}

function queue(plan: i32, board: Board, moves: u32, clears: u32): void {
  store<Board>(plan * BOARD_BYTES, board, boards);
  store<u32>(plan << 3, moves, words);
  store<u32>(plan << 3, clears, words + 4);
}

function flush(): void {
  onPlans(waiting);
  listed += waiting;
  waiting = 0;
}

/** Two quiet moves in a row commute, so they are tried in one order: by piece, then by cell. */
function inOrderAfter(previous: i32, twin: i32): Board {
  return twin === previous >> 7 ? fromCell(previous & 127) : twin > previous >> 7 ? ALL : NONE;
}

/** The places in a corner: the piece cannot slide both ways, across or down. */
export function cornersAmong(places: Board): Board {
  const across = both(without(movedLeft(places, 1), RIGHT_COLUMN), without(movedRight(places, 1), LEFT_COLUMN));
  return without(places, either(across, both(movedUp(places, 1), movedDown(places, 1))));
}

function thinned(places: Board): Board {
  return count(places) <= breadth ? places : cornersAmong(places);
}

function triedAt(shift: i32, slot: i32): usize {
  return tried + ((shift ? 4 : 0) + slot) * BOARD_BYTES;
}

/** The quiet places to try. In a thinned search, one that was not tried before the last move is tried in any order. */
function worthTrying(places: Board, slot: i32, shift: i32, inOrder: Board): Board {
  if (breadth === EVERY_PLACE) return inOrder;
  const earlier = shift ? without(load<Board>(triedAt(shift - MOVE_BITS, slot)), inOrder) : NONE;
  return without(thinned(places), earlier);
}

/** `shift` is 9 × the moves made. `previous` is 128 × first twin + cell of the last move if quiet, or else -1. */
function extend(board: Board, slotsLeft: i32, shift: i32, moves: u32, clears: u32, previous: i32): void {
  const counts = lineCounts(board);
  nodesVisited++;
  if (shift < lastShift && breadth < EVERY_PLACE) {
    for (let slots = slotsLeft; slots; slots &= slots - 1) {
      store<Board>(triedAt(shift, ctz(slots)), thinned(pieceAt(ctz(slots)).placesOn(board)));
    }
  }
  for (let slots = distinctAmong(slotsLeft); slots; slots &= slots - 1) {
    const slot = ctz(slots);
    const piece = pieceAt(slot);
    const places = piece.placesOn(board);
    if (!any(places)) continue;
    const twin = firstTwin(slot);
    const others = slotsLeft ^ (1 << slot);
    const withSlot = moves | (slot << (7 + shift));
    let clearing = startsFull && shift === 0 ? places : piece.clearingAmong(places, board, counts);
    let quiet = both(without(places, clearing), worthTrying(places, slot, shift, inOrderAfter(previous, twin)));

    // Clearing moves go first: they tend to be better, which makes the filter strict sooner.
    for (; any(clearing); clearing = withoutFirst(clearing)) {
      const cell = firstCell(clearing);
      const filled = either(board, piece.at(cell));
      const after = cleared(filled);
      const lines = countFullLines(filled) | (any(after) ? 0 : EMPTIED);
      if (shift === lastShift) queue(waiting++, after, withSlot | (cell << shift), clears | (lines << shift));
      else extend(after, others, shift + MOVE_BITS, withSlot | (cell << shift), clears | (lines << shift), -1);
    }
    if (shift < lastShift) {
      for (; any(quiet); quiet = withoutFirst(quiet)) {
        const cell = firstCell(quiet);
        const after = either(board, piece.at(cell));
        extend(after, others, shift + MOVE_BITS, withSlot | (cell << shift), clears, (twin << 7) | cell);
      }
    } else if (any(quiet) && (listed === 0 || filter(board, piece, clears))) {
      let plan = waiting;
      for (; any(quiet); quiet = withoutFirst(quiet)) {
        const cell = firstCell(quiet);
        queue(plan++, either(board, piece.at(cell)), withSlot | (cell << shift), clears);
      }
      waiting = plan;
    }
    if (waiting >= BATCH) flush();
  }
}

/**
 * Lists plans of the greatest length that exists, and returns that length. The length is exact: the filter applies only
 * once a plan is listed, and a thinned search that cannot place every piece is followed by the complete one.
 */
export function listPlans(board: Board, withBreadth: i32, withOnPlans: OnPlans, withFilter: Filter): i32 {
  onPlans = withOnPlans;
  filter = withFilter;
  breadth = withBreadth;
  startsFull = any(differing(cleared(board), board));
  listed = 0;
  nodesVisited = 0;
  for (let length = popcnt(filledSlots); length > 0; breadth = EVERY_PLACE) {
    lastShift = MOVE_BITS * (length - 1);
    extend(board, filledSlots, 0, 0, 0, -1);
    flush();
    if (listed > 0) return length;
    if (breadth === EVERY_PLACE) length--;
  }
  return 0;
}

/** How many plans there are, with each run of quiet moves counted in one order. */
export function countPlans(board: Board): i32 {
  listPlans(
    board,
    EVERY_PLACE,
    (_plans: i32): void => {},
    (_board: Board, _piece: Piece, _clears: u32): bool => true,
  );
  return listed;
}

/**
 * A plan as it leaves the kernel: the number of moves in two bits, then 256 × slot + 16 × row + col in ten for each.
 */
export function packed(moves: u32, moveCount: i32): u32 {
  let plan = moveCount;
  for (let index = 0; index < moveCount; index++) {
    const move = <i32>(moves >> (MOVE_BITS * index));
    plan |= ((((move >> 7) & 3) << 8) | (rowOfCell(move & 127) << 4) | colOfCell(move & 127)) << (2 + 10 * index);
  }
  return plan;
}
