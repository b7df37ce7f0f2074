import { keyOfSight, type Sight } from "./sight.ts";

/**
 * The player's pointer, as far as the page can tell. Over a game in an iframe it is `unseen`.
 * It is `carrying` over the board after a click on a piece, as some games then move the piece with no button held.
 */
export type Hand = "holding" | "carrying" | "free" | "unseen";

export interface Frame {
  /** Null when no board was found. */
  readonly sight: Sight | null;
  readonly hand: Hand;
  /** In milliseconds, on any clock. */
  readonly time: number;
}

/** How long the screen has read the same. */
export interface Stillness {
  readonly key: string;
  readonly frames: number;
  readonly since: number;
  readonly ms: number;
}

export const UNSEEN: Stillness = { key: "", frames: 0, since: 0, ms: 0 };

export function stillnessAfter(before: Stillness, { sight, hand, time }: Frame): Stillness {
  // What was on the screen during a drag says nothing of how long it has been at rest.
  if (hand === "holding") return UNSEEN;
  const key = sight ? keyOfSight(sight) : "no board";
  return key === before.key && hand !== "carrying"
    ? { ...before, frames: before.frames + 1, ms: time - before.since }
    : { key, frames: 1, since: time, ms: 0 };
}
