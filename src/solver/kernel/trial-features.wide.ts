import { Board } from "./bitboard";

// On the larger boards a trial takes too long, so their networks have none of these features.

export const TRIAL_FEATURES = 0;

export function addTrials(at: usize, _first: i32, _board: Board): usize {
  return at;
}
