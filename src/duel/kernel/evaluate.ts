import { PIECES } from "./drop";
import { describe, guessOdds, MESS_WEIGHTS } from "./network";
import { byteOf } from "./outlook";
import { Position } from "./position";
import { finalValue, NO_ROOM_POINTS, PIECE_LIMIT, pointsFor } from "./scoring";
import { Stack } from "./stack";

/** The mess weights count in these points, which brings them to the range of the network's. */
const MESS_UNIT = 100;
const ODDS = memory.data(32, 16);

/** What a stack's faults cost, in points: a clean one goes on yielding rows. */
export function messOf(stack: Stack): f64 {
  const faults = f32x4.convert_i32x4_s(i32x4(stack.holes, stack.blockedRows, stack.bumpiness, stack.cells));
  const costs = f32x4.mul(faults, v128.load(MESS_WEIGHTS));
  const pairs = f32x4.add(costs, v128.shuffle<u64>(costs, costs, 1, 0));
  return MESS_UNIT * f64(f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1));
}

/** What the piece in hand can score at once. */
export function pointsAtHand(position: Position, piece: i32): i32 {
  return pointsFor(byteOf(position.clears, piece), position.chain);
}

/** Sets the lead in points that the side to move can expect, for each piece that might be in its hand. */
export function appraise(position: Position): void {
  const values = position.values;
  if (position.placed >= PIECE_LIMIT) {
    values.fill(finalValue(position.lead));
    return;
  }
  describe(position.stack, position.spreads, position.clears);
  guessOdds(position.side < 0, ODDS);

  const lost = finalValue(position.lead - NO_ROOM_POINTS);
  const swing = (finalValue(position.lead + NO_ROOM_POINTS) - lost) / 2;
  const mess = position.style.countsMess ? messOf(position.stack) - position.style.messAtRoot : 0;
  const even = lost + swing - position.side * mess;
  for (let piece = 0; piece < PIECES; piece++) {
    let value = even + swing * f64(load<f32>(ODDS + 4 * piece));
    if (position.clears) value += pointsAtHand(position, piece);
    values[piece] = select(value, lost, byteOf(position.spreads, piece));
  }
}

/** At a glance a player sees a win, the rows to take and perhaps those to hand over. Tidiness decides the rest. */
export function appealOf(position: Position): f64 {
  const handed = position.style.isRivalWary ? pointsFor(byteOf(position.clears, position.piece), 0) : 0;
  return (
    pointsFor(position.rows, 0) +
    position.tidiness +
    (byteOf(position.spreads, position.piece) ? -handed : NO_ROOM_POINTS)
  );
}
