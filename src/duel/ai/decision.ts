import type { Pose } from "../pieces.ts";

export const LEVELS = ["easy", "classic", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** How many moves a decision tree shows. */
export const BRANCHES = 3;

/** A move of the decision tree. */
export interface Branch {
  readonly pose: Pose;
  /** Only a hint can have one. */
  readonly tSpin?: boolean;
  /** In points for Hard, and in the four weights for the others. */
  readonly value: number;
  /** Lies in the well as the move leaves it. Null when there is no straight drop to reply with. */
  readonly reply: Pose | null;
}

export interface Decision {
  /** Best first. None when the piece has no place. */
  readonly branches: readonly Branch[];
  /** In plies. */
  readonly depth: number;
  readonly nodes: number;
}
