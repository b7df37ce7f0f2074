import { count, flipped, lineCounts, mirrored, perimeter, transposed } from "./bitboard";
import { knownPiece, SHAPE_COUNT } from "./catalog";
import { LINE_KINDS, lineKind, PATCH_KINDS, patchKind } from "./patterns";

// What the network sees of a board: a list of facts, each the index of a row of weights.

const PLACE_BANDS = 10;
const CLEAR_BANDS = 3;
/** Cells on the edge, cells next to those, and the middle. */
const RINGS = 3;
const AREA_BANDS = 33;
/** In the catalog, the 2×2, 2×3, 3×2 and 3×3 boxes follow each other. */
const FIRST_BOX = 9;
const BOXES = 4;

const PATCH = 0;
const LARGEST_BOX_PLACE = PATCH + RINGS * PATCH_KINDS;
const PLACES = LARGEST_BOX_PLACE + 46;
const CLEARING_PLACES = PLACES + SHAPE_COUNT * PLACE_BANDS;
const LINE = CLEARING_PLACES + SHAPE_COUNT * CLEAR_BANDS;
const BOX_AREA = LINE + 16 * LINE_KINDS;
const FILLED_COUNT = BOX_AREA + BOXES * AREA_BANDS;
const PERIMETER = FILLED_COUNT + AREA_BANDS;
export const FEATURE_COUNT = PERIMETER + AREA_BANDS;

/** Room for every fact at once. */
export const facts = memory.data(256 * 4, 16);

const placeBands = memory.data(65);
/** For each cell, the first feature of its ring. */
const ringStarts = memory.data(64);

for (let cell = 0; cell < 64; cell++) {
  const depth = min(min(cell >> 3, 7 - (cell >> 3)), min(cell & 7, 7 - (cell & 7)));
  store<u8>(cell, PATCH + min(depth, RINGS - 1) * PATCH_KINDS, ringStarts);
}

// Few places are told apart exactly, and many only roughly: 0, 1, 2, 3, 4-5, 6-8, 9-12, 13-17, 18-24, more.
for (let places = 0, band = 0, next = 1; places <= 64; places++) {
  if (places === next && band < PLACE_BANDS - 1) {
    band++;
    next += band < 4 ? 1 : band < 8 ? band - 2 : 7;
  }
  store<u8>(places, band, placeBands);
}

function lean(counts: u64): i32 {
  const weighted = i16x8.mul(i16x8.extend_low_i8x16_u(i64x2.splat(counts)), i16x8(7, 5, 3, 1, -1, -3, -5, -7));
  const fours = <u64>i64x2.extract_lane(i16x8.add(weighted, i64x2.shuffle(weighted, weighted, 1, 0)), 0);
  return <i16>fours + <i16>(fours >> 16) + <i16>(fours >> 32) + <i16>(fours >> 48);
}

/** Of the board's eight turns and mirrors, one whose cells lean to the top, and less to the left. */
function upright(board: u64): u64 {
  const counts = lineCounts(board);
  const up = lean(i64x2.extract_lane(counts, 0));
  const left = lean(i64x2.extract_lane(counts, 1));
  let turned = up < 0 ? flipped(board) : board;
  if (left < 0) turned = mirrored(turned);
  return abs(left) > abs(up) ? transposed(turned) : turned;
}

function note(at: usize, feature: i32): usize {
  store<i32>(at, feature);
  return at + 4;
}

function noteCells(at: usize, first: i32, cells: u64): usize {
  let end = at;
  for (let left = cells; left; left &= left - 1) end = note(end, first + <i32>ctz(left));
  return end;
}

function noteLines(at: usize, first: i32, board: u64): usize {
  for (let line = 0; line < 8; line++) {
    const kind = lineKind(<i32>(board >> (8 * line)) & 0xff);
    store<i32>(at + 4 * line, first + line * LINE_KINDS + kind);
  }
  return at + 4 * 8;
}

/** Ten bits: a row of the board between two cells of the frame, which counts as filled. */
function framedRow(board: u64, row: i32): i32 {
  return row < 8 ? (((<i32>(board >> (8 * row))) << 1) | 0x201) & 0x3ff : 0x3ff;
}

/** The patch around each cell, unless it is empty. */
function notePatches(at: usize, board: u64): usize {
  let end = at;
  let above = 0x3ff;
  let level = framedRow(board, 0);
  for (let row = 0; row < 8; row++) {
    const below = framedRow(board, row + 1);
    let rows = above | (level << 10) | (below << 20);
    for (let cell = 8 * row; cell < 8 * row + 8; cell++, rows >>= 1) {
      // The product brings the three rows' bits together.
      const patch = (((rows & 0x701c07) * 0x4081) >> 14) & 0x1ff;
      store<i32>(end, <i32>load<u8>(cell, ringStarts) + patchKind(patch));
      end += (<i32>(patch !== 0)) << 2;
    }
    above = level;
    level = below;
  }
  return end;
}

/** Fills `facts`, and returns their number. */
export function describe(anyWayUp: u64): i32 {
  const board = upright(anyWayUp);
  const counts = lineCounts(board);
  let at = notePatches(facts, board);
  for (let shape = 0; shape < SHAPE_COUNT; shape++) {
    const piece = knownPiece(shape);
    const places = piece.placesOn(board);
    at = note(at, PLACES + shape * PLACE_BANDS + <i32>load<u8>(count(places), placeBands));
    const clearing = min(count(piece.clearingAmong(places, counts)), CLEAR_BANDS);
    // Written either way and kept only if it holds, as a branch here is hard to predict.
    store<i32>(at, CLEARING_PLACES + shape * CLEAR_BANDS + clearing - 1);
    at += (<i32>(clearing > 0)) << 2;
  }
  for (let box = 0; box < BOXES; box++) {
    const piece = knownPiece(FIRST_BOX + box);
    const places = piece.placesOn(board);
    let area: u64 = 0;
    for (let cells = piece.cells; cells; cells &= cells - 1) area |= places << ctz(cells);
    at = note(at, BOX_AREA + box * AREA_BANDS + (count(area) >> 1));
    if (box === BOXES - 1) at = noteCells(at, LARGEST_BOX_PLACE, places);
  }
  at = noteLines(at, LINE, board);
  at = noteLines(at, LINE + 8 * LINE_KINDS, transposed(board));
  at = note(at, FILLED_COUNT + (count(board) >> 1));
  at = note(at, PERIMETER + min(max(0, (perimeter(board) - 28) >> 1), AREA_BANDS - 1));
  return <i32>((at - facts) >> 2);
}
