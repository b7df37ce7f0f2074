// Turns as one state machine. The player's controls reach a piece only while steering, the AI's answer only while
// thinking, and timers and answers only with the ticket that the state is waiting on.
import type { Decision } from "../ai/decision.ts";
import { type Game, moverOf, newGame, pieceOf, play, winnerOf } from "../game.ts";
import type { Pose } from "../pieces.ts";
import { dropped, isTSpin } from "../steering.ts";
import { entryOf } from "../well.ts";
import type { Duel, DuelEvent, Mode, Phase, Question, Standing } from "./state.ts";
import { hold, release, type Steered, slideTo, startSteering, step } from "./steer.ts";
import { lockDelayOf, waitsOf } from "./waits.ts";

function firstPhaseOf(game: Game): Phase {
  if (game.ending) return { kind: "over" };
  return moverOf(game) === "player" ? startSteering(pieceOf(game, "player")) : { kind: "thinking" };
}

/** The duel at the start of a turn. */
export function openDuel({ game, level, gravity, record, why }: Standing, mode: Mode): Duel {
  return {
    game,
    level,
    gravity,
    record,
    phase: firstPhaseOf(game),
    mode,
    closesTo: "playing",
    ticket: Symbol(),
    why: why ? { ...why, chosen: 0 } : null,
    hint: null,
    failure: null,
  };
}

const enter = (duel: Duel, phase: Phase): Duel => ({ ...duel, phase, ticket: Symbol() });

/** The result is counted in the step that ends the game, so that one write stores both. */
function lock(duel: Duel, pose: Pose, tSpin = false): Duel {
  const { game, lock } = play(duel.game, pose, tSpin);
  const [tally, winner] = [duel.record[duel.level], winnerOf(game)];
  const record = game.ending
    ? { ...duel.record, [duel.level]: { ...tally, [winner]: tally[winner] + 1 } }
    : duel.record;
  return enter({ ...duel, game, record, hint: null }, { kind: "landed", lock });
}

function hardDrop(duel: Steered): Duel {
  const piece = dropped(duel.game.well, duel.phase.piece);
  return lock(duel, piece, isTSpin(duel.game.well, piece));
}

/** The AI's piece turns, slides and then falls. Null once it is there. */
function towards(piece: Pose, target: Pose): Pose | null {
  if (piece.turns !== target.turns) return { ...piece, turns: target.turns === 3 ? 3 : piece.turns + 1 };
  if (piece.col !== target.col) return { ...piece, col: piece.col + Math.sign(target.col - piece.col) };
  return piece.row === target.row ? null : target;
}

function onTime(duel: Duel, ticket: symbol): Duel {
  const { phase } = duel;
  if (phase.kind === "moving") {
    const piece = towards(phase.piece, phase.target);
    return piece ? enter(duel, { ...phase, piece }) : lock(duel, phase.target);
  }
  if (phase.kind !== "steering") return enter(duel, firstPhaseOf(duel.game));
  const steered = { ...duel, phase };
  const repeated = phase.held.find((key) => key.ticket === ticket);
  if (repeated) return hold(steered, repeated.step, true);
  return lockDelayOf(duel, phase) === null ? { ...step(steered, "down"), ticket: Symbol() } : hardDrop(steered);
}

function onAnswer(duel: Duel, { position, level }: Question, decision: Decision): Duel {
  const tree = { ...decision, well: position.well, level, chosen: 0 };
  if (duel.mode === "hint") return { ...duel, hint: tree };
  const target = decision.branches[0]?.pose;
  if (!target) throw new Error("The AI is only asked when it has a place.");
  return enter({ ...duel, why: tree }, { kind: "moving", piece: entryOf(target.kind), target });
}

/** Whether the mode has something to show. */
export function allows({ phase, why, mode: present }: Duel, mode: Mode): boolean {
  if (present === "welcome" || mode === "welcome") return false;
  if (mode === "hint") return phase.kind === "steering";
  if (mode === "paused") return phase.kind !== "over";
  return mode !== "why" || why !== null;
}

function switchMode(duel: Duel, mode: Mode): Duel {
  if (mode === duel.mode || !allows(duel, mode)) return duel;
  // A key that comes up while the page is hidden is never heard.
  const phase = duel.phase.kind === "steering" ? { ...duel.phase, held: [] } : duel.phase;
  const isPaused = duel.mode === "paused" || duel.closesTo === "paused";
  const closesTo = isPaused && mode !== "paused" && mode !== "playing" && allows(duel, "paused") ? "paused" : "playing";
  // The piece may have moved since the last hint, so each opening asks again.
  const hint = mode === "hint" ? null : duel.hint;
  return enter({ ...duel, mode, closesTo, hint, failure: null }, phase);
}

function choose(duel: Duel, chosen: number): Duel {
  if (duel.mode !== "why" && duel.mode !== "hint") return duel;
  const tree = duel[duel.mode];
  return tree?.branches[chosen] ? { ...duel, [duel.mode]: { ...tree, chosen } } : duel;
}

/** An event that has no meaning in the present state gives that same state back. */
export function advance(duel: Duel, event: DuelEvent): Duel {
  const steered = duel.mode === "playing" && duel.phase.kind === "steering" ? { ...duel, phase: duel.phase } : null;
  const wait = "ticket" in event ? waitsOf(duel).find(({ ticket }) => ticket === event.ticket) : undefined;
  switch (event.kind) {
    case "press":
      if (!steered) return duel;
      return event.control === "drop" ? hardDrop(steered) : hold(steered, event.control, false);
    case "release":
      return steered?.phase.held.some((key) => key.step === event.control) ? release(steered, event.control) : duel;
    case "point":
      return steered ? slideTo(steered, event.col) : duel;
    case "time":
      return wait?.kind === "time" ? onTime(duel, event.ticket) : duel;
    case "answer":
      return wait?.kind === "answer" ? onAnswer(duel, wait.question, event.decision) : duel;
    case "failure":
      return wait?.kind === "answer" ? { ...switchMode(duel, "paused"), failure: event.cause } : duel;
    case "mode":
      return switchMode(duel, event.mode);
    case "close":
      return switchMode(duel, duel.closesTo);
    case "choose":
      return choose(duel, event.branch);
    case "gravity":
      return enter({ ...duel, gravity: event.gravity }, duel.phase);
    case "restart":
      return openDuel({ ...duel, game: newGame(event.seed, event.first), level: event.level, why: null }, "playing");
  }
}
