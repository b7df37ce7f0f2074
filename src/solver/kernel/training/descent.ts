import { Board } from "../bitboard";
import { FEATURE_COUNT, FIRST_DEALER_FEATURE, features } from "../features";
import { NEXT_DEAL } from "../goal";
import {
  activeCount,
  activeUnits,
  DENSE_BYTES,
  evaluate,
  FEATURE_ROWS,
  FIRST_UNITS,
  firstLayer,
  listedFeatures,
  OUTPUT_BIAS,
  OUTPUT_ROWS,
  OUTPUTS,
  risk,
  SECOND_BIAS,
  SECOND_ROWS,
  SECOND_UNITS,
  STEPS_PER_UNIT,
  secondLayer,
  sumOfLanes,
  weights,
} from "../network";
import { randomUnit } from "../random";

// Backpropagation, and Adam with weight decay.

const MOMENTUM: f32 = 0.9;
const SQUARES_KEPT: f32 = 0.998;
const EPSILON: f32 = 1e-4;
/** Risks start near 2%. */
const STARTING_OUTPUT_BIAS: f32 = -4;

/** Keeps the averages of unused rows out of the subnormal range, where arithmetic is slow. */
const TINY: f32 = 1e-15;
/** Added to a small f32, this leaves the nearest whole number in the low 16 bits. */
const ROUNDER: f32 = 0xc00000;
const STARTING_SPREAD: f32 = 0.03;
/** Units that join a trained network start with little say in its outputs. */
const JOINING_SPREAD: f32 = 0.02;
/** Keeps the slope in bounds when the prediction is near zero. */
const LEAST_RISK: f32 = 1e-3;

/** The features' rows as f32. The network has them rounded. */
const EXACT_ROW_BYTES = FEATURE_COUNT * FIRST_UNITS * 4;
const exactRows = heap.alloc(EXACT_ROW_BYTES);
const gradients = heap.alloc(FEATURE_ROWS + EXACT_ROW_BYTES);
const means = heap.alloc(FEATURE_ROWS + EXACT_ROW_BYTES);
const squares = heap.alloc(FEATURE_ROWS + EXACT_ROW_BYTES);
const secondSlopes = memory.data(SECOND_UNITS * 4, 16);
const firstSlopes = memory.data(FIRST_UNITS * 4, 16);

function randomise(from: usize, to: usize, spread: f32): void {
  for (let at = from; at < to; at += 4) store<f32>(at, (2 * randomUnit() - 1) * spread);
}

/** The rows of the dealer's features start at zero, so that the outputs stay the same when a later stage adds them. */
function randomiseUnits(from: i32, to: i32, outgoingSpread: f32): void {
  for (let feature = 0; feature < FIRST_DEALER_FEATURE; feature++) {
    const row = exactRows + feature * FIRST_UNITS * 4;
    randomise(row + 4 * from, row + 4 * to, STARTING_SPREAD);
  }
  const outgoing = weights + SECOND_ROWS;
  randomise(outgoing + from * SECOND_UNITS * 4, outgoing + to * SECOND_UNITS * 4, outgoingSpread);
}

/** First-layer units past `units` stay at zero, where they are never active and learn nothing. */
export function randomiseWeights(units: i32): void {
  randomiseUnits(0, units, sqrt<f32>(6 / <f32>units));
  randomise(weights + OUTPUT_ROWS, weights + OUTPUT_BIAS, 0.1);
  for (let output = 0; output < OUTPUTS; output++) store<f32>(weights + OUTPUT_BIAS + 4 * output, STARTING_OUTPUT_BIAS);
  step(0, 0);
}

/** Starts from an earlier stage's weights, which the network holds. Units that it left at zero join in, up to `units`. */
export function continueFromWeights(earlierUnits: i32, units: i32): void {
  for (let at = 0; at < EXACT_ROW_BYTES; at += 4) {
    store<f32>(exactRows + at, <f32>load<i16>(weights + FEATURE_ROWS + (at >> 1)) / STEPS_PER_UNIT);
  }
  randomiseUnits(earlierUnits, units, JOINING_SPREAD);
}

function addTo(at: usize, amount: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amount));
}

