// The trainer's kernel works in f32. The shipped one works in i16, which is twice as quick: each 32-bit lane then
// holds two numbers that follow each other in a window, and one instruction sums their products.

/** Only the trainer is built with relaxed SIMD, which some browsers lack. */
export const IS_EXACT = ASC_FEATURE_RELAXED_SIMD;
export const PER_LANE = IS_EXACT ? 1 : 2;

/** As src/weights/steps.ts stores them. */
const WEIGHT_STEPS: f32 = 2048;
/** A layer's largest input takes about this many steps. Its sums can then be 64 times as large, and still fit. */
const INPUT_STEPS: f32 = 16383;

/** The steps that 1 takes in the input that was last rounded. */
let one = 0;

export function plus(a: v128, b: v128): v128 {
  return IS_EXACT ? f32x4.add(a, b) : i32x4.add(a, b);
}

export function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return IS_EXACT ? f32x4.relaxed_madd(a, b, sum) : i32x4.add(sum, i32x4.dot_i16x8_s(a, b));
}

/** A 1, and then zeros. */
export function firstOne(): v128 {
  return IS_EXACT ? f32x4(1, 0, 0, 0) : i32x4(one, 0, 0, 0);
}

/** Turns `count` f32 into i16, in place. */
export function roundInput(input: usize, count: i32): void {
  let most = f32x4.splat(1);
  for (let at = 0; at < 4 * count; at += 16) most = f32x4.pmax(most, f32x4.abs(v128.load(input + at)));
  most = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  one = max(1, <i32>(INPUT_STEPS / max(f32x4.extract_lane(most, 0), f32x4.extract_lane(most, 1))));
  const scale = f32x4.splat(<f32>one);
  for (let at = 0; at < 2 * count; at += 16) {
    const low = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(input + 2 * at), scale)));
    const high = i32x4.trunc_sat_f32x4_s(f32x4.nearest(f32x4.mul(v128.load(input + 2 * at, 16), scale)));
    v128.store(input + at, i16x8.narrow_i32x4_s(low, high));
  }
}

/** Leaves `count` sums of products as f32, none below `floor`. */
export function finishSums(sums: usize, count: i32, floor: f32): void {
  const scale = f32x4.splat(1 / (WEIGHT_STEPS * <f32>one));
  for (let at = sums, end = sums + 4 * count; at < end; at += 16) {
    const sum = IS_EXACT ? v128.load(at) : f32x4.mul(f32x4.convert_i32x4_s(v128.load(at)), scale);
    v128.store(at, f32x4.pmax(sum, f32x4.splat(floor)));
  }
}
