// What the follower tells the record of a game: positions only. The record works out the moves by the rules.
import type { Effect } from "./events.ts";
import type { State } from "./state.ts";

/** The positions that one event has led through. One in doubt is told only once it is settled or played on. */
export function sightingsBetween(earlier: State, { advice: { game }, watch, passed }: State): Effect[] {
  const before = earlier.advice.game;
  if (!watch?.last || (game.position === before.position && !game.doubts === !before.doubts)) return [];
  const games = [...passed.filter(({ position }) => position !== game.position), ...(game.doubts ? [] : [game])];
  const positions = games.flatMap(({ position, lineStands }) => (lineStands ? [] : position));
  return positions.length > 0 ? [{ kind: "sighted", positions, refills: watch.refills }] : [];
}
