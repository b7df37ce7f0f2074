// Tells one game from the next, in all that a tab shows.
import type { Dealt } from "../blast/dealt.ts";
import { type GameRecord, isWorthKeeping, newRecord, type Sighting, withSighting } from "./record.ts";

export interface Log {
  /** The last game that was worth keeping. */
  readonly game: GameRecord | null;
  /** What has been seen since, if it was of another game. It may yet prove to be a dialog over the board. */
  readonly next: GameRecord | null;
}

export const NO_LOG: Log = { game: null, next: null };

/** `isNew`: the log's game is another than before. */
export function logged({ game, next }: Log, sighting: Sighting, dealt: Dealt): Log & { isNew: boolean } {
  const same = game && withSighting(game, sighting, { gaps: !next });
  if (same) return { game: same, next: null, isNew: false };
  const other = (next && withSighting(next, sighting, { gaps: true })) ?? newRecord(sighting, dealt);
  return isWorthKeeping(other) ? { game: other, next: null, isNew: true } : { game, next: other, isNew: false };
}
