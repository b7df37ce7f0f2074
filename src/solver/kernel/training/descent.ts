import { facts } from "../features";
import {
  evaluate,
  FACT_ROWS,
  factCount,
  firing,
  firingCount,
  NARROW,
  NARROW_BIAS,
  narrow,
  OUTPUT_BIAS,
  OUTPUT_ROWS,
  OUTPUTS,
  risk,
  sumOfLanes,
  WEIGHT_BYTES,
  WIDE,
  WIDE_ROWS,
  weights,
  wide,
} from "../network";
import { randomUnit } from "../random";

// Backpropagation, and Adam with weight decay.

const MOMENTUM: f32 = 0.9;
const SQUARES_KEPT: f32 = 0.998;
const EPSILON: f32 = 1e-4;
/** Risks start near 2%. */
const FIRST_OUTPUT_BIAS: f32 = -4;

const gradients = heap.alloc(WEIGHT_BYTES);
const means = heap.alloc(WEIGHT_BYTES);
const squares = heap.alloc(WEIGHT_BYTES);
const narrowSlopes = memory.data(NARROW * 4, 16);
const wideSlopes = memory.data(WIDE * 4, 16);

function scatter(from: i32, to: i32, spread: f32): void {
  for (let at = from; at < to; at += 4) store<f32>(weights + at, (2 * randomUnit() - 1) * spread);
}

export function startWeights(): void {
  scatter(FACT_ROWS, WIDE_ROWS, 0.05);
  scatter(WIDE_ROWS, NARROW_BIAS, sqrt<f32>(6 / <f32>WIDE));
  scatter(OUTPUT_ROWS, OUTPUT_BIAS, 0.1);
  for (let output = 0; output < OUTPUTS; output++) store<f32>(weights + OUTPUT_BIAS + 4 * output, FIRST_OUTPUT_BIAS);
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

function backToNarrow(output: i32, slope: f32): void {
  const row = OUTPUT_ROWS + output * NARROW * 4;
  const bias = gradients + OUTPUT_BIAS + 4 * output;
  store<f32>(bias, load<f32>(bias) + slope);
  for (let at = 0; at < NARROW * 4; at += 16) {
    const level = v128.load(narrow + at);
    addTo(gradients + row + at, f32x4.mul(level, f32x4.splat(slope)));
    const back = v128.and(
      f32x4.mul(v128.load(weights + row + at), f32x4.splat(slope)),
      f32x4.gt(level, f32x4.splat(0)),
    );
    v128.store(narrowSlopes + at, back);
    addTo(gradients + NARROW_BIAS + at, back);
  }
}

function backToWide(): void {
  for (let at = 0; at < WIDE * 4; at += 16) v128.store(wideSlopes + at, f32x4.splat(0));
  for (let index = 0; index < firingCount; index++) {
    const unit = load<i32>(firing + 4 * index);
    const level = v128.load32_splat(wide + 4 * unit);
    const row = WIDE_ROWS + unit * NARROW * 4;
    let sum = f32x4.splat(0);
    for (let at = 0; at < NARROW * 4; at += 16) {
      const slopes = v128.load(narrowSlopes + at);
      sum = f32x4.add(sum, f32x4.mul(slopes, v128.load(weights + row + at)));
      addTo(gradients + row + at, f32x4.mul(slopes, level));
    }
    store<f32>(wideSlopes + 4 * unit, sumOfLanes(sum));
  }
}

/** Thirty-two units at a time, as in the forward pass. */
function backToFacts(offset: usize): void {
  const slopes = wideSlopes + offset;
  const a = v128.load(slopes);
  const b = v128.load(slopes, 16);
  const c = v128.load(slopes, 32);
  const d = v128.load(slopes, 48);
  const e = v128.load(slopes, 64);
  const f = v128.load(slopes, 80);
  const g = v128.load(slopes, 96);
  const h = v128.load(slopes, 112);
  const rows = gradients + FACT_ROWS + offset;
  for (let at = facts, end = facts + 4 * factCount; at < end; at += 4) {
    const row = rows + load<i32>(at) * (WIDE * 4);
    v128.store(row, f32x4.add(v128.load(row), a));
    v128.store(row, f32x4.add(v128.load(row, 16), b), 16);
    v128.store(row, f32x4.add(v128.load(row, 32), c), 32);
    v128.store(row, f32x4.add(v128.load(row, 48), d), 48);
    v128.store(row, f32x4.add(v128.load(row, 64), e), 64);
    v128.store(row, f32x4.add(v128.load(row, 80), f), 80);
    v128.store(row, f32x4.add(v128.load(row, 96), g), 96);
    v128.store(row, f32x4.add(v128.load(row, 112), h), 112);
  }
}

/**
 * Adds one example's gradient. The slope is linear in the target, so noisy targets teach their true mean;
 * dividing by the root of the prediction lets safe boards count beside dangerous ones. Returns the relative squared error.
 */
export function learn(board: u64, output: i32, target: f32): f32 {
  evaluate(board);
  const predicted = risk(output);
  backToNarrow(output, (predicted - target) / sqrt(predicted + <f32>1e-4));
  backToWide();
  for (let offset = 0; offset < WIDE * 4; offset += 128) backToFacts(offset);
  return (predicted - target) ** 2 / (predicted + <f32>0.01);
}

/** Applies the gradients gathered, and clears them. */
export function step(rate: f32, decay: f32): void {
  // Keeps the averages of unused rows out of the subnormal range, where arithmetic is slow.
  const tiny = f32x4.splat(1e-15);
  for (let at = 0; at < WEIGHT_BYTES; at += 16) {
    const gradient = f32x4.add(v128.load(gradients + at), tiny);
    const mean = f32x4.add(
      f32x4.mul(v128.load(means + at), f32x4.splat(MOMENTUM)),
      f32x4.mul(gradient, f32x4.splat(1 - MOMENTUM)),
    );
    const square = f32x4.add(
      f32x4.mul(v128.load(squares + at), f32x4.splat(SQUARES_KEPT)),
      f32x4.mul(f32x4.mul(gradient, gradient), f32x4.splat(1 - SQUARES_KEPT)),
    );
    const move = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
    v128.store(weights + at, f32x4.sub(f32x4.mul(v128.load(weights + at), f32x4.splat(1 - rate * decay)), move));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradients + at, f32x4.splat(0));
  }
}
