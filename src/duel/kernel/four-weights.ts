import { Stack } from "./stack";

// Yiyuan Lee's weights for the one-player game.
const AGGREGATE_HEIGHT = -0.510066;
const COMPLETE_ROWS = 0.760666;
const HOLES = -0.35663;
const BUMPINESS = -0.184483;

/** How tidy a stack is, measured while its `fullRows` are still in it. */
export function fourWeights(stack: Stack, fullRows: i32): f64 {
  return (
    AGGREGATE_HEIGHT * stack.aggregateHeight +
    COMPLETE_ROWS * fullRows +
    HOLES * stack.holes +
    BUMPINESS * stack.bumpiness
  );
}
