import { describe, FEATURE_COUNT, facts } from "./features";

// The evaluator: the facts' rows are summed, then pass through two rectified layers to one output for each risk.

export const WIDE = 64;
export const NARROW = 32;
export const OUTPUTS = 5;

// Byte offsets of the layers among the weights, which are all f32.
export const FACT_ROWS = 0;
export const WIDE_ROWS = FACT_ROWS + FEATURE_COUNT * WIDE * 4;
export const NARROW_BIAS = WIDE_ROWS + WIDE * NARROW * 4;
export const OUTPUT_ROWS = NARROW_BIAS + NARROW * 4;
export const OUTPUT_BIAS = OUTPUT_ROWS + OUTPUTS * NARROW * 4;
export const WEIGHT_BYTES = (OUTPUT_BIAS + OUTPUTS * 4 + 15) & ~15;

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

export function weightCount(): i32 {
  return WEIGHT_BYTES / 4;
}

export function sumOfLanes(lanes: v128): f32 {
  const halves = f32x4.add(lanes, i64x2.shuffle(lanes, lanes, 1, 0));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function storeRectified(at: usize, sum: v128): void {
  v128.store(at, f32x4.pmax(sum, f32x4.splat(0)));
}

/** Thirty-two units at a time, as their sums then stay in registers. */
function sumFacts(offset: usize): void {
  let a = f32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let at = facts, end = facts + 4 * factCount; at < end; at += 4) {
    const row = weights + FACT_ROWS + offset + load<i32>(at) * (WIDE * 4);
    a = f32x4.add(a, v128.load(row));
    b = f32x4.add(b, v128.load(row, 16));
    c = f32x4.add(c, v128.load(row, 32));
    d = f32x4.add(d, v128.load(row, 48));
    e = f32x4.add(e, v128.load(row, 64));
    f = f32x4.add(f, v128.load(row, 80));
    g = f32x4.add(g, v128.load(row, 96));
    h = f32x4.add(h, v128.load(row, 112));
  }
  storeRectified(wide + offset, a);
  storeRectified(wide + offset + 16, b);
  storeRectified(wide + offset + 32, c);
  storeRectified(wide + offset + 48, d);
  storeRectified(wide + offset + 64, e);
  storeRectified(wide + offset + 80, f);
  storeRectified(wide + offset + 96, g);
  storeRectified(wide + offset + 112, h);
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
export function evaluate(board: u64): void {
  factCount = describe(board);
  for (let offset = 0; offset < WIDE * 4; offset += 128) sumFacts(offset);
  let found = 0;
  for (let unit = 0; unit < WIDE; unit++) {
    store<i32>(found << 2, unit, firing);
    found += <i32>(load<i32>(unit << 2, wide) > 0);
  }
  firingCount = found;
  for (let offset = 0; offset < NARROW * 4; offset += 64) sumFiring(offset);
}

/** Between 0 and 1. */
export function risk(output: i32): f32 {
  const row = weights + OUTPUT_ROWS + output * (NARROW * 4);
  let sum = f32x4.splat(0);
  for (let at = 0; at < NARROW * 4; at += 16)
    sum = f32x4.add(sum, f32x4.mul(v128.load(narrow + at), v128.load(row + at)));
  return 1 / (1 + Mathf.exp(-sumOfLanes(sum) - load<f32>(weights + OUTPUT_BIAS + 4 * output)));
}
