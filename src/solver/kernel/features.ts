import {
  any,
  Board,
  colOfCell,
  count,
  either,
  firstCell,
  flipped,
  HAS_BOXES,
  LARGEST_SIDE,
  lineCounts,
  movedDown,
  movedRight,
  perimeter,
  rowOf,
  rowOfCell,
  SIDE,
  transposed,
  withoutFirst,
} from "./bitboard";
import { bandOf, FAMILIES, FIRST_BOX, familyOf, KNOWN_SHAPES, knownPiece, LARGEST_BOX, PHONE_SHAPES } from "./catalog";
import { add, addIf } from "./feature-list";
import { LINE_KINDS, lineKind, PATCH_KINDS, patchKind } from "./patterns";
import { addTrials, TRIAL_FEATURES } from "./trial-features";

// What the network sees of a board and a dealer: a list of features, each the index of a row of weights.

const CELLS = LARGEST_SIDE * LARGEST_SIDE;
const PLACE_BANDS = 10;
const CLEAR_BANDS = 3;
/** The kinds of cell that `zoneOf` tells apart. */
const ZONES = LARGEST_SIDE > 8 ? 5 : 3;
const AREA_BANDS = CELLS / 2 + 1;
const BOXES = LARGEST_BOX + 1 - FIRST_BOX;
const SHARE_BANDS = 6;
/** A shape with fewer places than this is cramped. */
const CRAMPED = 4;
const OTHER_SHAPES = KNOWN_SHAPES - PHONE_SHAPES;

const PATCH = 0;
const LARGEST_BOX_PLACE = PATCH + ZONES * PATCH_KINDS;
const PLACES = LARGEST_BOX_PLACE + (LARGEST_SIDE - 2) * LARGEST_SIDE - 2;
const LINE = PLACES + PHONE_SHAPES * (PLACE_BANDS + CLEAR_BANDS);
const BOX_AREA = LINE + 2 * LARGEST_SIDE * LINE_KINDS;
const FILLED_COUNT = BOX_AREA + BOXES * AREA_BANDS;
const PERIMETER = FILLED_COUNT + AREA_BANDS;
/** The features from here on serve other dealers than the usual one. Training can begin without them. */
export const FIRST_DEALER_FEATURE = PERIMETER + AREA_BANDS;
const OTHER_PLACES = FIRST_DEALER_FEATURE;
const SHARE = OTHER_PLACES + OTHER_SHAPES * (PLACE_BANDS + CLEAR_BANDS);
const CRAMPED_SHARE = SHARE + FAMILIES * SHARE_BANDS;
const TRIAL = CRAMPED_SHARE + FAMILIES * SHARE_BANDS * CRAMPED;
export const FEATURE_COUNT = TRIAL + TRIAL_FEATURES;

/** Room for every feature at once. */
export const features = memory.data(640 * 4, 16);

const placeBands = memory.data(CELLS + 1);
/** For each cell in reading order, the first feature of its zone. */
const zoneStarts = memory.data(CELLS * 2, 2);
const placeCounts = memory.data(KNOWN_SHAPES);

let seesDealer = true;
let seesTrials = true;

/** For the trainer, whose early stages go without these. */
export function showFeatures(dealer: bool, trials: bool): void {
  seesDealer = dealer;
  seesTrials = trials;
}

/** Its distance from the edge. Among boxes: whether it is a box's corner, side or middle, and on the edge. */
function zoneOf(row: i32, col: i32): i32 {
  const depth = min(min(row, SIDE - 1 - row), min(col, SIDE - 1 - col));
  if (!HAS_BOXES) return min(depth, SIDE / 2 - 2);
  return <i32>(row % 3 === 1) + <i32>(col % 3 === 1) + (depth === 0 ? 3 : 0);
}

for (let cell = 0; cell < SIDE * SIDE; cell++) {
  store<u16>(2 * cell, PATCH + zoneOf(cell / SIDE, cell % SIDE) * PATCH_KINDS, zoneStarts);
}

// Few places are told apart exactly, and many only roughly: 0, 1, 2, 3, 4-5, 6-8, 9-12, 13-17, 18-24, more.
for (let places = 0, band = 0, next = 1; places <= CELLS; places++) {
  if (places === next && band < PLACE_BANDS - 1) {
    band++;
    next += band < 4 ? 1 : band < 8 ? band - 2 : 7;
  }
  store<u8>(places, band, placeBands);
}

/** Positive when the filled cells lean to the top. */
function lean(board: Board): i32 {
  let sum = 0;
  for (let row = 0; row < SIDE; row++) sum += (SIDE - 1 - 2 * row) * popcnt(rowOf(board, row));
  return sum;
}

/** Of the board's eight turns and mirrors, one whose cells lean to the top, and less to the left. */
function upright(board: Board): Board {
  const up = lean(board);
  const sideways = transposed(up < 0 ? flipped(board) : board);
  const left = lean(sideways);
  const turned = left < 0 ? flipped(sideways) : sideways;
  return abs(left) > abs(up) ? turned : transposed(turned);
}

