// Keeps the ghosts on the board's lines, without letting them tremble.
import { stepsOf } from "../advice/game.ts";
import { type CssRect, edgeDistance, middleDistance } from "../grid/rect.ts";
import type { Effect } from "./events.ts";
import type { Frame } from "./frame.ts";
import { type Watching, withWatch } from "./state.ts";

/** Two findings of a still board differ by this much: its middle in CSS pixels, and its size as a share. */
const JITTER = { middle: 2, size: 0.015 };

/** In cells: a board that is further than this from where it was expected has moved, and is not just a little out. */
const MOVED = 0.2;

/** In cells: how far the ghosts' own lines can pull the board's. */
const PULLED = 0.1;

const isNear = (a: CssRect, b: CssRect | null): boolean =>
  !!b && middleDistance(a, b) <= JITTER.middle && edgeDistance(a, b) <= JITTER.middle + (JITTER.size * a.width) / 2;

export const isElsewhere = ({ found, expected }: Frame, side: number, cells = MOVED): boolean =>
  !!found && (!expected || edgeDistance(found, expected) > (cells * found.width) / side);

/**
 * Moves the ghosts once two readings in a row find the lines in the same other place.
 * Ghosts draw lines of their own, so a small slip is measured only while there are none, as between deals.
 */
export function realign(state: Watching, frame: Frame): [Watching, Effect[]] {
  const { game, rules } = state.advice;
  const { found, expected } = frame;
  const hasGhosts = Boolean(stepsOf(game, rules.comboRule)?.length);
  if (!found || (hasGhosts && !isElsewhere(frame, game.position.board.length, PULLED))) return [state, []];
  if (isNear(found, expected)) return [withWatch(state, { foundAt: null }), []];
  if (!isNear(found, state.watch.foundAt)) return [withWatch(state, { foundAt: found }), []];
  return [withWatch(state, { foundAt: null }), [{ kind: "align", board: found, keep: state.watch.tray !== null }]];
}
