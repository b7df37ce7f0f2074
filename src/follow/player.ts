// What the player's own actions mean for the followed game.
import { type AdviceEvent, changeAdvice } from "../advice/advice.ts";
import { type Game, stepsOf } from "../advice/game.ts";
import { cellsIn, differences, NO_LINES } from "../blast/board.ts";
import { TRAY_SLOTS } from "../blast/position.ts";
import { hasCell, isFilled } from "../grid/shape.ts";
import { remember, uncorrect } from "./cell-memory.ts";
import type { Effect } from "./events.ts";
import { droppedOn, type Point, pressed, released } from "./hand.ts";
import { playOn } from "./moves.ts";
import { closed, isWatching, type State, stopped, type Watching, withWatch } from "./state.ts";
import { changed, gameRulesOf, takeMoves } from "./take.ts";
import { phaseOf } from "./view.ts";

/** An edit that is further from the reading than this, in cells, says nothing of the site's look. */
const MOST_CORRECTED = 12;

export function press(state: State, at: Point): State {
  const places = state.advice.game.position.pieces.map(
    (shape, slot) => (shape && state.watch?.slots[slot]?.rect) ?? null,
  );
  // A picture that is under way may show the piece in hand.
  return { ...(state.scanning ? state : closed(state)), hand: pressed(state.hand, at, places) };
}

/** A piece that is let go on its ghost is taken as played at once. The screen checks it afterwards. */
export function release(earlier: State, at: Point): State {
  const state = { ...earlier, hand: released(earlier.hand, at) };
  if (!isWatching(state) || state.hand === earlier.hand || state.watch.contradicted) return state;
  const { game, rules } = state.advice;
  const [next] = stepsOf(game, rules.comboRule) ?? [];
  const step = next && droppedOn(state.hand, next) && playOn(game.position, next.move, gameRulesOf(state));
  // The piece may lie in the lines that were clearing, where it must not pass for what is left of them.
  if (!step) return withWatch(state, { leader: null, clearing: state.hand.drop ? NO_LINES : state.watch.clearing });
  return withWatch(takeMoves({ ...state, hand: { ...state.hand, drop: null } }, game, 0, [step]), { predicted: true });
}

/** The cells that the player has flipped or confirmed are what they say, for as long as they look the same. */
function corrected(state: Watching, before: Game): [State, Effect[]] {
  const { position, doubts } = state.advice.game;
  const { last, lastRead } = state.watch;
  const vouched = [
    ...differences(before.position.board, position.board),
    ...(doubts ? [] : (before.doubts?.cells ?? [])),
  ];
  const memory = cellsIn(position.board).reduce((known, cell, index) => {
    const view = last?.frame.cells[index];
    return view && hasCell(vouched, cell)
      ? remember(known, index, { ...view, filled: isFilled(position.board, cell), corrected: true })
      : known;
  }, state.memory);
  const reading = lastRead?.frame.reading;
  const teaches = reading && !doubts && differences(reading.board, position.board).length <= MOST_CORRECTED;
  const edited = position.pieces.flatMap((shape, slot) =>
    state.watch.edited.includes(slot) || String(shape) !== String(before.position.pieces[slot] ?? null) ? slot : [],
  );
  const next = withWatch(changed({ ...state, memory }, before), {
    trail: [],
    against: [],
    contradicted: false,
    edited,
  });
  return [next, teaches ? [{ kind: "learn", reading, truth: position }] : []];
}

/** The screen is soon back in charge after an undo, so all that it can take back for good is a correction. */
function rewound(state: Watching, before: Game): Watching {
  const { board } = state.advice.game.position;
  const memory = differences(before.position.board, board).reduce(
    (known, { row, col }) => uncorrect(known, row * board.length + col),
    state.memory,
  );
  const { pieces } = state.advice.game.position;
  const stands = (slot: number) => !!pieces[slot] && String(pieces[slot]) === String(before.position.pieces[slot]);
  return withWatch(changed({ ...state, memory }, before), {
    trail: [],
    slots: state.watch.slots.map((place, slot) => (stands(slot) ? place : null)),
    edited: state.watch.edited.filter(stands),
    sought: { slots: [], reads: 1 },
  });
}

export function act(earlier: State, event: AdviceEvent): [State, Effect[]] {
  const before = earlier.advice.game;
  const advice = changeAdvice(earlier.advice, event);
  const state = { ...earlier, advice };
  if (event.kind === "edit" && !isWatching(state)) return [{ ...state, notice: null }, []];
  if (!isWatching(state) || advice.game === before) return [state, []];
  if (advice.game.position.board.length !== before.position.board.length) return [stopped(state, "paused"), []];
  switch (event.kind) {
    case "edit": {
      const { board, pieces } = event.changes;
      if (phaseOf(earlier) === "lost") return [stopped(state, null), []];
      if (board && pieces) return [stopped(state, "paused"), []];
      return board || pieces ? corrected(state, before) : [state, []];
    }
    case "confirm":
      return corrected(state, before);
    case "advance":
    case "finish-deal": {
      const trail = [...state.watch.trail, before].slice(-TRAY_SLOTS);
      return [withWatch(changed(state, before), { trail, predicted: true }), []];
    }
    case "undo":
    case "redo":
      return [rewound(state, before), []];
    default:
      return [state, []];
  }
}