function addCells(at: usize, first: i32, cells: Board): usize {
  let end = at;
  for (let left = cells; any(left); left = withoutFirst(left)) {
    end = add(end, first + LARGEST_SIDE * rowOfCell(firstCell(left)) + colOfCell(firstCell(left)));
  }
  return end;
}

function addLines(at: usize, first: i32, board: Board): usize {
  for (let line = 0; line < SIDE; line++)
    store<i32>(at + 4 * line, first + line * LINE_KINDS + lineKind(rowOf(board, line)));
  return at + 4 * SIDE;
}

/** A row of the board between two cells of the frame, which counts as filled. */
function framedRow(board: Board, row: i32): u64 {
  return row < SIDE ? (rowOf(board, row) << 1) | (2 << SIDE) | 1 : 0xffff;
}

/** The patch around each cell, unless it is empty. */
function addPatches(at: usize, board: Board): usize {
  let end = at;
  let above: u64 = 0xffff;
  let level = framedRow(board, 0);
  for (let row = 0; row < SIDE; row++) {
    const below = framedRow(board, row + 1);
    let rows = above | (level << 16) | (below << 32);
    for (let cell = SIDE * row; cell < SIDE * row + SIDE; cell++, rows >>= 1) {
      // The product brings the three rows' bits together.
      const patch = <i32>(((rows & 0x700070007) * 0x4002001) >> 26) & 0x1ff;
      end = addIf(patch !== 0, end, <i32>load<u16>(2 * cell, zoneStarts) + patchKind(patch));
    }
    above = level;
    level = below;
  }
  return end;
}

/** How many places each of a run of shapes has, and how many of them fill a row or a column. */
function addShapes(at: usize, board: Board, from: i32, shapes: i32, first: i32): usize {
  const counts = lineCounts(board);
  let end = at;
  for (let index = 0; index < shapes; index++) {
    const piece = knownPiece(from + index);
    const places = piece.placesOn(board);
    const placeCount = count(places);
    store<u8>(from + index, placeCount, placeCounts);
    end = add(end, first + index * PLACE_BANDS + <i32>load<u8>(placeCount, placeBands));
    const clearing = min(count(piece.fillingLines(places, counts)), CLEAR_BANDS);
    end = addIf(clearing > 0, end, first + shapes * PLACE_BANDS + index * CLEAR_BANDS + clearing - 1);
  }
  return end;
}

/** The area that each box can cover, and where the largest fits. */
function addBoxes(at: usize, board: Board): usize {
  let end = at;
  for (let box = 0; box < BOXES; box++) {
    const piece = knownPiece(FIRST_BOX + box);
    const places = piece.placesOn(board);
    let area = either(places, movedRight(places, 1));
    if (rowOf(piece.cells, 0) > 3) area = either(area, movedRight(area, 1));
    area = either(area, movedDown(area, 1));
    if (rowOf(piece.cells, 2)) area = either(area, movedDown(area, 1));
    end = add(end, BOX_AREA + box * AREA_BANDS + (count(area) >> 1));
    if (box === BOXES - 1) end = addCells(end, LARGEST_BOX_PLACE, places);
  }
  return end;
}

function shareOf(family: i32): i32 {
  return family * SHARE_BANDS + bandOf(family);
}

/** How often each family is dealt, and the same again for each cramped shape, where it matters most. */
function addDealer(at: usize): usize {
  let end = at;
  for (let family = 0; family < FAMILIES; family++) end = add(end, SHARE + shareOf(family));
  for (let shape = 0; shape < KNOWN_SHAPES; shape++) {
    const places = <i32>load<u8>(shape, placeCounts);
    end = addIf(places < CRAMPED, end, CRAMPED_SHARE + shareOf(familyOf(shape)) * CRAMPED + places);
  }
  return end;
}

/** Fills `features`, and returns their number. */
export function describe(anyWayUp: Board): i32 {
  const board = upright(anyWayUp);
  let at = addPatches(features, board);
  at = addShapes(at, board, 0, PHONE_SHAPES, PLACES);
  at = addBoxes(at, board);
  at = addLines(at, LINE, board);
  at = addLines(at, LINE + LARGEST_SIDE * LINE_KINDS, transposed(board));
  at = add(at, FILLED_COUNT + (count(board) >> 1));
  at = add(at, PERIMETER + min(max(0, (perimeter(board) + 4 - 4 * SIDE) >> 1), AREA_BANDS - 1));
  if (seesDealer) at = addDealer(addShapes(at, board, PHONE_SHAPES, OTHER_SHAPES, OTHER_PLACES));
  if (seesTrials) at = addTrials(at, TRIAL, board);
  return <i32>((at - features) >> 2);
}
