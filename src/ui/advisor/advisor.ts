import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Advice,
  type AdviceEvent,
  changeAdvice,
  newAdvice,
  nextQuestion,
  type Question,
  type Rules,
} from "../../advice/advice.ts";
import { type Game, impossibleLines, stepsOf, switchTo } from "../../advice/game.ts";
import type { Move, Step } from "../../blast/plan.ts";
import type { Position } from "../../blast/position.ts";
import { type Variant, variantOf } from "../../blast/variant.ts";
import type { Envelope } from "../../protocol/messages.ts";
import type { SolveReply, SolveRequest } from "../../protocol/solve.ts";

type Solve = (request: SolveRequest) => Promise<Envelope<SolveReply>>;

export const rulesOf = ({ strategy, comboRule }: Rules): Rules => ({ strategy, comboRule });

/** Puts a question to the solver, and gives the event that answers it. */
export async function planFor(question: Question & Dealing, solve: Solve): Promise<AdviceEvent> {
  const answer = await solve({ op: "solve", ...question, effort: "deep" });
  return { kind: "plan", answer: "error" in answer ? answer : { moves: answer.reply.moves } };
}

/** What following has shown of how a game deals. */
export type Dealing = Pick<SolveRequest, "dealt" | "refills">;

/** Which parts of the view are open, and what is half entered in them. */
export interface View {
  readonly typing: boolean;
  /** Null while the text is the position's own. */
  readonly typed: string | null;
  readonly why: boolean;
}

interface Owner {
  readonly view?: View;
  /** Hears of each variant that the player chooses. */
  readonly onSwitch?: (variant: Variant) => void;
  readonly dealing?: ReadonlySignal<Dealing>;
}

/** What the views read and do, for advice that is owned elsewhere. */
export function advisorOf(
  advice: ReadonlySignal<Advice>,
  send: (event: AdviceEvent) => void,
  { onSwitch, dealing = signal({}), view: firstView = { typing: false, typed: null, why: false } }: Owner,
) {
  const game = computed(() => advice.value.game);
  const rule = computed(() => advice.value.rules.comboRule);
  const steps = computed(() => stepsOf(game.value, rule.value));
  const pointedAt = signal<{ game: Game; steps: readonly Step[] | null } | null>(null);
  const previewed = computed(() => (pointedAt.value?.game === game.value ? pointedAt.value.steps : null));
  const view = signal(firstView);
  const variant = computed(() => variantOf(game.value.position));

  /** Pasted text, undo and redo can change the variant as well as its own control. */
  function sendChoice(event: AdviceEvent): void {
    const before = variant.peek();
    send(event);
    if (variant.peek() !== before) onSwitch?.(variant.peek());
  }

  return {
    view: computed(() => view.value),
    show(changes: Partial<View>) {
      view.value = { ...view.peek(), ...changes };
    },
    game,
    variant,
    dealing,
    position: computed(() => game.value.position),
    /** Null while there is no plan. Empty when no piece fits. */
    steps,
    /** The plan that ghosts are drawn for: the one under the pointer, else the advice. */
    ghosts: computed(() => (previewed.value ?? steps.value ?? []).slice(0, game.value.lineStands ? 1 : undefined)),
    fullLines: computed(() => impossibleLines(game.value)),
    failure: computed(() => advice.value.failure),
    canUndo: computed(() => advice.value.past.length > 0),
    canRedo: computed(() => advice.value.future.length > 0),
    preview(plan: readonly Step[] | null) {
      pointedAt.value = { game: game.peek(), steps: plan };
    },
    edit: (changes: Partial<Position>, continues = false) => sendChoice({ kind: "edit", changes, continues }),
    switchTo(chosen: Variant) {
      if (chosen !== variant.peek()) send({ kind: "edit", changes: switchTo(chosen, game.peek().position) });
      onSwitch?.(chosen);
    },
    take: (next: Game) => send({ kind: "take", game: next }),
    choose: (moves: readonly Move[]) => send({ kind: "choose", moves }),
    advance: () => send({ kind: "advance" }),
    finishDeal: () => send({ kind: "finish-deal" }),
    confirm: () => send({ kind: "confirm" }),
    solveAgain: () => send({ kind: "retry" }),
    undo: () => sendChoice({ kind: "undo" }),
    redo: () => sendChoice({ kind: "redo" }),
  };
}

export type Advisor = ReturnType<typeof advisorOf>;

interface Needs extends Owner {
  readonly settings: ReadonlySignal<Rules>;
  readonly solve: Solve;
  /** The steps around `first`, and the rules that their plans were made under. */
  readonly history?: Pick<Advice, "past" | "future" | "rules">;
}

/** An advisor that owns its advice, for a surface that follows no game. */
export function createAdvisor(first: Game, { settings, solve, history, ...owner }: Needs) {
  const advice = signal<Advice>({ ...newAdvice(first, rulesOf(settings.peek())), ...history });
  function send(event: AdviceEvent): void {
    const [next, question] = nextQuestion(changeAdvice(advice.peek(), event), { guesses: false });
    advice.value = next;
    if (question) void planFor(question, solve).then(send);
  }
  effect(() => send({ kind: "rules", rules: rulesOf(settings.value) }));
  return { ...advisorOf(advice, send, owner), advice: computed(() => advice.value) };
}
