import { type Move, playPlan } from "../blast/plan.ts";
import { countPieces, EMPTY_TRAY, type Position } from "../blast/position.ts";
import type { ComboRule } from "../blast/scoring.ts";
import type { Strategy } from "../blast/strategy.ts";
import { variantFor } from "../blast/variant.ts";
import { avoidingDoubts, doubtsLeft } from "./doubts.ts";
import { type Game, isSolvable, stepsOf } from "./game.ts";

const UNDO_DEPTH = 100;

export interface Rules {
  readonly strategy: Strategy;
  readonly comboRule: ComboRule;
}

/** What the solver is asked. */
export type Question = Position & Rules;

/** A game with its history. A plan is kept with its position and dropped with it, so a stale one cannot be shown. */
export interface Advice {
  readonly past: readonly Game[];
  readonly game: Game;
  readonly future: readonly Game[];
  readonly rules: Rules;
  /** One question at a time: a fast drag asks about its last position, not about each one on the way. */
  readonly asked: Question | null;
  /** Why there is no plan. Nothing is asked again until the game changes or the player retries. */
  readonly failure: string | null;
}

export type AdviceEvent =
  /** `continues`: more of the last edit, such as the same stroke, and so no new step of the history. */
  | { readonly kind: "edit"; readonly changes: Partial<Position>; readonly continues?: boolean }
  | { readonly kind: "take"; readonly game: Game }
  | { readonly kind: "choose"; readonly moves: readonly Move[] }
  | { readonly kind: "rules"; readonly rules: Rules }
  | { readonly kind: "plan"; readonly answer: { readonly moves: readonly Move[] } | { readonly error: string } }
  | { readonly kind: "advance" | "finish-deal" | "confirm" | "undo" | "redo" | "retry" };

export const newAdvice = (game: Game, rules: Rules): Advice => ({
  past: [],
  game,
  future: [],
  rules,
  asked: null,
  failure: null,
});

/** No piece fits, and nothing of the position is in doubt. */
export const isOver = ({ game, rules }: Advice): boolean =>
  !game.doubts && stepsOf(game, rules.comboRule)?.length === 0;

/** Changes the game as a new step of the history. */
export const record = (advice: Advice, game: Game): Advice => ({
  ...advice,
  past: [...advice.past, advice.game].slice(-UNDO_DEPTH),
  game,
  future: [],
  failure: null,
});

/** Changes the game as more of the last step. */
export const amend = (advice: Advice, game: Game): Advice => ({ ...advice, game, failure: null });

const questionOf = ({ game: { position, doubts }, rules }: Advice): Question => ({
  ...(doubts ? avoidingDoubts(position, doubts) : position),
  ...rules,
});

/** The start of a plan that can be played here. A guess may count on a clear that its doubtful cells do not give. */
function playable(position: Position, moves: readonly Move[], rule: ComboRule): readonly Move[] {
  return playPlan(position, moves, rule) ? moves : playable(position, moves.slice(0, -1), rule);
}

/** The same plan with its doubtful pieces last, if it then ends on the same board. By then they may be plain to see. */
function sureFirst({ position, doubts }: Game, moves: readonly Move[], rule: ComboRule): readonly Move[] {
  const doubtOf = ({ piece }: Move) => Number(Boolean(doubts?.pieces[piece]));
  const endOf = (plan: readonly Move[]) => String(playPlan(position, plan, rule)?.at(-1)?.after.board);
  const sorted = moves.toSorted((a, b) => doubtOf(a) - doubtOf(b));
  return endOf(sorted) === endOf(moves) ? sorted : moves;
}

function answered(advice: Advice, { answer }: Extract<AdviceEvent, { kind: "plan" }>): Advice {
  const { game, asked, rules } = advice;
  const free = { ...advice, asked: null };
  if (!asked || game.moves || JSON.stringify(asked) !== JSON.stringify(questionOf(advice))) return free;
  if ("error" in answer) return { ...free, failure: answer.error };
  if (!playPlan(asked, answer.moves, rules.comboRule)) return { ...free, failure: "illegal plan" };
  const moves = playable(game.position, answer.moves, rules.comboRule);
  return amend(free, { ...game, moves: sureFirst(game, moves, rules.comboRule) });
}

/** The game with its doubts ended. A guess that places every piece stands, so that its ghosts do not jump. */
export const confirmed = ({ doubts, ...game }: Game): Game =>
  doubts && game.moves?.length !== countPieces(game.position.pieces) ? { ...game, moves: null } : game;

function edited(advice: Advice, { changes, continues }: Extract<AdviceEvent, { kind: "edit" }>): Advice {
  const { position: before, doubts } = advice.game;
  const { boxes, ...rest } = { ...before, ...changes };
  // Boxes end with a change to a board that has none.
  const position = boxes && variantFor(rest.board.length, true) ? { ...rest, boxes } : rest;
  const isWhole = changes.board && changes.pieces;
  const game = { position, moves: null, doubts: doubts && !isWhole ? doubtsLeft(doubts, before, position) : undefined };
  return continues ? amend({ ...advice, future: [] }, game) : record(advice, game);
}

/** Plays so many moves of the plan. Pieces that it could not place stay in their slots. */
function played(advice: Advice, count: number): Advice {
  const steps = stepsOf(advice.game, advice.rules.comboRule) ?? [];
  const last = steps.slice(0, count).at(-1);
  if (!last) return advice;
  const rest = steps.slice(count).map(({ move }) => move);
  const pieces = countPieces(last.after.pieces) > 0 ? last.after.pieces : EMPTY_TRAY;
  return record(advice, { position: { ...last.after, pieces }, moves: rest.length > 0 ? rest : null });
}

function withRules(advice: Advice, rules: Rules): Advice {
  if (JSON.stringify(rules) === JSON.stringify(advice.rules)) return advice;
  const unsolved = (game: Game): Game => ({ ...game, moves: null });
  const { past, game, future } = advice;
  return { ...amend(advice, unsolved(game)), rules, past: past.map(unsolved), future: future.map(unsolved) };
}

export function changeAdvice(advice: Advice, event: AdviceEvent): Advice {
  const { past, game, future } = advice;
  const [earlier, later] = [past.at(-1), future[0]];
  switch (event.kind) {
    case "edit":
      return edited(advice, event);
    case "take":
      return record(advice, event.game);
    case "choose":
      return record(advice, { ...game, moves: event.moves });
    case "rules":
      return withRules(advice, event.rules);
    case "plan":
      return answered(advice, event);
    case "advance":
      return played(advice, 1);
    case "finish-deal":
      return played(advice, game.position.pieces.length);
    case "confirm":
      return record(advice, confirmed(game));
    case "retry":
      return amend(advice, { ...game, moves: null });
    case "undo":
      return earlier ? { ...amend(advice, earlier), past: past.slice(0, -1), future: [game, ...future] } : advice;
    case "redo":
      return later ? { ...amend(advice, later), past: [...past, game], future: future.slice(1) } : advice;
  }
}

/**
 * The question to put to the solver now, if any, and the advice that waits for its `plan` event.
 * Only with `guesses` is a doubtful position planned on.
 */
export function nextQuestion(advice: Advice, { guesses }: { guesses: boolean }): [Advice, Question | null] {
  const { game, asked, failure, rules } = advice;
  const isNeeded = isSolvable(game) && !stepsOf(game, rules.comboRule) && (guesses || !game.doubts);
  if (!isNeeded || asked || failure) return [advice, null];
  const question = questionOf(advice);
  return [{ ...advice, asked: question }, question];
}
