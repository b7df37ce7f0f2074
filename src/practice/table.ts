import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Move, Step } from "../blast/plan.ts";
import { load, save, watch } from "../platform/storage.ts";
import { below, type Random } from "../random/random.ts";
import { advance, type Game, newGame, tryMove } from "./game.ts";
import { SAVED_PRACTICE } from "./saved.ts";

/** Random seeds stay short enough to read out. */
const RANDOM_SEEDS = 1_000_000;

/** The game in progress, saved after every change. */
export interface Table {
  readonly game: ReadonlySignal<Game>;
  readonly best: ReadonlySignal<number>;
  readonly lastStep: ReadonlySignal<Step | null>;
  /** False, and nothing changes, when the move is illegal. */
  play(move: Move): boolean;
  /** Without a seed, a random one is taken. */
  restart(seed?: number): void;
}

/** Starts afresh from `seed`, or without one resumes the saved game. */
export async function openTable(seed: number | null, random: Random, until: AbortSignal): Promise<Table> {
  const saved = await load(SAVED_PRACTICE);
  const randomSeed = () => below(random, RANDOM_SEEDS);
  const game = signal(seed === null ? (saved.game ?? newGame(randomSeed())) : newGame(seed));
  const best = signal(saved.best);
  const lastStep = signal<Step | null>(null);

  const raiseBest = (score: number) => {
    best.value = Math.max(best.value, score);
  };
  const keep = (next: Game, step: Step | null) => {
    batch(() => {
      game.value = next;
      lastStep.value = step;
      raiseBest(next.score);
    });
    void save(SAVED_PRACTICE, { game: next, best: best.value });
  };

  if (game.value !== saved.game) keep(game.value, null);
  // A best score from another open Play page must survive this page's next save.
  if (!until.aborted) watch(SAVED_PRACTICE, (other) => raiseBest(other.best), until);

  return {
    game,
    best,
    lastStep,
    play(move) {
      const step = tryMove(game.value, move);
      if (step) keep(advance(game.value, step), step);
      return step !== null;
    },
    restart: (chosen = randomSeed()) => keep(newGame(chosen), null),
  };
}
