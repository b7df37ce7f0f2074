// The ways in which the followed game takes a new position.
import { record } from "../advice/advice.ts";
import type { Game } from "../advice/game.ts";
import { cellsIn, differences, type Lines, NO_LINES } from "../blast/board.ts";
import type { Step } from "../blast/plan.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import { hasCell, isFilled, keyOf } from "../grid/shape.ts";
import { hasFullBox } from "./boxes.ts";
import { closedUp, layoutFor } from "./layout.ts";
import { type GameRules, gameAfter } from "./moves.ts";
import { type Watching, withWatch } from "./state.ts";

export const gameRulesOf = ({ advice, watch }: Watching): GameRules => ({
  comboRule: advice.rules.comboRule,
  stones: watch.stones,
});

/** Forgets what was held against the earlier position. `before` is its game. */
export function changed(state: Watching, before: Game, clearing: Lines = NO_LINES): Watching {
  const { board } = state.advice.game.position;
  const flipped = differences(before.position.board, board);
  return withWatch(state, {
    clearing,
    changedAt: state.now,
    leader: null,
    trayDiffersSince: null,
    marksOff: false,
    stones: state.watch.stones.filter((cell) => isFilled(board, cell)),
    against: cellsIn(board).map((cell, index) => (hasCell(flipped, cell) ? 0 : (state.watch.against[index] ?? 0))),
  });
}

export const takeGame = (state: Watching, game: Game, clearing?: Lines): Watching =>
  changed({ ...state, advice: record(state.advice, game) }, state.advice.game, clearing);

/** Takes back so many moves, and plays these from there. */
export function takeMoves(state: Watching, from: Game, undone: number, steps: readonly Step[]): Watching {
  const rules = gameRulesOf(state);
  const kept = state.watch.trail.slice(0, state.watch.trail.length - undone);
  const passed = steps.map((_, count) => gameAfter(from, steps.slice(0, count), rules));
  // The player has played on beside a full box, so it does not clear.
  const seenBoxes = undone === 0 && hasFullBox(from.position.board) ? (state.seenBoxes ?? false) : state.seenBoxes;
  const next = takeGame({ ...state, seenBoxes }, gameAfter(from, steps, rules), steps.at(-1)?.cleared);
  const { pieces } = next.advice.game.position;
  const { reflows, layouts, slots, played = [] } = state.watch;
  const layout = reflows && layoutFor(layouts, pieces);
  return withWatch(
    { ...next, passed: [from, ...passed.slice(1), next.advice.game] },
    {
      // What the tray read as before these moves says nothing of the next deal.
      trayRun: null,
      played: [...new Set([...played, ...steps.map(({ shape }) => keyOf(shape))])],
      slots: layout ? closedUp(slots, pieces, layout) : slots,
      // A doubtful piece may be plain to see now that another has gone.
      secondLook: next.advice.game.doubts ? "eager" : state.watch.secondLook,
      trail: [...kept, ...passed].slice(-TRAY_SLOTS),
    },
  );
}
