const ROW_POINTS = [0, 100, 300, 500, 800];
const T_SPIN_POINTS = [0, 800, 1200, 1600];
const COMBO_POINTS = 50;

/** Goes to the opponent of the player who has no room. */
export const NO_ROOM_POINTS = 1000;
export const PIECE_LIMIT = 400;

/** `chain` is the number of clearing turns in a row that the player has had before this one. */
export function pointsFor(rows: number, chain: number, tSpin = false): number {
  return rows === 0 ? 0 : ((tSpin ? T_SPIN_POINTS : ROW_POINTS)[rows] ?? 0) + COMBO_POINTS * chain;
}
