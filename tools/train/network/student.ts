// A network in training: its weights, the slopes gathered for them, and the step that follows those.
import type { Random } from "../../../src/random/random.ts";
import {
  BIAS_ROWS,
  countWeights,
  type Design,
  type Grid,
  type Input,
  type Kernel,
  matricesOf,
  numbersAt,
  runLayers,
} from "../../../src/reader/network.ts";
import { compileKernel } from "../../kernel/compile.ts";
import { readBytes } from "../../kernel/files.ts";

/** The exports of src/reader/kernel/training. */
interface TrainingKernel extends Kernel {
  multiply(to: number, a: number, rowStep: number, termStep: number, b: number, ...sizes: number[]): void;
  blameWeights(input: number, outputSlopes: number, weightSlopes: number): void;
  blameInput(input: number, length: number, outputSlopes: number, transposed: number, inputSlopes: number): void;
}

export interface Lesson extends Input {
  /** Writes the loss's slope for each output over zeros, and gives how wrong the answer was: 1 is plainly wrong. */
  mark(output: Grid, slopes: Float32Array): number;
}

const MOMENTUM = 0.9;
/** Small weights keep the network modest about games unlike any that it was shown. */
const DECAY = 0.05;
/** Five rounds of this polynomial take each singular value of a matrix near to 1. */
const NEWTON_SCHULZ = { rounds: 5, linear: 3.4445, cubic: -4.775, quintic: 2.0315 };
/** The root mean square of a step, for a rate of 1. */
const STEP_SIZE = 0.2;
/** Keeps a dead unit's momentum out of the subnormal range, where arithmetic is slow. */
const TINY = 1e-12;

/** The parts of the kernel's memory, each as long as the weights. */
const PARTS = ["weights", "slopes", "transposed", "momentum", "move", "next", "square", "mix"] as const;
type Part = (typeof PARTS)[number];

/** It starts from `earlier`, or else from random weights. */
export async function startStudent(design: Design, random: Random, earlier?: Float32Array) {
  const { instance } = await WebAssembly.instantiate(await readBytes(await compileKernel("reader", "training")));
  const kernel = instance.exports as unknown as TrainingKernel;
  const [matrices, count] = [matricesOf(design), countWeights(design)];
  const addressOf = (part: Part, start = 0) => kernel.firstFree() + 4 * (PARTS.indexOf(part) * count + start);
  const numbers = (part: Part, start = 0, length = count) => numbersAt(kernel, addressOf(part, start), length);
  const free = addressOf("mix", count);
  numbersAt(kernel, free, 0);

  /** Keeps the directions of the matrix in `move`, which has a norm of 1, and evens out their lengths. */
  function orthogonalise(rows: number, cols: number): void {
    const { rounds, linear, cubic, quintic } = NEWTON_SCHULZ;
    const product = (to: Part, a: Part, steps: readonly [number, number], b: Part, height: number, terms: number) => {
      const sums = numbers(to, 0, height * cols).fill(0);
      kernel.multiply(addressOf(to), addressOf(a), ...steps, addressOf(b), height, terms, cols);
      return sums;
    };
    for (let round = 0; round < rounds; round++) {
      const square = product("square", "move", [1, cols], "move", cols, rows);
      const mix = product("mix", "square", [cols, 1], "square", cols, cols);
      for (let at = 0; at < mix.length; at++)
        mix[at] = quintic * (mix[at] ?? 0) + cubic * (square[at] ?? 0) + (at % (cols + 1) ? 0 : linear);
      numbers("move").set(product("next", "move", [cols, 1], "mix", rows, cols));
    }
  }

  /** Takes one step of Muon, which is momentum made orthogonal, and clears the slopes. */
  function step(rate: number): void {
    for (const { rows, units, start } of matrices) {
      const own = (part: Part) => numbers(part, start, rows * units);
      const [weights, slopes, momentum, transposed] = [
        own("weights"),
        own("slopes"),
        own("momentum"),
        own("transposed"),
      ];
      const move = numbers("move", 0, rows * units);
      let squares = 0;
      for (let at = 0; at < move.length; at++) {
        const kept = MOMENTUM * (momentum[at] ?? 0) + (slopes[at] ?? 0) + TINY;
        const ahead = MOMENTUM * kept + (slopes[at] ?? 0);
        momentum[at] = kept;
        move[at] = ahead;
        squares += ahead * ahead;
      }
      for (let at = 0, norm = Math.sqrt(squares); at < move.length; at++) move[at] = (move[at] ?? 0) / norm;
      orthogonalise(rows, units);
      const [length, inputs] = [rate * STEP_SIZE * Math.sqrt(Math.max(rows, units)), rows - BIAS_ROWS];
      for (let at = 0; at < move.length; at++)
        weights[at] = (weights[at] ?? 0) * (1 - rate * DECAY) - length * (move[at] ?? 0);
      for (let unit = 0, to = 0; unit < units; unit++)
        for (let row = 0; row < inputs; row++) transposed[to++] = weights[row * units + unit] ?? 0;
      slopes.fill(0);
    }
  }

  /** Adds a lesson's slopes, `worth` times over, and gives its mark. */
  function study(lesson: Lesson, worth: number): number {
    const { layers, output } = runLayers(kernel, design, lesson, free);
    // Each grid's slopes lie as far beyond it as all the grids take.
    const beyond = output.end - free;
    const slopes = numbersAt(kernel, output.address + beyond, (output.end - output.address) / 4).fill(0);
    const error = lesson.mark(output, slopes);
    for (let at = 0; at < slopes.length; at++) slopes[at] = worth * (slopes[at] ?? 0);
    for (const { start, from, to, select } of layers.toReversed()) {
      select();
      kernel.blameWeights(from.address, to.address + beyond, addressOf("slopes", start));
      if (start === 0) break;
      const length = from.width * from.height * from.channels;
      kernel.blameInput(
        from.address,
        length,
        to.address + beyond,
        addressOf("transposed", start),
        from.address + beyond,
      );
    }
    return error;
  }

  for (const { rows, units, start } of matrices) {
    const weights = numbers("weights", start, (rows - BIAS_ROWS) * units);
    weights.set(weights.map(() => (2 * random() - 1) * Math.sqrt(4 / rows)));
  }
  if (earlier && earlier.length !== count)
    throw new RangeError(`The network has ${count} weights, and the file ${earlier.length}. Train it from nothing.`);
  if (earlier) numbers("weights").set(earlier);
  step(0);
  return { study, step, weights: () => numbers("weights"), slopes: () => numbers("slopes") };
}