/**
 * The slope is linear in the target, so the output converges on the mean of noisy targets.
 * It is divided by the root of the prediction, or the errors of dangerous boards would swamp those of safe ones.
 */
function backToSecondLayer(output: i32, target: f32): f32 {
  const predicted = risk(output);
  const slope = (predicted - target) / sqrt(predicted + LEAST_RISK);
  const row = OUTPUT_ROWS + output * SECOND_UNITS * 4;
  const bias = gradients + OUTPUT_BIAS + 4 * output;
  store<f32>(bias, load<f32>(bias) + slope);
  for (let at = 0; at < SECOND_UNITS * 4; at += 16) {
    const level = v128.load(secondLayer + at);
    addTo(gradients + row + at, f32x4.mul(level, f32x4.splat(slope)));
    const back = v128.and(
      f32x4.mul(v128.load(weights + row + at), f32x4.splat(slope)),
      f32x4.gt(level, f32x4.splat(0)),
    );
    addTo(secondSlopes + at, back);
    addTo(gradients + SECOND_BIAS + at, back);
  }
  return slope * slope;
}

function backToFirstLayer(): void {
  for (let at = 0; at < FIRST_UNITS * 4; at += 16) v128.store(firstSlopes + at, f32x4.splat(0));
  for (let index = 0; index < activeCount; index++) {
    const unit = load<i32>(activeUnits + 4 * index);
    const level = v128.load32_splat(firstLayer + 4 * unit);
    const row = SECOND_ROWS + unit * SECOND_UNITS * 4;
    let sum = f32x4.splat(0);
    for (let at = 0; at < SECOND_UNITS * 4; at += 16) {
      const slopes = v128.load(secondSlopes + at);
      sum = f32x4.add(sum, f32x4.mul(slopes, v128.load(weights + row + at)));
      addTo(gradients + row + at, f32x4.mul(slopes, level));
    }
    store<f32>(firstSlopes + 4 * unit, sumOfLanes(sum));
  }
}

/** Thirty-two units at a time, as in the forward pass. */
function backToFeatures(offset: usize): void {
  const slopes = firstSlopes + offset;
  const a = v128.load(slopes);
  const b = v128.load(slopes, 16);
  const c = v128.load(slopes, 32);
  const d = v128.load(slopes, 48);
  const e = v128.load(slopes, 64);
  const f = v128.load(slopes, 80);
  const g = v128.load(slopes, 96);
  const h = v128.load(slopes, 112);
  const rows = gradients + FEATURE_ROWS + offset;
  for (let at = features, end = features + 4 * listedFeatures; at < end; at += 4) {
    const row = rows + load<i32>(at) * (FIRST_UNITS * 4);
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
  for (let at = 0; at < SECOND_UNITS * 4; at += 16) v128.store(secondSlopes + at, f32x4.splat(0));
  backToSecondLayer(NEXT_DEAL, nextDeal);
  const loss = backToSecondLayer(output, target);
  backToFirstLayer();
  for (let offset = 0; offset < FIRST_UNITS * 4; offset += 128) backToFeatures(offset);
  return loss;
}

/** Adam's move for the four parameters at this offset. Their gradients are cleared. */
function adamUpdate(at: usize, parameters: v128, rate: f32, decay: f32): v128 {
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
  for (let at = 0; at < FEATURE_ROWS; at += 16)
    v128.store(weights + at, adamUpdate(at, v128.load(weights + at), rate, decay));
  // The padding after the dense layers would drift by `TINY`.
  memory.fill(weights + DENSE_BYTES, 0, FEATURE_ROWS - DENSE_BYTES);
  for (let at = 0; at < EXACT_ROW_BYTES; at += 16) {
    const exact = adamUpdate(FEATURE_ROWS + at, v128.load(exactRows + at), rate, decay);
    v128.store(exactRows + at, exact);
    const steps = f32x4.add(f32x4.mul(exact, f32x4.splat(STEPS_PER_UNIT)), f32x4.splat(ROUNDER));
    v128.store64_lane(weights + FEATURE_ROWS + (at >> 1), i16x8.shuffle(steps, steps, 0, 2, 4, 6, 0, 0, 0, 0), 0);
  }
}
