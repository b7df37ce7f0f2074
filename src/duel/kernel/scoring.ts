// The scores of straight drops, as in ../scoring.ts.

const ROW_POINTS = memory.data<u16>([0, 100, 300, 500, 800]);
const COMBO_POINTS = 50;
export const NO_ROOM_POINTS = 1000;
export const PIECE_LIMIT = 400;

/** Added to the final lead of a won game, so that a sure win beats a gamble for more points. */
const WIN_POINTS = 1000;

export function pointsFor(rows: i32, chain: i32): i32 {
  return rows === 0 ? 0 : i32(load<u16>(ROW_POINTS + 2 * rows)) + COMBO_POINTS * chain;
}

export function finalValue(lead: i32): f64 {
  return lead + WIN_POINTS * (i32(lead > 0) - i32(lead < 0));
}
