// Trains any of the reader's networks.
import { type Random, shuffled } from "../../src/random/random.ts";
import { blankLayers, chanceOf, countWeights, runNetwork, type Widths } from "../../src/reader/network.ts";

export interface Lesson {
  readonly features: Float32Array;
  /** One for each output; null where either answer will do. */
  readonly answers: readonly (boolean | null)[];
}

const BATCH = 32;
const FIRST_RATE = 0.003;
/** Small weights keep the network modest about games unlike any that it was shown. */
const DECAY = 0.03;
/** Nearly every lesson is easy. One with an error below `EASY` is seen in one round of `EASY_ROUNDS`, and counts that much more. */
const EASY = 0.004;
const EASY_ROUNDS = 10;

/** Adds one layer's slopes to `slopes`, and passes the blame for its outputs on to its inputs. */
function blameLayer(
  weights: Float32Array,
  slopes: Float32Array,
  at: number,
  inputs: Float32Array,
  blame: Float32Array,
  passed?: Float32Array,
): void {
  for (let unit = 0; unit < blame.length; unit++, at += inputs.length + 1) {
    const share = blame[unit] ?? 0;
    if (share === 0) continue;
    for (let input = 0; input < inputs.length; input++)
      slopes[at + input] = (slopes[at + input] ?? 0) + share * (inputs[input] ?? 0);
    slopes[at + inputs.length] = (slopes[at + inputs.length] ?? 0) + share;
    for (let input = 0; passed && input < inputs.length; input++) {
      if ((inputs[input] ?? 0) > 0) passed[input] = (passed[input] ?? 0) + share * (weights[at + input] ?? 0);
    }
  }
}

/** Gives a function that adds a lesson's slopes of cross-entropy, and returns its largest error in probability. */
export function startStudying(
  widths: Widths,
  weights: Float32Array,
  slopes: Float32Array,
): (lesson: Lesson, worth: number) => number {
  const [layers, blames] = [blankLayers(widths), blankLayers(widths)];
  return ({ features, answers }, worth) => {
    const odds = runNetwork(weights, features, layers);
    const errors = answers.map((answer, output) =>
      answer === null ? 0 : chanceOf(odds[output] ?? 0) - Number(answer),
    );
    let at = weights.length;
    for (const blame of blames) blame.fill(0);
    blames.at(-1)?.set(errors.map((error) => worth * error));
    for (let layer = layers.length - 2; layer >= 0; layer--) {
      const [inputs = odds, blame = odds] = [layers[layer], blames[layer + 1]];
      at -= (inputs.length + 1) * blame.length;
      blameLayer(weights, slopes, at, inputs, blame, layer > 0 ? blames[layer] : undefined);
    }
    return Math.max(...errors.map(Math.abs));
  };
}

/** Gives a function that takes one step of Adam with weight decay, and clears `slopes`. */
function startStepping(weights: Float32Array, slopes: Float32Array): (rate: number) => void {
  const [means, squares] = [new Float64Array(weights.length), new Float64Array(weights.length).fill(1)];
  return (rate) => {
    for (let index = 0; index < weights.length; index++) {
      // The small addition keeps an unused weight's sums from sinking to numbers that are slow to multiply.
      const slope = (slopes[index] ?? 0) + 1e-9;
      const mean = 0.9 * (means[index] ?? 0) + 0.1 * slope;
      const square = 0.998 * (squares[index] ?? 0) + 0.002 * slope * slope;
      weights[index] = (weights[index] ?? 0) * (1 - rate * DECAY) - (rate * mean) / (Math.sqrt(square) + 1e-4);
      means[index] = mean;
      squares[index] = square;
    }
    slopes.fill(0);
  };
}

export const randomWeights = (widths: Widths, random: Random): Float32Array =>
  Float32Array.from({ length: countWeights(widths) }, () => ((2 * random() - 1) * 2) / Math.sqrt(widths[0]));

/** Trains a network from nothing. `report` is told each round's mean error. */
export function fit(
  widths: Widths,
  lessons: readonly Lesson[],
  rounds: number,
  random: Random,
  report: (error: number) => void,
): Float32Array {
  const weights = randomWeights(widths, random);
  const slopes = new Float32Array(weights.length);
  const [study, step] = [startStudying(widths, weights, slopes), startStepping(weights, slopes)];
  const marked = lessons.map((lesson) => ({ lesson, error: 1 }));
  for (let round = 0; round < rounds; round++) {
    const due = shuffled(
      random,
      marked.filter(({ error }) => error > EASY || random() * EASY_ROUNDS < 1),
    );
    for (const [done, item] of due.entries()) {
      item.error = study(item.lesson, item.error > EASY ? 1 : EASY_ROUNDS);
      if (done % BATCH === BATCH - 1) step(FIRST_RATE * (1 - (round + done / due.length) / rounds));
    }
    report(marked.reduce((total, { error }) => total + error, 0) / marked.length);
  }
  return weights;
}
