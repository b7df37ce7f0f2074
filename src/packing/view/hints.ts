import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { keyOf } from "../../grid/shape.ts";
import { isFinished } from "../game.ts";
import type { Hint } from "../hint.ts";
import { kindsOf, type Placement, RULES } from "../puzzle.ts";
import { startWorker } from "./jobs.ts";
import type { Store } from "./store.ts";

const HINT_MS = 4000;
const CHECK_MS = 1500;

export type Advice = Hint | { readonly kind: "thinking" | "failed" } | null;

/** Gives hints when asked, and checks each new position for a dead end. */
export interface Hints {
  readonly advice: ReadonlySignal<Advice>;
  ask(): void;
  dismiss(): void;
}

/** Unasked, only what is proved is worth interrupting for. */
const isDeadEnd = (hint: Hint): boolean =>
  hint.kind === "impossible" || (hint.kind === "take-back" && hint.proved) || (hint.kind === "unknown" && hint.stuck);

export function startHints(store: Store, until: AbortSignal): Hints {
  const run = startWorker(until);
  const advice = signal<Advice>(null);
  let earlier: readonly Placement[] = [];
  let running = new AbortController();

  function dismiss() {
    running.abort();
    advice.value = null;
  }

  async function think(asked: boolean) {
    const { game } = store.level.current.peek();
    if (isFinished(game)) return;
    running.abort();
    running = new AbortController();
    if (asked) advice.value = { kind: "thinking" };
    const job = { kind: "hint", game, limitMs: asked ? HINT_MS : CHECK_MS, earlier } as const;
    const outcome = await run(job, running.signal);
    if (outcome.kind === "failed" && asked) advice.value = { kind: "failed" };
    if (outcome.kind !== "answered" || outcome.answer.kind !== "hint") return;
    const { hint } = outcome.answer;
    if (hint.kind === "place") earlier = hint.solution;
    if (asked || isDeadEnd(hint)) advice.value = hint;
  }

  // Leaves out how pieces lie in the tray: turning one to match a hint must not clear the hint.
  const position = computed(() => {
    const { puzzle, placed } = store.level.current.value.game;
    return JSON.stringify([
      store.saved.current.value.flagsDeadEnds,
      puzzle.board,
      RULES.map((rule) => puzzle.rules[rule]),
      kindsOf(puzzle).map(({ pieces, colour, forms }) => [pieces, colour, forms.map(keyOf).sort()]),
      placed.map(({ piece, shape, row, col }) => [piece, shape, row, col]),
    ]);
  });
  const unsubscribe = position.subscribe(() => {
    dismiss();
    if (store.saved.current.peek().flagsDeadEnds && store.level.current.peek().game.placed.length > 0)
      void think(false);
  });
  until.addEventListener("abort", unsubscribe);

  return { advice, dismiss, ask: () => void think(true) };
}
