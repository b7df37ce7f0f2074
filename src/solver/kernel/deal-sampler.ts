import { any, Board, count, lineCounts } from "./bitboard";
import { chanceOf, knownPiece, MOST_SHAPES, shapeCount } from "./catalog";
import { nextRandom } from "./random";

// Importance sampling of deals. Games are lost to rare deals, so those are drawn more often than the dealer would,
// and each deal has a weight that undoes the bias. Deals with few places are also the quickest to solve.

const SLOTS = 3;
const STRIDE = MOST_SHAPES * 4;
const TICKETS: f32 = 0x40000000;

/** For each slot and shape: how many times more often it is drawn than dealt. */
const boosts = memory.data(SLOTS * STRIDE, 16);
/**
 * For each slot and shape: the cumulative chance, scaled to `TICKETS`. A random ticket draws the first shape whose
 * limit is above it.
 */
const limits = memory.data(SLOTS * STRIDE, 16);

/** Steps of the R3 sequence, which spreads deals more evenly than chance would. */
const steps = memory.data<u32>([0xd1b54a33, 0xabc98389, 0x8cb92ba7]);
const tickets = memory.data(SLOTS * 4, 4);

export let first = knownPiece(0);
export let second = knownPiece(0);
export let third = knownPiece(0);

function setBoost(slot: i32, shape: i32, boost: f32): void {
  store<f32>(slot * STRIDE + 4 * shape, boost, boosts);
}

function boostOf(slot: i32, shape: i32): f32 {
  return load<f32>(slot * STRIDE + 4 * shape, boosts);
}

/** Scales the boosts so that each slot's chances add up to 1. False when no shape can be drawn. */
function normalise(): bool {
  for (let slot = 0; slot < SLOTS; slot++) {
    let total: f32 = 0;
    for (let shape = 0; shape < shapeCount; shape++) total += boostOf(slot, shape) * chanceOf(shape);
    if (total === 0) return false;
    let sum: f32 = 0;
    // Padded to whole vectors.
    for (let shape = 0; shape < ((shapeCount + 3) & ~3); shape++) {
      if (shape < shapeCount) {
        sum += boostOf(slot, shape) * chanceOf(shape);
        setBoost(slot, shape, boostOf(slot, shape) / total);
      }
      store<i32>(slot * STRIDE + 4 * shape, <i32>((sum / total) * TICKETS), limits);
    }
    store<u32>(4 * slot, nextRandom(), tickets);
  }
  return true;
}

function power(base: f32, exponent: i32): f32 {
  let result: f32 = 1;
  for (let left = exponent; left > 0; left--) result *= base;
  return result;
}

/** Favours shapes with few places. Each byte of `sharpness` is one slot's exponent, in quarters. */
export function favourFewPlaces(board: Board, sharpness: u32): void {
  for (let shape = 0; shape < shapeCount; shape++) {
    const cramp = <f32>1 / sqrt(sqrt(<f32>(count(knownPiece(shape).placesOn(board)) + 1)));
    for (let slot = 0; slot < SLOTS; slot++) setBoost(slot, shape, power(cramp, (sharpness >> (8 * slot)) & 0xff));
  }
  normalise();
}

/** Leaves out shapes that clear a line by themselves, and favours short ones. False when none is left. */
export function favourNonClearing(board: Board): bool {
  const counts = lineCounts(board);
  for (let shape = 0; shape < shapeCount; shape++) {
    const piece = knownPiece(shape);
    const boost: f32 = any(piece.clearingAmong(piece.placesOn(board), board, counts)) ? 0 : <f32>1 / <f32>piece.span;
    for (let slot = 0; slot < SLOTS; slot++) setBoost(slot, shape, boost);
  }
  return normalise();
}

function drawShape(slot: i32): i32 {
  const drawn = load<u32>(4 * slot, tickets) + load<u32>(4 * slot, steps);
  store<u32>(4 * slot, drawn, tickets);
  const ticket = i32x4.splat(drawn >> 2);
  let passed = i32x4.splat(0);
  for (let at = 0; at < 4 * shapeCount; at += 16)
    passed = i32x4.sub(passed, i32x4.ge_s(ticket, v128.load(slot * STRIDE + at, limits)));
  passed = i32x4.add(passed, i32x4.shuffle(passed, passed, 2, 3, 0, 1));
  return i32x4.extract_lane(passed, 0) + i32x4.extract_lane(passed, 1);
}

/** The three are indexes of the catalog. */
export function setDeal(a: i32, b: i32, c: i32): void {
  first = knownPiece(a);
  second = knownPiece(b);
  third = knownPiece(c);
}

/** Draws `first`, `second` and `third`, and returns the deal's weight. Any of its six orders could have been drawn. */
export function drawDeal(): f32 {
  const a = drawShape(0);
  const b = drawShape(1);
  const c = drawShape(2);
  setDeal(a, b, c);
  return (
    6 /
    (boostOf(0, a) * (boostOf(1, b) * boostOf(2, c) + boostOf(1, c) * boostOf(2, b)) +
      boostOf(0, b) * (boostOf(1, a) * boostOf(2, c) + boostOf(1, c) * boostOf(2, a)) +
      boostOf(0, c) * (boostOf(1, a) * boostOf(2, b) + boostOf(1, b) * boostOf(2, a)))
  );
}
