import { Board } from "../bitboard";
import { DEALER_FACTS, FEATURE_COUNT, facts } from "../features";
import { NEXT_DEAL } from "../goal";
import {
  evaluate,
  FACT_ROWS,
  FACT_STEPS_PER_UNIT,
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

/** Keeps the averages of unused rows out of the subnormal range, where arithmetic is slow. */
const TINY: f32 = 1e-15;
/** Added to a small f32, this leaves the nearest whole number in the low 16 bits. */
const ROUNDER: f32 = 0xc00000;
const FIRST_SPREAD: f32 = 0.03;
/** Keeps the slope in bounds when the prediction is near zero. */
const LEAST_RISK: f32 = 1e-3;

/** The facts' rows as f32. The network has them rounded. */
const FACT_BYTES = FEATURE_COUNT * WIDE * 4;
const exactRows = heap.alloc(FACT_BYTES);
const gradients = heap.alloc(FACT_ROWS + FACT_BYTES);
const means = heap.alloc(FACT_ROWS + FACT_BYTES);
const squares = heap.alloc(FACT_ROWS + FACT_BYTES);
const narrowSlopes = memory.data(NARROW * 4, 16);
const wideSlopes = memory.data(WIDE * 4, 16);

function scatter(from: usize, to: usize, spread: f32): void {
  for (let at = from; at < to; at += 4) store<f32>(at, (2 * randomUnit() - 1) * spread);
}

/** The rows of the dealer's facts start at zero, so that a later stage can add them without a jolt. */
export function startWeights(): void {
  scatter(exactRows, exactRows + DEALER_FACTS * WIDE * 4, FIRST_SPREAD);
  scatter(weights + WIDE_ROWS, weights + NARROW_BIAS, sqrt<f32>(6 / <f32>WIDE));
  scatter(weights + OUTPUT_ROWS, weights + OUTPUT_BIAS, 0.1);
  for (let output = 0; output < OUTPUTS; output++) store<f32>(weights + OUTPUT_BIAS + 4 * output, FIRST_OUTPUT_BIAS);
  step(0, 0);
}

/** Goes on from the weights that the network was given. */
export function takeUpWeights(): void {
  for (let at = 0; at < FACT_BYTES; at += 4) {
    store<f32>(exactRows + at, <f32>load<i16>(weights + FACT_ROWS + (at >> 1)) / FACT_STEPS_PER_UNIT);
  }
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/**
 * The slope is linear in the target, so noisy targets teach their true mean.
 * Dividing by the root of the prediction lets safe boards count beside dangerous ones.
 */
function backToNarrow(output: i32, target: f32): f32 {
  const predicted = risk(output);
  const slope = (predicted - target) / sqrt(predicted + LEAST_RISK);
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
    addTo(narrowSlopes + at, back);
    addTo(gradients + NARROW_BIAS + at, back);
  }
  return slope * slope;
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
 * Adds one example's gradient, and returns the relative squared error of its risk.
 * `nextDeal` is the target of the output of that name, which every example teaches.
 */
export function learn(board: Board, output: i32, target: f32, nextDeal: f32): f32 {
  evaluate(board);
  for (let at = 0; at < NARROW * 4; at += 16) v128.store(narrowSlopes + at, f32x4.splat(0));
  backToNarrow(NEXT_DEAL, nextDeal);
  const loss = backToNarrow(output, target);
  backToWide();
  for (let offset = 0; offset < WIDE * 4; offset += 128) backToFacts(offset);
  return loss;
}

/** Adam's move for the four parameters at this offset. Their gradients are cleared. */
function moved(at: usize, parameters: v128, rate: f32, decay: f32): v128 {
  const gradient = f32x4.add(v128.load(gradients + at), f32x4.splat(TINY));
  const mean = averaged(means + at, gradient, MOMENTUM);
  const square = averaged(squares + at, f32x4.mul(gradient, gradient), SQUARES_KEPT);
  const move = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
  v128.store(gradients + at, f32x4.splat(0));
  return f32x4.sub(f32x4.mul(parameters, f32x4.splat(1 - rate * decay)), move);
}

function averaged(at: usize, value: v128, kept: f32): v128 {
  const average = f32x4.add(f32x4.mul(v128.load(at), f32x4.splat(kept)), f32x4.mul(value, f32x4.splat(1 - kept)));
  v128.store(at, average);
  return average;
}

/** Applies the gradients gathered, and clears them. */
export function step(rate: f32, decay: f32): void {
  for (let at = 0; at < FACT_ROWS; at += 16) v128.store(weights + at, moved(at, v128.load(weights + at), rate, decay));
  for (let at = 0; at < FACT_BYTES; at += 16) {
    const exact = moved(FACT_ROWS + at, v128.load(exactRows + at), rate, decay);
    v128.store(exactRows + at, exact);
    const steps = f32x4.add(f32x4.mul(exact, f32x4.splat(FACT_STEPS_PER_UNIT)), f32x4.splat(ROUNDER));
    v128.store64_lane(weights + FACT_ROWS + (at >> 1), i16x8.shuffle(steps, steps, 0, 2, 4, 6, 0, 0, 0, 0), 0);
  }
}
