import { ALL, Board, boardWithRow, either, rowOf, SIDE, transposed, without } from "./bitboard";
import { bandOf, FAMILIES, familyOf, KNOWN_SHAPES, knownPiece, LARGEST_BOX } from "./catalog";
import { add, addIf } from "./feature-list";
import { NO_PLACE, survivalCost, triedBoard, tryPiece } from "./trials";

// The features that only the 8×8 network has: what the next pieces would make of a board.

/** A change in the quick cost falls in one of these bands, from a fine clear to a piece with no place. */
const CHANGE_BANDS = 12;
/** In units of the quick cost: where the bands start, and how wide they are for one piece and for two. */
const LEAST_CHANGE = -64;
const LEAST_LINE_CHANGE = -96;
const BAND = 16;
const PAIR_BAND = 24;
/** The dot and the dominoes come first in the catalog. They fit nearly anywhere, so they are not tried. */
const FIRST_TRIED = 3;
/** A line with more empty cells than this is far from clearing. */
const WIDEST_GAP = 6;
/** The fillings of a line, up to a mirror, and its distances from the edge. */
const FILLINGS = 136;
const DEPTHS = 4;
/** The runs of the catalog whose reach is counted: each bar of five, the 2×3 boxes, the 3×3, large corners, and Ls. */
const REACHING = memory.data<u8>([7, 8, 8, 9, 10, 12, 12, 13, 17, 21, 21, 29]);
const RUNS = 6;
/** For each gap of up to five cells, how many of them are out of reach. */
const REACH_KINDS = 20;

const ONE_PIECE = 0;
const THEN_BOX = ONE_PIECE + FAMILIES * CHANGE_BANDS;
const LINE_GONE = THEN_BOX + FAMILIES * CHANGE_BANDS;
const FILLING = LINE_GONE + WIDEST_GAP * CHANGE_BANDS;
const OUT_OF_REACH = FILLING + DEPTHS * FILLINGS;
export const TRIAL_FEATURES = OUT_OF_REACH + RUNS * REACH_KINDS;

const fillings = memory.data(256);
for (let line = 0, kinds = 0; line < 256; line++) {
  let mirrored = 0;
  for (let bit = 0; bit < 8; bit++) mirrored |= ((line >> bit) & 1) << (7 - bit);
  store<u8>(line, mirrored < line ? load<u8>(mirrored, fillings) : kinds++, fillings);
}

function changeBand(above: i32, width: i32): i32 {
  return above > NO_PLACE / 2 ? CHANGE_BANDS - 1 : min(max(above, 0) / width, CHANGE_BANDS - 2);
}

/** For each shape that the dealer has: how it changes the quick cost, alone and with the 3×3 box after it. */
function addPieces(at: usize, first: i32, board: Board, cost: i32): usize {
  let end = at;
  for (let shape = FIRST_TRIED; shape < KNOWN_SHAPES; shape++) {
    const family = familyOf(shape);
    if (bandOf(family) === 0) continue;
    const bands = first + family * CHANGE_BANDS;
    const alone = tryPiece(board, knownPiece(shape));
    if (alone === NO_PLACE) continue;
    end = add(end, bands + ONE_PIECE + changeBand(alone - cost - LEAST_CHANGE, BAND));
    const pair = tryPiece(triedBoard, knownPiece(LARGEST_BOX));
    end = add(end, bands + THEN_BOX + changeBand(pair - cost - LEAST_CHANGE, PAIR_BAND));
  }
  return end;
}

/** Each row's exact filling, and what its clearing would do to the quick cost. */
function addRows(at: usize, first: i32, board: Board, cost: i32): usize {
  let end = at;
  for (let row = 0; row < SIDE; row++) {
    const bits = rowOf(board, row);
    end = add(end, first + FILLING + min(row, SIDE - 1 - row) * FILLINGS + <i32>load<u8>(bits, fillings));
    const gap = SIDE - popcnt(bits);
    if (gap < 1 || gap > WIDEST_GAP) continue;
    const change = survivalCost(without(board, boardWithRow(row, bits))) - cost;
    end = add(end, first + LINE_GONE + (gap - 1) * CHANGE_BANDS + changeBand(change - LEAST_LINE_CHANGE, BAND));
  }
  return end;
}

function addReachOfRows(at: usize, first: i32, board: Board, unreached: Board): usize {
  let end = at;
  for (let row = 0; row < SIDE; row++) {
    const gap = SIDE - popcnt(rowOf(board, row));
    end = addIf(<u32>(gap - 1) < 5, end, first + ((gap * (gap + 1)) >> 1) - 1 + popcnt(rowOf(unreached, row)));
  }
  return end;
}

/** In each line that is near to clearing, how many empty cells no place of a large piece covers. */
function addReach(at: usize, first: i32, board: Board): usize {
  let end = at;
  for (let run = 0; run < RUNS; run++) {
    let reached = board;
    for (let shape = <i32>load<u8>(REACHING + 2 * run); shape < <i32>load<u8>(REACHING + 2 * run, 1); shape++)
      reached = either(reached, knownPiece(shape).reachOn(board));
    const kinds = first + OUT_OF_REACH + run * REACH_KINDS;
    end = addReachOfRows(end, kinds, board, without(ALL, reached));
    end = addReachOfRows(end, kinds, transposed(board), transposed(without(ALL, reached)));
  }
  return end;
}

/** `first` is the index of the first of these features. */
export function addTrials(at: usize, first: i32, board: Board): usize {
  const cost = survivalCost(board);
  const end = addRows(addRows(at, first, board, cost), first, transposed(board), cost);
  return addReach(addPieces(end, first, board, cost), first, board);
}
