import { Board, LARGEST_SIDE } from "./bitboard";
import { describe, FEATURE_COUNT, features } from "./features";
import { placeTables } from "./pattern-cost";
import { TABLE_BYTES, TABLES } from "./pattern-table";

// The evaluator. Its first layer is the sum of one row of weights for each of a board's features. A dense second
// layer follows, and then one output for each risk. Both hidden layers are rectified.

export const FIRST_UNITS = LARGEST_SIDE > 8 ? 128 : 192;
export const SECOND_UNITS = 32;
export const OUTPUTS = 6;

// Byte offsets of the dense layers among the weights. They are f32.
export const SECOND_ROWS = 0;
export const SECOND_BIAS = SECOND_ROWS + FIRST_UNITS * SECOND_UNITS * 4;
export const OUTPUT_ROWS = SECOND_BIAS + SECOND_UNITS * 4;
export const OUTPUT_BIAS = OUTPUT_ROWS + OUTPUTS * SECOND_UNITS * 4;
export const DENSE_BYTES = OUTPUT_BIAS + OUTPUTS * 4;
/** The features' rows come next. They are i16, which halves the time that their sum takes. */
export const FEATURE_ROWS = (DENSE_BYTES + 63) & ~63;
export const STEPS_PER_UNIT: f32 = 1024;
/** The tables of the quick cost follow the network in its file. */
const PATTERN_TABLES = FEATURE_ROWS + FEATURE_COUNT * FIRST_UNITS * 2;
const WEIGHT_BYTES = PATTERN_TABLES + TABLES * TABLE_BYTES;

export const weights = memory.data(WEIGHT_BYTES, 64);
placeTables(weights + PATTERN_TABLES);
export const firstLayer = memory.data(FIRST_UNITS * 4, 64);
export const secondLayer = memory.data(SECOND_UNITS * 4, 64);
/** The indexes of the first-layer units that are above zero. */
export const activeUnits = memory.data(FIRST_UNITS * 4, 16);

export let listedFeatures = 0;
export let activeCount = 0;

export function weightsAddress(): usize {
  return weights;
}

export function weightBytes(): i32 {
  return WEIGHT_BYTES;
}

export function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** Stores sixteen first-layer units, and returns a bit for each that is active. */
function storeFirstLayer(unit: i32, low: v128, high: v128): u64 {
  const scale = f32x4.splat(1 / STEPS_PER_UNIT);
  const at = firstLayer + 4 * unit;
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low)), scale));
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low)), scale), 16);
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high)), scale), 32);
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high)), scale), 48);
  return i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

/** Sixty-four units at a time, as their sums then stay in registers. */
function sumFeatures(unit: i32): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = features, end = features + 4 * listedFeatures; at < end; at += 4) {
    const row = weights + FEATURE_ROWS + 2 * unit + load<i32>(at) * (FIRST_UNITS * 2);
    a = i16x8.add_sat_s(a, v128.load(row));
    b = i16x8.add_sat_s(b, v128.load(row, 16));
    c = i16x8.add_sat_s(c, v128.load(row, 32));
    d = i16x8.add_sat_s(d, v128.load(row, 48));
    e = i16x8.add_sat_s(e, v128.load(row, 64));
    f = i16x8.add_sat_s(f, v128.load(row, 80));
    g = i16x8.add_sat_s(g, v128.load(row, 96));
    h = i16x8.add_sat_s(h, v128.load(row, 112));
  }
  const lower = storeFirstLayer(unit, a, b) | (storeFirstLayer(unit + 16, c, d) << 16);
  const upper = storeFirstLayer(unit + 32, e, f) | (storeFirstLayer(unit + 48, g, h) << 16);
  let found = activeCount;
  for (let active = lower | (upper << 32); active; active &= active - 1) {
    store<i32>(found++ << 2, unit + <i32>ctz(active), activeUnits);
  }
  activeCount = found;
}

function storeRectified(at: usize, sum: v128): void {
  v128.store(at, f32x4.pmax(sum, f32x4.splat(0)));
}

/** Sixteen second-layer units at a time, from the first-layer units that are active. */
function sumActiveUnits(offset: usize): void {
  const bias = weights + SECOND_BIAS + offset;
  let a = v128.load(bias);
  let b = v128.load(bias, 16);
  let c = v128.load(bias, 32);
  let d = v128.load(bias, 48);
  for (let at = activeUnits, end = activeUnits + 4 * activeCount; at < end; at += 4) {
    const unit = load<i32>(at);
    const level = v128.load32_splat(firstLayer + 4 * unit);
    const row = weights + SECOND_ROWS + offset + unit * (SECOND_UNITS * 4);
    a = f32x4.add(a, f32x4.mul(level, v128.load(row)));
    b = f32x4.add(b, f32x4.mul(level, v128.load(row, 16)));
    c = f32x4.add(c, f32x4.mul(level, v128.load(row, 32)));
    d = f32x4.add(d, f32x4.mul(level, v128.load(row, 48)));
  }
  storeRectified(secondLayer + offset, a);
  storeRectified(secondLayer + offset + 16, b);
  storeRectified(secondLayer + offset + 32, c);
  storeRectified(secondLayer + offset + 48, d);
}

/** Runs the hidden layers on a board, after which `risk` can be read for any output. */
export function evaluate(board: Board): void {
  listedFeatures = describe(board);
  activeCount = 0;
  for (let unit = 0; unit < FIRST_UNITS; unit += 64) sumFeatures(unit);
  for (let offset = 0; offset < SECOND_UNITS * 4; offset += 64) sumActiveUnits(offset);
}

/** Between 0 and 1. */
export function risk(output: i32): f32 {
  const row = weights + OUTPUT_ROWS + output * (SECOND_UNITS * 4);
  let sum = f32x4.splat(0);
  for (let at = 0; at < SECOND_UNITS * 4; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(secondLayer + at), v128.load(row + at)));
  }
  return 1 / (1 + Mathf.exp(-sumOfLanes(sum) - load<f32>(weights + OUTPUT_BIAS + 4 * output)));
}
