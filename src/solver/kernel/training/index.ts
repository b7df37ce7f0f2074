// The trainer's exports: the solver's kernel with self-play and gradient descent. It is not shipped.
import { randomBelow } from "../random";
import { learn, step } from "./descent";
import { board, currentOutput, labelAndMoveOn, startGame } from "./selfplay";

export * from "../index";
export { seedRandom } from "../random";
export { startWeights } from "./descent";

const BATCH = 512;
/** Games are cut short, so that nearly empty boards are learned too. */
const BOARDS_PER_GAME = 100;

@unmanaged
class Example {
  board: u64;
  output: i32;
  target: f32;
}

let examples: usize = 0;

function exampleAt(index: i32): Example {
  return changetype<Example>(examples + index * offsetof<Example>());
}

export function reserveExamples(count: i32): void {
  examples = heap.alloc(count * offsetof<Example>());
}

/** Fills the examples from `from` up to `to` by self-play. */
export function play(from: i32, to: i32, keepsCombo: bool, threeMoves: bool): void {
  for (let index = from; index < to; index++) {
    if ((index - from) % BOARDS_PER_GAME === 0) startGame(keepsCombo, threeMoves);
    const example = exampleAt(index);
    example.board = board;
    example.output = currentOutput();
    example.target = labelAndMoveOn();
  }
}

/** Learns from batches drawn at random among the examples from `from` up to `to`. Returns the mean loss. */
export function study(from: i32, to: i32, batches: i32, rate: f32, decay: f32): f64 {
  let loss: f64 = 0;
  for (let batch = 0; batch < batches; batch++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const example = exampleAt(from + randomBelow(to - from));
      loss += learn(example.board, example.output, example.target);
    }
    step(rate, decay);
  }
  return loss / (batches * BATCH);
}
