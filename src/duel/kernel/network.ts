// Guesses who will make the last move, from the free rows above each column. ../ai/weights.ts has the layout.
import { HEIGHT, PIECES, WIDTH } from "./drop";
import { byteOf } from "./outlook";
import { Stack } from "./stack";

const DEPTHS = 9;
const TRIPLES = DEPTHS * DEPTHS * DEPTHS;
const SPREADS = 14;
const INPUTS = WIDTH + PIECES;
const HIDDEN = 32;
/** One for each piece, and a spare that fills the vector. */
const OUTPUTS = 8;
const ROW_BYTES = 4 * HIDDEN;
const FEATURES_BYTES = (TRIPLES + 2 * PIECES * SPREADS) * ROW_BYTES;
const HEAD_BYTES = 4 * OUTPUTS * (HIDDEN + 1);

export const WEIGHTS = heap.alloc(FEATURES_BYTES + 2 * HEAD_BYTES + 16);
/** Four f32 for evaluate.ts, which come in the same file. */
export const MESS_WEIGHTS = WEIGHTS + FEATURES_BYTES + 2 * HEAD_BYTES;
/** The features of the stack last described, an i32 each. */
export const FEATURES = memory.data(4 * INPUTS, 16);
const DEPTHS_AT = memory.data(16, 16);
const HIDDEN_AT = memory.data(ROW_BYTES, 16);

export function describe(stack: Stack, spreads: u64, clears: u64): void {
  const walled = v128.bitselect(stack.heights, i8x16.splat(i8(HEIGHT)), i64x2(-1, 0xffff));
  v128.store(DEPTHS_AT, i8x16.min_s(i8x16.sub(i8x16.splat(i8(HEIGHT)), walled), i8x16.splat(i8(DEPTHS - 1))));
  for (let col = 0, left = 0, middle = i32(load<u8>(DEPTHS_AT)); col < WIDTH; col++) {
    const right = i32(load<u8>(DEPTHS_AT + col, 1));
    store<i32>(FEATURES + 4 * col, (left * DEPTHS + middle) * DEPTHS + right);
    left = middle;
    middle = right;
  }
  for (let piece = 0; piece < PIECES; piece++) {
    store<i32>(
      FEATURES + 4 * (WIDTH + piece),
      TRIPLES + (2 * piece + i32(byteOf(clears, piece) > 0)) * SPREADS + byteOf(spreads, piece),
    );
  }
}

/** Writes an f32 for each piece that might be in hand: from -1 (its holder runs out of room) to 1 (the other does). */
export function guessOdds(isRival: bool, into: usize): void {
  // Four vectors at a time stay in registers.
  const zero = f32x4.splat(0);
  for (let offset = 0; offset < ROW_BYTES; offset += 64) {
    let a = zero;
    let b = zero;
    let c = zero;
    let d = zero;
    for (let input = 0; input < INPUTS; input++) {
      const row = WEIGHTS + load<i32>(FEATURES + 4 * input) * ROW_BYTES + offset;
      a = f32x4.add(a, v128.load(row));
      b = f32x4.add(b, v128.load(row, 16));
      c = f32x4.add(c, v128.load(row, 32));
      d = f32x4.add(d, v128.load(row, 48));
    }
    v128.store(HIDDEN_AT + offset, f32x4.pmax(a, zero));
    v128.store(HIDDEN_AT + offset, f32x4.pmax(b, zero), 16);
    v128.store(HIDDEN_AT + offset, f32x4.pmax(c, zero), 32);
    v128.store(HIDDEN_AT + offset, f32x4.pmax(d, zero), 48);
  }

  let head = WEIGHTS + FEATURES_BYTES + usize(isRival) * HEAD_BYTES;
  let low = v128.load(head);
  let high = v128.load(head, 16);
  for (let unit = HIDDEN_AT; unit < HIDDEN_AT + ROW_BYTES; unit += 8, head += 64) {
    const first = v128.load32_splat(unit);
    const second = v128.load32_splat(unit, 4);
    low = f32x4.add(low, f32x4.add(f32x4.mul(first, v128.load(head, 32)), f32x4.mul(second, v128.load(head, 64))));
    high = f32x4.add(high, f32x4.add(f32x4.mul(first, v128.load(head, 48)), f32x4.mul(second, v128.load(head, 80))));
  }
  v128.store(into, squash(low));
  v128.store(into, squash(high), 16);
}

/** x / √(1 + x²): a guess never reaches the value of a proven end. */
function squash(sums: v128): v128 {
  return f32x4.div(sums, f32x4.sqrt(f32x4.add(f32x4.splat(1), f32x4.mul(sums, sums))));
}
