import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { countLines, EMPTY_BOARD, fullLines } from "../../blast/board.ts";
import { type Move, playPlan, type Step } from "../../blast/plan.ts";
import { countPieces, EMPTY_TRAY, type Position } from "../../blast/position.ts";
import type { Game } from "../../protocol/game.ts";
import type { Envelope } from "../../protocol/messages.ts";
import type { Settings } from "../../protocol/settings.ts";
import type { SolveReply, SolveRequest } from "../../protocol/solve.ts";
import { doubtsLeft } from "./doubts.ts";

const UNDO_DEPTH = 100;

interface History {
  readonly past: readonly Game[];
  readonly game: Game;
  readonly future: readonly Game[];
}

export interface AdvisorNeeds {
  readonly settings: { readonly value: Pick<Settings, "strategy" | "comboRule"> };
  solve(request: SolveRequest): Promise<Envelope<SolveReply>>;
}

/**
 * What the player did to the game. `correct` says what one cell or piece really is, or that a reading is right;
 * `adjust` is any lesser edit; `replace` puts another position in its place.
 */
export type Change = "step" | "correct" | "adjust" | "replace";

function changeOf({ board, pieces }: Partial<Position>, continues: boolean): Change {
  if (board && pieces) return "replace";
  return (board || pieces) && !continues ? "correct" : "adjust";
}

const unsolved = (game: Game): Game => ({ ...game, moves: null });

/**
 * The game that a surface advises on, with its history. It asks for a plan whenever it lacks one.
 * A plan is stored with its position and dropped with it, so a stale plan cannot be shown.
 */
export function createAdvisor(first: Game, { settings, solve }: AdvisorNeeds, until?: AbortSignal) {
  const history = signal<History>({ past: [], game: first, future: [] });
  const failure = signal<string | null>(null);
  const asking = signal(false);
  const preview = signal<readonly Step[] | null>(null);
  const listeners: ((change: Change, from: Game) => void)[] = [];
  const game = computed(() => history.value.game);
  const position = computed(() => game.value.position);
  const full = computed(() => fullLines(game.value.lineStands ? EMPTY_BOARD : position.value.board));
  const rules = computed(() => `${settings.value.strategy} ${settings.value.comboRule}`);

  /** Null while there is no plan. Empty when no piece fits. */
  const steps = computed(
    () => game.value.moves && playPlan(position.value, game.value.moves, settings.value.comboRule),
  );
  const solvable = computed(
    () => countPieces(position.value.pieces) > 0 && countLines(full.value) === 0 && !game.value.doubts,
  );

  function setHistory(next: History): void {
    batch(() => {
      history.value = next;
      failure.value = null;
    });
  }

  /** Changes the game as a new step of the history, or as more of the last step. */
  function record(next: Game, continues = false): void {
    const { past, game } = history.peek();
    setHistory({ past: continues ? past : [...past, game].slice(-UNDO_DEPTH), game: next, future: [] });
  }

  /** Makes one of the player's changes, and tells the listeners. */
  function act(change: Change, make: () => void): void {
    const from = game.peek();
    batch(() => {
      make();
      for (const listener of listeners) listener(change, from);
    });
  }

  const change = (kind: Change, next: Game, continues = false) => act(kind, () => record(next, continues));

  function adopt(moves: readonly Move[] | null): void {
    setHistory({ ...history.peek(), game: { ...game.peek(), moves } });
  }

  /** One request at a time: a fast drag asks for its last position, not for each one on the way. */
  async function request(): Promise<void> {
    const [asked, askedRules] = [position.value, rules.value];
    const { strategy, comboRule } = settings.value;
    asking.value = true;
    const answer = await solve({ op: "solve", ...asked, strategy, comboRule, effort: "deep" });
    batch(() => {
      asking.value = false;
      if (position.value !== asked || rules.value !== askedRules || steps.value) return;
      if ("error" in answer) failure.value = answer.error;
      else if (playPlan(asked, answer.reply.moves, comboRule)) adopt(answer.reply.moves);
      else failure.value = "illegal plan";
    });
  }

  let plannedRules = rules.peek();
  const stop = effect(() => {
    if (rules.value !== plannedRules) {
      plannedRules = rules.value;
      const { past, game, future } = history.peek();
      history.value = { past: past.map(unsolved), game: unsolved(game), future: future.map(unsolved) };
    }
    if (solvable.value && !steps.value && !asking.value && !failure.value) void untracked(request);
  });
  until?.addEventListener("abort", stop);
  game.subscribe(() => {
    preview.value = null;
  });

  /** The predicted board becomes the current one, and the slots empty. */
  function finishDeal(): void {
    const last = steps.value?.at(-1);
    if (last) change("step", { position: { ...last.after, pieces: EMPTY_TRAY }, moves: null });
  }

  return {
    game,
    position,
    steps,
    preview,
    /** The plan that ghosts are drawn for: the one under the pointer, else the advice. */
    ghosts: computed(() =>
      ((steps.value && preview.value) ?? steps.value ?? []).slice(0, game.value.lineStands ? 1 : undefined),
    ),
    fullLines: full,
    failure: computed(() => failure.value),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    finishDeal,
    solveAgain: () => adopt(null),
    take: (next: Game) => record(next),
    choose: (moves: readonly Move[]) => record({ position: position.value, moves }),
    onChange: (listener: (change: Change, from: Game) => void) => void listeners.push(listener),
    confirm: () => change("correct", { position: position.value, moves: null }),

    edit(changes: Partial<Position>, continues = false): void {
      const next = { ...position.value, ...changes };
      change(
        changeOf(changes, continues),
        { position: next, moves: null, doubts: doubtsLeft(game.value, next) },
        continues,
      );
    },

    /** The next move has been played. The rest of the plan stands, so nothing is asked. */
    advance(): void {
      const [next, ...rest] = steps.value ?? [];
      if (next && rest.length > 0) change("step", { position: next.after, moves: rest.map(({ move }) => move) });
      else finishDeal();
    },

    undo(): void {
      const { past, game, future } = history.value;
      const earlier = past.at(-1);
      if (earlier)
        act("replace", () => setHistory({ past: past.slice(0, -1), game: earlier, future: [game, ...future] }));
    },

    redo(): void {
      const { past, game, future } = history.value;
      const [later, ...rest] = future;
      if (later) act("replace", () => setHistory({ past: [...past, game], game: later, future: rest }));
    },
  };
}

export type Advisor = ReturnType<typeof createAdvisor>;
