import { Board } from "./bitboard";
import { describe, FEATURE_COUNT, facts } from "./features";

// The evaluator: the facts' rows are summed, then pass through two rectified layers to one output for each risk.

export const WIDE = 128;
export const NARROW = 32;
export const OUTPUTS = 6;

// Byte offsets of the dense layers among the weights. They are f32.
export const WIDE_ROWS = 0;
export const NARROW_BIAS = WIDE_ROWS + WIDE * NARROW * 4;
export const OUTPUT_ROWS = NARROW_BIAS + NARROW * 4;
export const OUTPUT_BIAS = OUTPUT_ROWS + OUTPUTS * NARROW * 4;
/** The facts' rows come last. They are i16, which halves the time that their sum takes. */
export const FACT_ROWS = (OUTPUT_BIAS + OUTPUTS * 4 + 63) & ~63;
export const FACT_STEPS_PER_UNIT: f32 = 1024;
const WEIGHT_BYTES = FACT_ROWS + FEATURE_COUNT * WIDE * 2;

export const weights = memory.data(WEIGHT_BYTES, 64);
export const wide = memory.data(WIDE * 4, 64);
export const narrow = memory.data(NARROW * 4, 64);
/** The indexes of the wide units that are above zero. */
export const firing = memory.data(WIDE * 4, 16);

export let factCount = 0;
export let firingCount = 0;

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

/** Stores sixteen wide units, and returns a bit for each that fires. */
function storeWide(unit: i32, low: v128, high: v128): u64 {
  const scale = f32x4.splat(1 / FACT_STEPS_PER_UNIT);
  const at = wide + 4 * unit;
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(low)), scale));
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(low)), scale), 16);
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(high)), scale), 32);
  v128.store(at, f32x4.mul(f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(high)), scale), 48);
  return i8x16.bitmask(i8x16.gt_s(i8x16.narrow_i16x8_s(low, high), i8x16.splat(0)));
}

/** Sixty-four units at a time, as their sums then stay in registers. */
function sumFacts(unit: i32): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = facts, end = facts + 4 * factCount; at < end; at += 4) {
    const row = weights + FACT_ROWS + 2 * unit + load<i32>(at) * (WIDE * 2);
    a = i16x8.add_sat_s(a, v128.load(row));
    b = i16x8.add_sat_s(b, v128.load(row, 16));
    c = i16x8.add_sat_s(c, v128.load(row, 32));
    d = i16x8.add_sat_s(d, v128.load(row, 48));
    e = i16x8.add_sat_s(e, v128.load(row, 64));
    f = i16x8.add_sat_s(f, v128.load(row, 80));
    g = i16x8.add_sat_s(g, v128.load(row, 96));
    h = i16x8.add_sat_s(h, v128.load(row, 112));
  }
  const lower = storeWide(unit, a, b) | (storeWide(unit + 16, c, d) << 16);
  const upper = storeWide(unit + 32, e, f) | (storeWide(unit + 48, g, h) << 16);
  let found = firingCount;
  for (let fired = lower | (upper << 32); fired; fired &= fired - 1) {
    store<i32>(found++ << 2, unit + <i32>ctz(fired), firing);
  }
  firingCount = found;
}

function storeRectified(at: usize, sum: v128): void {
  v128.store(at, f32x4.pmax(sum, f32x4.splat(0)));
}

/** Sixteen narrow units at a time, from the wide units that fire. */
function sumFiring(offset: usize): void {
  const bias = weights + NARROW_BIAS + offset;
  let a = v128.load(bias);
  let b = v128.load(bias, 16);
  let c = v128.load(bias, 32);
  let d = v128.load(bias, 48);
  for (let at = firing, end = firing + 4 * firingCount; at < end; at += 4) {
    const unit = load<i32>(at);
    const level = v128.load32_splat(wide + 4 * unit);
    const row = weights + WIDE_ROWS + offset + unit * (NARROW * 4);
    a = f32x4.add(a, f32x4.mul(level, v128.load(row)));
    b = f32x4.add(b, f32x4.mul(level, v128.load(row, 16)));
    c = f32x4.add(c, f32x4.mul(level, v128.load(row, 32)));
    d = f32x4.add(d, f32x4.mul(level, v128.load(row, 48)));
  }
  storeRectified(narrow + offset, a);
  storeRectified(narrow + offset + 16, b);
  storeRectified(narrow + offset + 32, c);
  storeRectified(narrow + offset + 48, d);
}

/** Runs the hidden layers on a board, after which `risk` can be read for any output. */
export function evaluate(board: Board): void {
  factCount = describe(board);
  firingCount = 0;
  for (let unit = 0; unit < WIDE; unit += 64) sumFacts(unit);
  for (let offset = 0; offset < NARROW * 4; offset += 64) sumFiring(offset);
}

/** Between 0 and 1. */
export function risk(output: i32): f32 {
  const row = weights + OUTPUT_ROWS + output * (NARROW * 4);
  let sum = f32x4.splat(0);
  for (let at = 0; at < NARROW * 4; at += 16) {
    sum = f32x4.add(sum, f32x4.mul(v128.load(narrow + at), v128.load(row + at)));
  }
  return 1 / (1 + Mathf.exp(-sumOfLanes(sum) - load<f32>(weights + OUTPUT_BIAS + 4 * output)));
}
