// The one owner of a followed game. It is pure: the same events always give the same states and effects.
import { changeAdvice, nextQuestion } from "../advice/advice.ts";
import { cellsIn } from "../blast/board.ts";
import { boxesChosenBy } from "./boxes.ts";
import type { Effect, Event } from "./events.ts";
import type { Frame, Problem } from "./frame.ts";
import type { Point } from "./hand.ts";
import { judgeFrame, outOfSight, startWatching } from "./judge.ts";
import { CAPTURE_TIMEOUT, schedule } from "./pace.ts";
import { act, press, release } from "./player.ts";
import { sightingsBetween } from "./sightings.ts";
import { closed, isWatching, newWatch, type State, stopped, withWatch } from "./state.ts";

/** A board that is partly out of view is waited for this long, in milliseconds, as the player scrolls to it. */
const SCROLLING_TIME = 20_000;

type Result = [State, Effect[]];

const SHOW: Effect = { kind: "show" };

function sawFrame(state: State, frame: Frame, pointer: Point | null): Result {
  const { reading, found } = frame;
  const isSameSize = frame.cells.length === cellsIn(state.advice.game.position.board).length;
  if (isWatching(state) && state.watch.last && !state.scanning && isSameSize) return judgeFrame(state, frame, pointer);
  // A board of another size may be the followed one half hidden, unless its reading is sure.
  const isTrusted = !state.watch?.last || state.scanning || reading?.sure;
  if (!reading || !found || !isTrusted) return sawNothing(state, "no-board");
  const [next, effects] = startWatching({ ...state, scanning: false }, frame, reading, found);
  return [next, state.scanning ? [...effects, SHOW] : effects];
}

function sawNothing(earlier: State, cause: Problem): Result {
  const { scanning, now, capture } = earlier;
  const state = { ...earlier, scanning: false };
  const effects = scanning ? [SHOW] : [];
  const watch = state.watch ?? (cause === "board-cut-off" ? newWatch(now) : null);
  const isHopeless = watch && !watch.last && cause === "board-cut-off" && now - watch.changedAt > SCROLLING_TIME;
  if (watch && cause !== "no-grant" && !isHopeless)
    return [outOfSight({ ...state, watch, notice: null }, cause, capture.since), effects];
  // With no game to read, the shortcut solves the painted position again.
  return [stopped({ ...state, advice: changeAdvice(state.advice, { kind: "retry" }) }, cause), effects];
}

function handle(state: State, event: Event): Result {
  const { capture, now } = state;
  const touched = { ...state, inputAt: now };
  switch (event.kind) {
    case "scan":
      // A key that is held down asks again and again.
      return [state.scanning ? state : { ...closed(touched), scanning: true }, []];
    case "stop":
    case "aligned":
      return [stopped(state, null), []];
    case "variant":
      return [{ ...state, chosenBoxes: boxesChosenBy(event.chosen) }, []];
    case "dismiss":
      return [{ ...state, notice: null }, []];
    case "frame":
      return capture.open && event.id === capture.id
        ? sawFrame(closed(state), event.frame, event.pointer)
        : [state, []];
    case "no-frame":
      if (!capture.open || event.id !== capture.id) return [state, []];
      if (event.cause === "moved") return [closed(state), []];
      return sawNothing({ ...closed(state), refusedSize: event.size }, event.cause);
    case "timer":
      return capture.open && now >= capture.since + CAPTURE_TIMEOUT ? sawNothing(closed(state), "error") : [state, []];
    case "press":
      return [press(touched, event.at), []];
    case "release":
      return [release(touched, event.at), []];
    case "unseen-input":
      return [{ ...touched, hand: { ...state.hand, grip: "unseen", drop: null } }, []];
    case "activity":
      return [{ ...touched, active: event.active }, []];
    case "page-moved":
      return [touched, []];
    case "shown":
      return [{ ...touched, visible: true }, []];
    case "hidden": {
      // The game may go on unseen, so its ghosts wait for the next frame.
      const hidden = { ...(state.scanning ? state : closed(state)), visible: false };
      return [isWatching(hidden) ? withWatch(hidden, { contradicted: true, leader: null, against: [] }) : hidden, []];
    }
    default:
      return act(state, event);
  }
}

export function step(earlier: State, event: Event): Result {
  const [handled, effects] = handle({ ...earlier, now: event.time, passed: [] }, event);
  const [advice, question] = nextQuestion(handled.advice, { guesses: true });
  const [state, next] = schedule({ ...handled, advice });
  const solves: Effect[] = question ? [{ kind: "solve", question }] : [];
  return [state, [...effects, ...solves, ...next, ...sightingsBetween(earlier, state)]];
}
